// In `turnips`, a coin's value depends on its *rank*: the place of the lowest 2 in its number in
// base 3. A move a < b < n has b = a + d and n = b + d, so moves with given ranks are found and
// counted digit by digit, with the two carries as the state.
#include <array>

#include "coins/games/row_rules.hpp"
#include "coins/laws/laws.hpp"
#include "coins/work.hpp"

namespace xorboard::coins {
namespace {

constexpr unsigned kDigits = 38;  // 3^38 is past the last coin; as a rank, it means no digit 2

using Ranks = std::array<unsigned, 3>;  // of a, b and n

Word value_of(unsigned rank) { return rank == kDigits ? 0 : odious(rank); }

unsigned rank_of(std::uint64_t n) {
  for (unsigned place = 0; n != 0; ++place, n /= 3) {
    if (n % 3 == 2) return place;
  }
  return kDigits;
}

std::optional<unsigned> rank_worth(Word value) {
  if (value == 0) return kDigits;
  if (value / 2 >= kDigits || odious(value / 2) != value) return {};
  return static_cast<unsigned>(value / 2);
}

/// What the digits so far leave for the next.
struct State {
  static constexpr unsigned kCount = 16;
  explicit State(unsigned code = 0)
      : carry_b(code & 1), carry_n(code >> 1 & 1), moved(code >> 2 & 1), below(code >> 3) {}
  [[nodiscard]] unsigned code() const { return carry_b | carry_n << 1 | moved << 2 | below << 3; }
  [[nodiscard]] bool is_move() const { return carry_b == 0 && carry_n == 0 && moved == 1; }

  unsigned carry_b;
  unsigned carry_n;
  unsigned moved;  // d is above 0
  unsigned below;  // n is below a bound
};

/// Visits `(digit of d, digit of n, next state)` for each choice at `place` that fits the ranks.
template <class Visit>
void for_each_step(const Ranks& ranks, unsigned place, State state, const Visit& visit) {
  const auto fits = [&](unsigned digit, unsigned rank) {
    return place > rank || (digit == 2) == (place == rank);
  };
  for (unsigned a = 0; a < 3; ++a) {
    for (unsigned d = 0; d < 3 && fits(a, ranks[0]); ++d) {
      const unsigned b = a + d + state.carry_b;
      const unsigned n = b % 3 + d + state.carry_n;
      if (!fits(b % 3, ranks[1]) || !fits(n % 3, ranks[2])) continue;
      State next = state;
      next.carry_b = b / 3;
      next.carry_n = n / 3;
      next.moved |= d > 0 ? 1 : 0;
      visit(d, n % 3, next);
    }
  }
}

/// Some d for a move from `n` with these ranks.
std::optional<std::uint64_t> find_gap(std::uint64_t n, const Ranks& ranks) {
  using Gaps = std::array<std::optional<std::uint64_t>, State::kCount>;
  Gaps gaps = {0};
  std::uint64_t power = 1;
  for (unsigned place = 0; place < kDigits; ++place, power *= 3, n /= 3) {
    Gaps next_gaps;
    for (unsigned code = 0; code < State::kCount; ++code) {
      if (!gaps[code]) continue;
      for_each_step(ranks, place, State(code), [&](unsigned d, unsigned digit, State next) {
        auto& gap = next_gaps[next.code()];
        if (digit == n % 3) gap = std::min(gap.value_or(kUnbounded), *gaps[code] + d * power);
      });
    }
    gaps = next_gaps;
  }
  for (unsigned code = 0; code < State::kCount; ++code) {
    if (State(code).is_move() && gaps[code]) return gaps[code];
  }
  return {};
}

/// The moves with these ranks that end before `end`.
DoubleWord moves_before(std::uint64_t end, const Ranks& ranks) {
  std::array<DoubleWord, State::kCount> ways = {1};
  for (unsigned place = 0; place < kDigits; ++place, end /= 3) {
    std::array<DoubleWord, State::kCount> next_ways{};
    for (unsigned code = 0; code < State::kCount; ++code) {
      if (ways[code] == 0) continue;
      for_each_step(ranks, place, State(code), [&](unsigned, unsigned digit, State next) {
        if (digit != end % 3) next.below = digit < end % 3 ? 1 : 0;
        next_ways[next.code()] += ways[code];
      });
    }
    ways = next_ways;
  }
  DoubleWord moves = 0;
  for (unsigned code = 0; code < State::kCount; ++code) {
    if (State(code).is_move() && State(code).below == 1) moves += ways[code];
  }
  return moves;
}

/// The XOR of the values of the coins before `end`. A coin of rank k has digit k equal to 2 and its
/// lower digits 0 or 1, so each whole block of 3^(k+1) coins has 2^k of them. The last, partial
/// block has some only if digit k of `end` is 2.
Word sum_before(std::uint64_t end) {
  Word total = 0;
  std::uint64_t without_twos = 0;  // among the numbers below `end` modulo 3^rank
  for (unsigned rank = 0; end != 0; ++rank, end /= 3) {
    const std::uint64_t coins = (end / 3 << rank) + (end % 3 == 2 ? without_twos : 0);
    if (coins % 2 != 0) total ^= odious(rank);
    without_twos = (end % 3 << rank) + (end % 3 == 2 ? 0 : without_twos);
  }
  return total;
}

class Turnips : public Analysis {
 public:
  using Analysis::Analysis;

  Natural sum(Block block) override {
    Word total = 0;
    for (const Range range : block[0]) {
      total ^= length(range) == 1 ? value_of(rank_of(range.first))
                                  : sum_before(range.first) ^ sum_before(range.last + 1);
    }
    return total;
  }

  Runs move(Place coin, const Natural& change) override {
    const std::uint64_t n = coin[0];
    for (unsigned a = 0; a <= kDigits; ++a) {
      const auto b = rank_worth(low_word(change) ^ value_of(rank_of(n)) ^ value_of(a));
      const auto gap = b ? find_gap(n, {a, *b, rank_of(n)}) : std::nullopt;
      if (gap) return runs_of(std::array{one(n - 2 * *gap), one(n - *gap), one(n)}, 1);
    }
    missing_move();
  }

  std::uint64_t width(Place /*corner*/) override { return std::bit_width(odious(kDigits)); }

  Natural count(Block block, const Natural& change) override {
    if (listing_cost(rules_, block, job_) < cost_by_digits(block)) {
      return Analysis::count(block, change);
    }
    DoubleWord moves = 0;
    for (const Range range : change.bit_width() <= 64 ? block[0] : Side()) {
      job_.poll();
      for (unsigned n = 0; n <= kDigits; ++n) {
        if (length(range) == 1 && n != rank_of(range.first)) continue;
        for (unsigned a = 0; a <= kDigits; ++a) {
          const auto b = rank_worth(low_word(change) ^ value_of(n) ^ value_of(a));
          if (!b) continue;
          moves += moves_before(range.last + 1, {a, *b, n}) - moves_before(range.first, {a, *b, n});
        }
      }
    }
    return natural_of(moves);
  }

  double count_cost(Block block) override {
    return std::min(listing_cost(rules_, block, job_), cost_by_digits(block));
  }

 private:
  /// A step for each digit of each choice of two ranks.
  static double cost_by_digits(Block block) {
    return static_cast<double>(block[0].size()) * kDigits * kDigits * kDigits;
  }
};

}  // namespace

std::unique_ptr<Analysis> turnips_law(const Rules& rules, Job& job) {
  return std::make_unique<Turnips>(rules, job);
}

}  // namespace xorboard::coins
