// In `up-to(t)` a coin's value is the least number that is no XOR of t - 1 or fewer earlier values:
// the values are the columns of a greedy code's check matrix. So it is enough to keep the set of
// those XORs, and no move is listed.
#include <algorithm>
#include <array>
#include <cmath>

#include "base/memory.hpp"
#include "coins/games/row_rules.hpp"
#include "coins/laws/few_coins_law.hpp"
#include "coins/work.hpp"

namespace xorboard::coins {
namespace {

/// Moves bit i of `word` to bit i XOR `by`.
Word xor_places(Word word, unsigned by) {
  constexpr std::array<Word, 6> kLowHalves = {0x5555555555555555, 0x3333333333333333,
                                              0x0F0F0F0F0F0F0F0F, 0x00FF00FF00FF00FF,
                                              0x0000FFFF0000FFFF, 0x00000000FFFFFFFF};
  for (unsigned level = 0; level < 6; ++level) {
    const unsigned shift = by & (1U << level);
    word = (word & kLowHalves[level]) << shift | (word & ~kLowHalves[level]) >> shift;
  }
  return word;
}

/// For each k up to `most`, the set of XORs of at most k of the values added.
class FewSums {
 public:
  FewSums(std::size_t most, Job& job) : job_(job), memory_(job), sets_(most + 1, {1}) {}

  [[nodiscard]] bool holds(std::size_t k, Word sum) const {
    return sum / 64 < sets_[k].size() && get_bit(sets_[k].data(), sum);
  }

  void add(Word value) {
    const std::size_t had = sets_[0].size();
    const std::uint64_t words = std::max<std::uint64_t>(had, std::bit_ceil(value / 64 + 1));
    if (words > had) {
      memory_.add(8.0 * static_cast<double>((words - had) * (sets_.size() + 1)),
                  "valuing the coins");
    }
    for (std::vector<Word>& set : sets_) set.resize(words);
    for (std::size_t k = sets_.size() - 1; k > 0; --k) {
      job_.poll();
      const std::vector<Word>& fewer = sets_[k - 1];
      for (std::size_t i = 0; i < had; ++i) {
        if (fewer[i] != 0) sets_[k][i ^ value / 64] |= xor_places(fewer[i], value % 64);
      }
    }
  }

 private:
  Job& job_;
  Job::Reservation memory_;
  std::vector<std::vector<Word>> sets_;
};

class GreedyCode : public FewCoinsLaw {
 public:
  GreedyCode(const Rules& rules, std::uint64_t most, std::uint64_t padding, std::uint64_t coins,
             Job& job)
      : FewCoinsLaw(rules, padding, job), most_(most), coins_(coins) {
    cost_ = require_values_in_reach({coins + padding}, [&](Block all) {
      const std::uint64_t n = length(unpadded(all[0]));
      if (n <= most) return 0.0;
      // A value is at most the number of XORs that it avoids, and a step handles 64 of them.
      return static_cast<double>(n) * static_cast<double>(most) *
             choices_up_to(n - 1, most / 2 * 2 - 1) / 64;
    });
  }

  // For odd t, the values are those for t - 1, one coin later, with a parity bit.
  void prepare() override {
    const bool odd = most_ % 2 != 0;
    const std::size_t others = most_ - (odd ? 2 : 1);
    FewSums sums(others, job_);
    Job::Phase phase(job_, "valuing");
    if (odd) values_.push_back(1);
    for (Word value = 1; values_.size() < coins_;) {
      phase.report(std::pow(static_cast<double>(values_.size()) / coins_, others));
      while (sums.holds(others, value)) ++value;
      values_.push_back(odd ? 2 * value + (std::popcount(value) + 1) % 2 : value);
      if (values_.size() < coins_) sums.add(value);
    }
  }
  [[nodiscard]] double preparing_cost() const override { return cost_; }

  std::uint64_t width(Place corner) override {
    return std::bit_width(values_[std::min(std::max(corner[0], padding_) - padding_, coins_ - 1)]);
  }

  double count_cost(Block block) override {
    const Coin last = corner(block);
    return static_cast<double>(last[0] + 1 - std::min(last[0], padding_)) *
           static_cast<double>(most_) * std::exp2(static_cast<double>(width(last)));
  }
  double changes_cost(Block block) override { return 2 * count_cost(block); }

  void changes(Block block, const ChangeVisitor& visit) override {
    const Side side = unpadded(block[0]);
    if (side.empty()) return;
    const std::size_t size = std::bit_ceil(values_[side.back().last] + 1);
    const auto memory = job_.reserve(8.0 * most_ * size, "counting the winning moves");
    std::vector<Buffer<Word>> moves(most_);
    for (Buffer<Word>& each : moves) each = Buffer<Word>(size);
    for_each_subset_count(side, [&](Word value, std::size_t j, const Buffer<Word>& subsets) {
      for (std::size_t sum = 0; sum < size; ++sum) moves[j][sum ^ value] += subsets[sum];
    });
    for (std::size_t change = 1; change < size; ++change) {
      if (change % 4096 == 0) job_.poll();
      Natural total;
      for (std::size_t j = 0; j < most_; ++j) {
        if (moves[j][change] != 0) total += paddings(j) * moves[j][change];
      }
      if (total != 0) visit(change, total);
    }
  }

 private:
  Natural sum_of(Side side) override {
    Word total = 0;
    for (const Range range : side) {
      for (std::uint64_t n = range.first; n <= range.last; ++n) total ^= values_[n];
    }
    return total;
  }

  // Each step takes a coin that leaves the XOR of one value fewer, so none is taken twice.
  std::vector<Range> others(std::uint64_t n, const Natural& change) override {
    FewSums sums(most_ - 2, job_);
    for (std::uint64_t i = 0; i < n; ++i) sums.add(values_[i]);
    std::vector<Range> coins;
    Word rest = values_[n] ^ low_word(change);
    for (std::size_t fewer = most_ - 1; fewer-- > 0;) {
      if (sums.holds(fewer, rest)) continue;
      std::uint64_t i = 0;
      while (i < n && !sums.holds(fewer, rest ^ values_[i])) ++i;
      if (i == n) missing_move();
      coins.push_back(one(i));
      rest ^= values_[i];
    }
    return coins;
  }

  Natural count_in(Side side, const Natural& change) override {
    if (change.bit_width() > Natural(values_[side.back().last]).bit_width()) return 0;
    Natural moves;
    for_each_subset_count(side, [&](Word value, std::size_t j, const Buffer<Word>& subsets) {
      moves += paddings(j) * subsets[value ^ low_word(change)];
    });
    return moves;
  }

  /// For each coin of `side` and each j below t, visits its value, j, and how many sets of j
  /// earlier coins have each XOR.
  template <class Visit>
  void for_each_subset_count(Side side, const Visit& visit) {
    const std::uint64_t last = side.back().last;
    const std::uint64_t size = std::bit_ceil(values_[last] + 1);
    const auto memory =
        job_.reserve(8.0 * static_cast<double>(most_ * size), "counting the winning moves");
    std::vector<Buffer<Word>> subsets(most_);
    for (Buffer<Word>& each : subsets) each = Buffer<Word>(size);
    subsets[0][0] = 1;
    for (std::uint64_t n = 0; n <= last; ++n) {
      if (side[0].last < n) side = side.subspan(1);
      const Word value = values_[n];
      const std::size_t used = std::bit_ceil(value + 1);
      for (std::size_t j = most_; j-- > 0;) {
        job_.report("counting", static_cast<double>(n) / static_cast<double>(last + 1));
        if (side[0].first <= n) visit(value, j, subsets[j]);
        for (std::size_t sum = 0; j > 0 && sum < used; ++sum) {
          subsets[j][sum] += subsets[j - 1][sum ^ value];
        }
      }
    }
  }

  std::uint64_t most_;
  std::uint64_t coins_;
  double cost_ = 0;
  std::vector<Word> values_;  // rising
};

}  // namespace

std::unique_ptr<Analysis> greedy_code_law(const Rules& rules, std::uint64_t most,
                                          std::uint64_t padding, std::uint64_t coins, Job& job) {
  return std::make_unique<GreedyCode>(rules, most, padding, coins, job);
}

}  // namespace xorboard::coins
