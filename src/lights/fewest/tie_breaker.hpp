#pragma once

#include "lights/fewest/coset.hpp"

namespace xorboard::lights {

/// Two solutions first differ at the pivot of some generator in echelon form, so those cells alone
/// settle a tie. A solution's index has a digit for each of `digits`, the first being the lowest.
class TieBreaker {
 public:
  TieBreaker(std::span<const Generator> echelon, std::span<const Generator> digits,
             const ValueGrid& start);

  struct Found {
    std::uint64_t total = ~std::uint64_t{0};
    std::uint64_t index = 0;
  };

  void keep_better(Found& least, Found other) const {
    if (other.total < least.total ||
        (other.total == least.total && precedes(other.index, least.index))) {
      least = other;
    }
  }
  void offer(std::span<const Found> found, Incumbent& best) const;
  [[nodiscard]] ValueGrid solution(std::uint64_t index) const;

 private:
  [[nodiscard]] bool precedes(std::uint64_t a, std::uint64_t b) const;
  [[nodiscard]] unsigned value(std::uint64_t index, std::uint64_t cell) const;

  std::span<const Generator> digits_;
  const ValueGrid& start_;
  std::vector<std::uint64_t> pivots_;
};

}  // namespace xorboard::lights
