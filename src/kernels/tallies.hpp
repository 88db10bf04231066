#pragma once

#include <cstddef>
#include <cstdint>

namespace xorboard::kernels {

inline constexpr std::size_t kTallyLanes = 32;

/// Adds each tallies[i] to sums[i XOR `flip`], and clears it. `count` and `flip` are multiples of
/// `kTallyLanes`.
void spend_tallies(std::uint32_t* sums, std::uint16_t* tallies, std::size_t count,
                   std::size_t flip);

}  // namespace xorboard::kernels
