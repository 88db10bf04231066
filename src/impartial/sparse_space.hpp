// Berlekamp's sparse space. A mask parts the values, by the parity of their masked bits, into a
// *common* half and a *rare* one, and in most hard games few heaps are rare. Two common heaps make
// a rare option, so every common option of a heap comes from a pair with a rare heap in it. Those
// few pairs give the least common value that is missing. That is the heap's value, unless a rare
// one below it is missing too.
#pragma once

#include <span>

#include "base/bits.hpp"
#include "impartial/splits.hpp"

namespace xorboard::impartial {

struct Mask {
  Word bits = 0;
  /// Where all splits take an odd number, or all an even one, the halves may swap from heap to
  /// heap: 1 if they do, and then `phase` is the parity of what is taken.
  Word alternates = 0;
  Word phase = 0;
  std::uint64_t rare_heaps = 0;
  /// Whether rare heaps are few enough to beat the plain method.
  bool helps = false;

  [[nodiscard]] bool common(std::uint64_t heap, Word value) const {
    return (std::popcount(value & bits) % 2 != 0) != ((alternates & (heap + phase)) != 0);
  }
};

/// The mask that leaves the fewest rare heaps among `values`, which start at heap 0.
Mask best_mask(const SplitRule& rule, std::span<const std::uint16_t> values);

/// Values are below this, which leaves the guesses a bit to spare.
inline constexpr Word kValueLimit = 1 << 15;

}  // namespace xorboard::impartial
