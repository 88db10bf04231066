#pragma once

#include "coins/analysis.hpp"

namespace xorboard::coins {

/// A law on a grid under which a block's sum is `cross(weight of its rows, weight of its columns)`,
/// where weights add by XOR and `cross` is linear in each. Overlapping rectangles then need no
/// cutting up: a sweep down the rows keeps the weight of the covered columns, in time n log n.
class Separable : public Analysis {
 public:
  using Analysis::Analysis;

  Natural sum(Block block) override { return cross(weight(0, block[0]), weight(1, block[1])); }
  Natural total(const LiveCoins& live) override;
  Coin find(const LiveCoins& live, std::uint64_t bit) override;

 protected:
  virtual Natural weight(std::size_t axis, Side side) = 0;
  virtual Natural cross(const Natural& rows, const Natural& cols) = 0;

 private:
  /// Visits the sum of each band of rows, until `visit` returns false.
  void sweep(const LiveCoins& live, const std::function<bool(Range, const Natural&)>& visit);
};

}  // namespace xorboard::coins
