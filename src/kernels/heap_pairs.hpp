// The XORs of the values of two heaps, in games that split one. Lanes are neighbouring heaps, and
// `heaps` points at the value of the first lane's heap, in a table of all values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace xorboard::kernels {

inline constexpr std::size_t kHeapLanes = 32;
/// `mark_options` looks at so many groups of 16 values: as many as AVX2 can keep in registers.
inline constexpr std::size_t kOptionGroups = 8;

/// Gives heap n the option of the value of heap n - `back`, XOR a value of its own.
struct Partner {
  Partner(std::uint64_t distance, std::uint16_t value)
      : back(static_cast<std::uint32_t>(distance)), twice(value * 0x10001U) {}
  [[nodiscard]] std::uint16_t value() const { return static_cast<std::uint16_t>(twice); }

  std::uint32_t back;
  std::uint32_t twice;  ///< the value in both halves, which a plain load spreads over a vector
};

/// Sets bit b of `seen[g * kHeapLanes + lane]` to whether a partner gives the lane the option
/// 16 * (`first_group` + g) + b, for each g below kOptionGroups.
void mark_options(const std::uint16_t* heaps, std::span<const Partner> partners,
                  std::size_t first_group, std::uint16_t* seen);

/// Those of `lanes`, a bit each, that are worth more than `option` and get it from no partner.
std::uint32_t lanes_without(const std::uint16_t* heaps, std::span<const Partner> partners,
                            std::uint16_t option, std::uint32_t lanes);

/// The least a from `first` to `last` with values[a] ^ values[total - a] == `option`, or else 0.
std::size_t find_pair(const std::uint16_t* values, std::size_t total, std::size_t first,
                      std::size_t last, std::uint16_t option);

}  // namespace xorboard::kernels
