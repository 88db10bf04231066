// Games that take from a heap and may split the rest: the octal games, and Grundy's.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "kernels/heap_pairs.hpp"

namespace xorboard::impartial {

/// How many may be taken, rising, by what the move leaves.
struct SplitRule {
  std::vector<unsigned> to_none;
  std::vector<unsigned> to_one;
  std::vector<unsigned> to_two;
  bool unequal = false;  ///< whether two heaps that are left must differ

  static SplitRule grundy() { return {.to_two = {0}, .unequal = true}; }

  /// The largest that the smaller heap can be, if `taken` go and two are left; 0 if none can.
  [[nodiscard]] std::uint64_t most_of_smaller(std::uint64_t heap, unsigned taken) const {
    return heap <= taken ? 0 : (heap - taken - (unequal ? 1 : 0)) / 2;
  }

  /// A move that splits `heap` to the value `option`, with a smaller heap of `least` or more.
  [[nodiscard]] std::optional<kernels::Partner> find_split(const std::uint16_t* values,
                                                           std::uint64_t heap, std::uint16_t option,
                                                           std::uint64_t least) const {
    // The ways to take go side by side, since some of them may never give this option.
    for (std::uint64_t last = least + 255; 2 * least <= heap; least = last + 1, last *= 4) {
      for (const unsigned taken : to_two) {
        const std::uint64_t most = most_of_smaller(heap, taken);
        const std::size_t a =
            kernels::find_pair(values, heap - taken, least, most < last ? most : last, option);
        if (a != 0) return kernels::Partner(taken + a, values[a]);
      }
    }
    return {};
  }
};

}  // namespace xorboard::impartial
