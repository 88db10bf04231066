// The games on a row, each as a definition of its moves.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "coins/games/definitions.hpp"
#include "coins/games/row_rules.hpp"
#include "coins/laws/laws.hpp"
#include "coins/laws/tabulated.hpp"
#include "coins/work.hpp"

namespace xorboard::coins {
namespace {

std::uint64_t span_of(Side runs) { return runs.back().last - runs[0].first + 1; }

/// Any `fewest` to `most` coins.
class FewCoins : public RowRules<FewCoins> {
 public:
  FewCoins(std::uint64_t fewest, std::uint64_t most)
      : RowRules(most == kUnbounded ? fewest : most), fewest_(fewest), most_(most) {}

  template <class Turn>
  bool moves(std::uint64_t n, Range spans, const Turn& turn) const {
    if (most_ == 1) spans.last = 1;
    for (std::uint64_t span = std::max(spans.first, fewest_); span <= spans.last; ++span) {
      const std::uint64_t first = n + 1 - span;
      if (span <= most_ && !turn(std::array{Range{first, n}})) return false;
      const std::uint64_t most = std::min(most_, span - 1);
      for (std::uint64_t number = std::max<std::uint64_t>(fewest_, 2); number <= most; ++number) {
        if (!choose(first, n, number, turn)) return false;
      }
    }
    return true;
  }

  [[nodiscard]] double most_moves(const Query& query) const override {
    const std::uint64_t fixed = query.anchored ? 2 : 1;
    const std::uint64_t longest = query.spans().last;
    if (longest < fewest_) return 0;
    if (longest < fixed || most_ < fixed) return 1;
    const std::uint64_t free = longest - fixed;
    const std::uint64_t chosen = most_ - fixed;
    return choices_up_to(free, fewest_ > 1 ? std::min(chosen, free - chosen) : chosen);
  }

  [[nodiscard]] std::optional<Repeat> repeat(std::uint64_t width) const override {
    return alike(most_ == 1 ? 1 : width);
  }

  [[nodiscard]] std::unique_ptr<Analysis> analyse(const Coin& extent, Job& job) const override {
    return few_coins_law(*this, most_, fewest_ > 1, extent[0], job);
  }

  [[nodiscard]] Range numbers() const { return {fewest_, most_}; }

 private:
  /// The moves of `number` coins from `first` to `last`, in dictionary order.
  template <class Turn>
  static bool choose(std::uint64_t first, std::uint64_t last, std::size_t number,
                     const Turn& turn) {
    std::vector<Range> coins(number, one(last));
    coins[0] = one(first);
    for (std::size_t moved = 0;;) {
      for (std::size_t i = moved + 1; i + 1 < number; ++i) coins[i] = one(coins[i - 1].last + 1);
      if (!turn(coins)) return false;
      moved = number - 2;
      while (moved > 0 && coins[moved].last + 1 == coins[moved + 1].first) --moved;
      if (moved == 0) return true;
      coins[moved] = one(coins[moved].last + 1);
    }
  }

  [[nodiscard]] std::string objection(Side runs) const override {
    if (fewest_ <= length(runs) && length(runs) <= most_) return {};
    return fmt::format("a move turns {} {}, not {}", fewest_ == most_ ? "exactly" : "at most",
                       coins_text(most_), length(runs));
  }

  std::uint64_t fewest_;
  std::uint64_t most_;
};

class Run : public RowRules<Run> {
 public:
  explicit Run(NumberSet lengths)
      : RowRules(lengths.largest_named()), lengths_(std::move(lengths)) {}

  template <class Turn>
  bool moves(std::uint64_t n, Range spans, const Turn& turn) const {
    return lengths_.for_each(spans, [&](std::uint64_t span) {
      return turn(std::array{Range{n + 1 - span, n}});
    });
  }

  [[nodiscard]] double most_moves(const Query& query) const override {
    return query.anchored ? 1 : lengths_.most_up_to(query.spans().last);
  }

  [[nodiscard]] std::optional<Repeat> repeat(std::uint64_t width) const override {
    return alike(std::min(width, lengths_.largest()));
  }

  [[nodiscard]] std::unique_ptr<Analysis> analyse(const Coin& extent, Job& job) const override {
    if (lengths_ == NumberSet({{1, NumberSet::kOpen}})) return ruler_law(*this, job);
    if (lengths_.largest() < extent[0]) return Rules::analyse(extent, job);
    return run_table(*this, lengths_, extent[0], job);
  }

 private:
  [[nodiscard]] std::string objection(Side runs) const override {
    if (runs.size() > 1) {
      return fmt::format("a move turns neighbours, but this skips coin {}", runs[0].last + 2);
    }
    if (lengths_.contains(length(runs))) return {};
    return fmt::format("no move is a run of {}", coins_text(length(runs)));
  }

  NumberSet lengths_;
};

class Subtract : public RowRules<Subtract> {
 public:
  explicit Subtract(NumberSet distances)
      : RowRules(distances.largest_named()), distances_(std::move(distances)) {}

  template <class Turn>
  bool moves(std::uint64_t n, Range spans, const Turn& turn) const {
    if (spans.first == 1 && distances_.contains(n + 1) && !turn(std::array{one(n)})) return false;
    return distances_.for_each({spans.first - 1, spans.last - 1}, [&](std::uint64_t distance) {
      return turn(std::array{one(n - distance), one(n)});
    });
  }

  [[nodiscard]] double most_moves(const Query& query) const override {
    return query.anchored ? 1 : 1 + distances_.most_up_to(query.spans().last);
  }

  // A coin turns alone wherever its number is in the set, so the set itself has to repeat.
  [[nodiscard]] std::optional<Repeat> repeat(std::uint64_t width) const override {
    std::optional<Repeat> pairs = alike(std::min(width, distances_.largest() + 1));
    const std::optional<std::uint64_t> from = distances_.repeats_from();
    if (!pairs || !from) return {};
    return Repeat{pairs->width, std::max(pairs->start, *from - 1), distances_.step()};
  }

  // A short table is the quicker to count moves with.
  [[nodiscard]] std::unique_ptr<Analysis> analyse(const Coin& extent, Job& job) const override {
    constexpr std::uint64_t kShortTable = 256;
    const auto law = impartial::SubtractionLaw::of(distances_);
    if (law && extent[0] > kShortTable) return subtraction_law(*this, *law, job);
    return Rules::analyse(extent, job);
  }

  [[nodiscard]] std::unique_ptr<Tabulated> tabulate(const Coin& extent, Job& job) const override {
    return subtraction_table(*this, distances_, extent[0], job);
  }

 private:
  [[nodiscard]] std::string objection(Side runs) const override {
    if (length(runs) > 2) return fmt::format("a move turns 1 or 2 coins, not {}", length(runs));
    if (length(runs) == 1) {
      if (distances_.contains(runs[0].last + 1)) return {};
      return fmt::format("coin {} cannot be turned alone", runs[0].last + 1);
    }
    if (distances_.contains(span_of(runs) - 1)) return {};
    return fmt::format("no move turns two coins {} apart", span_of(runs) - 1);
  }

  NumberSet distances_;
};

class Spaced : public RowRules<Spaced> {
 public:
  explicit Spaced(NumberSet numbers)
      : RowRules(numbers.largest_named()), numbers_(std::move(numbers)) {}

  template <class Turn>
  bool moves(std::uint64_t n, Range spans, const Turn& turn) const {
    std::vector<Range> coins;
    return numbers_.for_each({1, spans.last}, [&](std::uint64_t number) {
      if (number >= spans.first && !turn(std::array{Range{n + 1 - number, n}})) return false;
      if (number == 1) return true;
      const std::uint64_t widest = (spans.last - 1) / (number - 1);
      for (auto gap = std::max<std::uint64_t>(2, ceil_div(spans.first - 1, number - 1));
           gap <= widest; ++gap) {
        coins.resize(number);
        for (std::size_t i = 0; i < number; ++i) coins[i] = one(n - (number - 1 - i) * gap);
        if (!turn(coins)) return false;
      }
      return true;
    });
  }

  // The numbers from 2^i + 1 to 2^(i+1) each leave at most longest / 2^i gaps to choose from.
  [[nodiscard]] double most_moves(const Query& query) const override {
    const std::uint64_t longest = query.spans().last;
    if (query.anchored) return numbers_.most_up_to(longest);
    double moves = 1;
    for (std::uint64_t low = 1; low < longest; low *= 2) {
      const double numbers =
          numbers_.most_up_to(2 * low) - (low > 1 ? numbers_.most_up_to(low) : 0);
      const std::uint64_t gaps = longest / low;
      moves += numbers * static_cast<double>(gaps);
    }
    return moves;
  }

  [[nodiscard]] std::optional<Repeat> repeat(std::uint64_t width) const override {
    return alike(width);
  }

  [[nodiscard]] std::unique_ptr<Analysis> analyse(const Coin& extent, Job& job) const override {
    if (numbers_ == NumberSet({one(3)})) return turnips_law(*this, job);
    return Rules::analyse(extent, job);
  }

 private:
  [[nodiscard]] std::string objection(Side runs) const override {
    for (std::size_t i = 1; i < runs.size(); ++i) {
      if (length(runs[i]) > 1 || length(runs[0]) > 1 ||
          runs[i].first - runs[i - 1].first != runs[1].first - runs[0].first) {
        return "the coins of a move are equally spaced, and these are not";
      }
    }
    if (numbers_.contains(length(runs))) return {};
    return fmt::format("no move turns {}", coins_text(length(runs)));
  }

  NumberSet numbers_;
};

bool mirrored(Side runs) {
  const std::uint64_t ends = runs[0].first + runs.back().last;
  return std::equal(runs.begin(), runs.end(), runs.rbegin(),
                    [&](Range left, Range right) { return left.first + right.last == ends; });
}

class Grunt : public RowRules<Grunt> {
 public:
  template <class Turn>
  bool moves(std::uint64_t n, Range spans, const Turn& turn) const {
    if (spans.last <= n) return true;
    for (std::uint64_t x = 1; 2 * x < n; ++x) {
      if (!turn(std::array{one(0), one(x), one(n - x), one(n)})) return false;
    }
    return true;
  }

  [[nodiscard]] double most_moves(const Query& query) const override {
    return static_cast<double>(query.spans().last) / 2;
  }

  [[nodiscard]] std::optional<Repeat> repeat(std::uint64_t width) const override {
    if (width > kMaxSide) return {};
    return Repeat{.start = width};
  }

  [[nodiscard]] std::unique_ptr<Analysis> analyse(const Coin& extent, Job& job) const override {
    return grunt_table(*this, extent[0], job);
  }

 private:
  [[nodiscard]] std::string objection(Side runs) const override {
    if (length(runs) != 4) return fmt::format("a move turns 4 coins, not {}", length(runs));
    if (runs[0].first != 0) return "a move turns coin 1";
    return mirrored(runs) ? "" : "the two inner coins must be equally far from the two outer ones";
  }
};

/// A move's ends are turned; each mirrored pair between them, and the middle coin, may be.
class Sym : public RowRules<Sym> {
 public:
  template <class Turn>
  bool moves(std::uint64_t n, Range spans, const Turn& turn) const {
    std::vector<Range> coins;
    for (std::uint64_t span = spans.first; span <= spans.last; ++span) {
      for (Word pairs = 1; pairs <= low_bits((span + 1) / 2); pairs += 2) {
        coins.clear();
        for_each_bit(pairs, [&](std::uint64_t i) {
          coins.push_back(one(n - i));
          if (2 * i + 1 < span) coins.push_back(one(n + 1 - span + i));
        });
        if (!turn(coins)) return false;
      }
    }
    return true;
  }

  // In Gray code order, each move differs from the one before by one pair.
  void sum_moves(const Query& query, const ValueTable& table, MoveSums& sums) const override {
    const std::uint64_t n = query.last[0];
    const auto values = table.values();
    std::array<Word, 64> pairs{};
    for (std::uint64_t span = query.spans().first; span <= query.spans().last; ++span) {
      const std::uint64_t choices = (span - 1) / 2;
      for (std::uint64_t i = 0; i <= choices; ++i) {
        pairs[i] = values[n - i] ^ (2 * i + 1 < span ? values[n + 1 - span + i] : 0);
      }
      Word sum = pairs[0];
      for (Word step = 1; step <= Word{1} << choices; ++step) {
        sums.add(sum);
        sum ^= pairs[std::countr_zero(step) + 1];
      }
    }
  }

  [[nodiscard]] double most_moves(const Query& query) const override {
    const std::uint64_t choices = (query.spans().last - 1) / 2;
    const double longest = std::exp2(static_cast<double>(choices));
    if (query.anchored) return longest;
    return longest * (query.spans().last % 2 == 0 ? 4 : 3);
  }

  [[nodiscard]] std::optional<Repeat> repeat(std::uint64_t width) const override {
    return alike(width);
  }

 private:
  [[nodiscard]] std::string objection(Side runs) const override {
    return mirrored(runs) ? "" : "a move is its own mirror image, and this is not";
  }
};

}  // namespace

RulesPtr up_to(std::uint64_t most) { return std::make_shared<FewCoins>(1, most); }
RulesPtr exactly(std::uint64_t number) { return std::make_shared<FewCoins>(number, number); }
RulesPtr run(NumberSet lengths) { return std::make_shared<Run>(std::move(lengths)); }
RulesPtr subtract(NumberSet distances) { return std::make_shared<Subtract>(std::move(distances)); }
RulesPtr grunt() { return std::make_shared<Grunt>(); }
RulesPtr sym() { return std::make_shared<Sym>(); }

RulesPtr spaced(NumberSet numbers) {
  // One or two coins are always equally spaced.
  if (numbers.largest() <= 2) return numbers.contains(1) ? up_to(numbers.largest()) : exactly(2);
  return std::make_shared<Spaced>(std::move(numbers));
}

std::optional<Range> any_coins(const Rules& rules) {
  const auto* few = dynamic_cast<const FewCoins*>(&rules);
  return few == nullptr ? std::nullopt : std::optional(few->numbers());
}

}  // namespace xorboard::coins
