#pragma once

#include "coins/analysis.hpp"

namespace xorboard::coins {

/// The laws of `up-to(t)` also answer for `exactly(t)`, whose first t - 1 coins are worth 0 and
/// only pad a move out to its size. Subclasses see the row without that padding.
class FewCoinsLaw : public Analysis {
 public:
  FewCoinsLaw(const Rules& rules, std::uint64_t padding, Job& job)
      : Analysis(rules, job), padding_(padding) {}

  Natural sum(Block block) final;
  Runs move(Place coin, const Natural& change) final;
  Natural count(Block block, const Natural& change) final;
  double count_cost(Block block) override { return static_cast<double>(block[0].size()); }

 protected:
  virtual Natural sum_of(Side side) = 0;
  /// The other coins of a move from coin `n`.
  virtual std::vector<Range> others(std::uint64_t n, const Natural& change) = 0;
  /// Counts each move with j other coins `paddings(j)` times.
  virtual Natural count_in(Side side, const Natural& change) = 0;

  /// The ways to pad a move that has so many other coins.
  [[nodiscard]] Natural paddings(std::uint64_t other_coins) const {
    return padding_ == 0 ? 1 : binomial(padding_, other_coins);
  }
  /// The part of `side` past the padding, counted from there; perhaps empty. It lasts until the
  /// next call.
  Side unpadded(Side side);

  std::uint64_t padding_;

 private:
  std::vector<Range> shifted_;
};

/// For a `most` above 3, and `coins` past the padding.
std::unique_ptr<Analysis> greedy_code_law(const Rules& rules, std::uint64_t most,
                                          std::uint64_t padding, std::uint64_t coins, Job& job);

}  // namespace xorboard::coins
