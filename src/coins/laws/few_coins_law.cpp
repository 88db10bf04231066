#include "coins/laws/few_coins_law.hpp"

#include "coins/games/row_rules.hpp"
#include "coins/laws/laws.hpp"

namespace xorboard::coins {
namespace {

/// One coin at a time: each is worth 1.
class Singles : public FewCoinsLaw {
 public:
  using FewCoinsLaw::FewCoinsLaw;
  std::uint64_t width(Place /*corner*/) override { return 1; }

 private:
  Natural sum_of(Side side) override { return length(side) % 2; }
  std::vector<Range> others(std::uint64_t /*n*/, const Natural& /*change*/) override { return {}; }
  Natural count_in(Side side, const Natural& change) override {
    return change == 1 ? length(side) : 0;
  }
};

/// Up to two coins: coin n is a nim heap of n + 1.
class Turtles : public FewCoinsLaw {
 public:
  using FewCoinsLaw::FewCoinsLaw;
  std::uint64_t width(Place corner) override { return std::bit_width(corner[0] + 1); }

 private:
  Natural sum_of(Side side) override {
    Word total = 0;
    for (const Range range : side) total ^= xor_of({range.first + 1, range.last + 1});
    return total;
  }
  std::vector<Range> others(std::uint64_t n, const Natural& change) override {
    const Word heap = (n + 1) ^ low_word(change);
    return heap == 0 ? std::vector<Range>{} : std::vector{one(heap - 1)};
  }
  Natural count_in(Side side, const Natural& change) override {
    return lowered_by(change, side, 1);
  }
};

/// Up to three coins: coin n is worth 2n, plus a bit that makes its ones odd. So a set of coins
/// sums to twice the XOR of their numbers, plus a bit that tells whether they are odd in number.
class MockTurtles : public FewCoinsLaw {
 public:
  using FewCoinsLaw::FewCoinsLaw;
  std::uint64_t width(Place corner) override { return std::bit_width(corner[0]) + 1; }

 private:
  static bool odd_ones(Word word) { return std::popcount(word) % 2 != 0; }

  Natural sum_of(Side side) override {
    Word total = 0;
    for (const Range range : side) total ^= odious(xor_of(range)) ^ (1 - length(range) % 2);
    return total;
  }

  std::vector<Range> others(std::uint64_t n, const Natural& change) override {
    const Word rest = odious(n) ^ low_word(change);
    if (rest == 0) return {};
    if (odd_ones(rest)) return {one(rest / 2)};
    // Two coins whose numbers XOR to rest / 2: its top bit, and the bits below that.
    const Word top = std::bit_floor(rest / 2);
    return {one(top ^ rest / 2), one(top)};
  }

  Natural count_in(Side side, const Natural& change) override {
    if (change.bit_width() > 62) return 0;
    const Word numbers = low_word(change) / 2;
    // Every value has an odd number of ones, so the change tells two coins from one or three.
    if (!odd_ones(low_word(change))) return paddings(1) * lowered_by(numbers, side, 0);
    DoubleWord moves = 0;
    for (const Range range : side) {
      moves += range.first <= numbers && numbers <= range.last ? 1 : 0;
      for (unsigned bit = 0; bit < 62; ++bit) moves += triples(range, numbers, bit);
    }
    return natural_of(moves);
  }

  /// Counts i < j < n with n in `range` and XOR `numbers`, where `bit` is the top one in which n
  /// differs from `numbers`. Then i XOR j has that top bit, so j is the one of the two that has it.
  /// Any j below n that has the bit will do, and fixes i.
  static DoubleWord triples(Range range, Word numbers, unsigned bit) {
    const Word start = ((numbers >> bit) ^ 1) << bit;
    const Range part{std::max(range.first, start), std::min(range.last, start + low_bits(bit))};
    if (part.first > part.last) return 0;
    // Over such a stretch the choices of j are constant, or rise by one with each n.
    return DoubleWord{length(part)} *
           (with_bit_below(part.first, bit) + with_bit_below(part.last, bit)) / 2;
  }
};

/// Any number of coins: coin n is worth 2^n, and a change is the picture of its one move.
class Motley : public FewCoinsLaw {
 public:
  Motley(const Rules& rules, std::uint64_t padding, std::uint64_t coins, Job& job)
      : FewCoinsLaw(rules, padding, job),
        memory_(job.reserve(static_cast<double>(coins) / 2,
                            "a Grundy value of " + std::to_string(coins) + " bits")) {}

  std::uint64_t width(Place corner) override {
    return corner[0] < padding_ ? 0 : corner[0] + 1 - padding_;
  }
  // Counting the paddings is the work.
  double count_cost(Block block) override {
    const auto bits = static_cast<double>(padding_ == 0 ? 0 : width(corner(block)));
    return FewCoinsLaw::count_cost(block) + bits * bits;
  }

 private:
  void add(Block block, NimSum& total) override {
    for (const Range range : unpadded(block[0])) total.add_pattern(range.first, length(range));
  }
  bool sum_has_bit(Block block, std::uint64_t bit) override {
    return holds(unpadded(block[0]), bit);
  }

  static bool holds(Side side, std::uint64_t n) {
    return std::any_of(side.begin(), side.end(),
                       [&](Range range) { return range.first <= n && n <= range.last; });
  }

  Natural sum_of(Side side) override {
    NimSum total;
    for (const Range range : side) total.add_pattern(range.first, length(range));
    return std::move(total).take();
  }
  std::vector<Range> others(std::uint64_t n, const Natural& change) override {
    return n == 0 ? std::vector<Range>{} : runs_of_ones(change, {0, n - 1}, 0, memory_);
  }
  Natural count_in(Side side, const Natural& change) override {
    if (!holds(side, change.bit_width() - 1)) return 0;
    std::uint64_t coins = 0;
    for (const Word word : change.words()) coins += std::popcount(word);
    return paddings(coins - 1);
  }

  Job::Reservation memory_;
};

}  // namespace

Side FewCoinsLaw::unpadded(Side side) {
  if (padding_ == 0) return side;
  shifted_.clear();
  for (const Range range : side) {
    if (range.last < padding_) continue;
    shifted_.push_back({std::max(range.first, padding_) - padding_, range.last - padding_});
  }
  return shifted_;
}

Natural FewCoinsLaw::sum(Block block) { return sum_of(unpadded(block[0])); }

Runs FewCoinsLaw::move(Place coin, const Natural& change) {
  Runs runs(1, Move::Product(1));
  std::vector<Range>& side = runs[0][0];
  side = others(coin[0] - padding_, change);
  const std::uint64_t turned = length(side);
  for (Range& run : side) run = {run.first + padding_, run.last + padding_};
  if (turned < padding_) side.push_back({0, padding_ - turned - 1});
  side.push_back(one(coin[0]));
  merge(side);
  return runs;
}

Natural FewCoinsLaw::count(Block block, const Natural& change) {
  const Side side = unpadded(block[0]);
  return side.empty() ? 0 : count_in(side, change);
}

std::unique_ptr<Analysis> few_coins_law(const Rules& rules, std::uint64_t most, bool exact,
                                        std::uint64_t extent, Job& job) {
  const std::uint64_t padding = exact ? most - 1 : 0;
  const std::uint64_t coins = extent - std::min(extent, padding);
  if (most == 1) return std::make_unique<Singles>(rules, padding, job);
  if (most == 2) return std::make_unique<Turtles>(rules, padding, job);
  if (most == 3) return std::make_unique<MockTurtles>(rules, padding, job);
  if (coins <= most) return std::make_unique<Motley>(rules, padding, coins, job);
  return greedy_code_law(rules, most, padding, coins, job);
}

}  // namespace xorboard::coins
