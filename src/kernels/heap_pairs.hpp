// The XORs of the values of two heaps, in games that split one. Lanes are neighbouring heaps, and
// `heaps` points at the value of the first lane's heap, in a table of all values.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace xorboard::kernels {

inline constexpr std::size_t kHeapLanes = 32;

/// Gives heap n the option of the value of heap n - `back`, XOR a value of its own.
struct Partner {
  Partner(std::uint64_t distance, std::uint16_t value)
      : back(static_cast<std::uint32_t>(distance)), twice(value * 0x10001U) {}
  [[nodiscard]] std::uint16_t value() const { return static_cast<std::uint16_t>(twice); }

  std::uint32_t back;
  std::uint32_t twice;  ///< the value in both halves, which a plain load spreads over a vector
};

/// Sets bit b of `seen[g * kHeapLanes + lane]` to whether a partner gives the lane the option
/// 16 * g + b, for each g from `first_group` to before `end_group`.
void mark_options(const std::uint16_t* heaps, std::span<const Partner> partners,
                  std::size_t first_group, std::size_t end_group, std::uint16_t* seen);

/// A *ring* has a row for each value, with bit n % kRingHeaps set if heap n has that value. The
/// rest of a row repeats its start, so that a load never has to wrap.
inline constexpr std::size_t kRingHeaps = 1 << 16;
inline constexpr std::size_t kRingRowBytes = kRingHeaps / 8 + 128;

/// A bit for each of some neighbouring heaps.
inline constexpr std::size_t kPieceHeaps = 512;
using Piece = std::array<std::uint64_t, kPieceHeaps / 64>;

/// Heap n passes it if heap n - `back` has `value`.
struct Witness {
  std::uint16_t back;
  std::uint16_t value;
};

/// Clears the bits of the heaps that pass a witness, where bit 0 is heap `first`. Tells whether any
/// is left.
bool clear_witnessed(const std::uint8_t* ring, std::uint64_t first,
                     std::span<const Witness> witnesses, Piece& heaps);

/// The least a from `first` to `last` with values[a] ^ values[total - a] == `option`, or else 0.
std::size_t find_pair(const std::uint16_t* values, std::size_t total, std::size_t first,
                      std::size_t last, std::uint16_t option);

}  // namespace xorboard::kernels
