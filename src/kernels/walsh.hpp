// The high values of a Walsh–Hadamard transform too long to store. Its value at y is the sum over
// the columns of weight × (-1)^(ones in mask & y).
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "kernels/bit_view.hpp"

namespace xorboard::kernels {

struct WalshColumn {
  std::uint64_t mask = 0;
  std::int32_t weight = 0;
};

struct WalshPeak {
  std::int32_t value = 0;
  std::uint64_t at = 0;
};

/// A piece of the transform is a table of 16^passes vectors. The lowest bits of y choose the
/// vector, the next its lane, and the rest the piece.
struct WalshPlan {
  static constexpr unsigned kMostLaneBits = 5;

  std::span<const WalshColumn> columns;  ///< sorted by the bits that choose the vector
  unsigned passes = 3;                   ///< at least 3
  bool wide = false;                     ///< whether a sum may pass 16 bits

  [[nodiscard]] unsigned table_bits() const { return 4 * passes; }
  /// Ranges of y start and end at multiples of this.
  [[nodiscard]] std::uint64_t piece() const { return Word{1} << (table_bits() + kMostLaneBits); }
  [[nodiscard]] std::size_t table_blocks() const { return (std::size_t{1} << table_bits()) + 272; }
};

/// The first peak from y = `first` to before `end` if it is above `to_beat`, and else `to_beat`.
WalshPeak walsh_peak(const WalshPlan& plan, std::uint64_t first, std::uint64_t end,
                     WalshPeak to_beat, Block* table);

/// Appends each y of the piece from `first` whose value is `least` or more, in no fixed order.
void walsh_above(const WalshPlan& plan, std::uint64_t first, std::int32_t least, Block* table,
                 std::vector<WalshPeak>& found);

}  // namespace xorboard::kernels
