// The plain methods that xorboard is measured against.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "lights/boards.hpp"

namespace xorboard::bench {

using Offset = std::array<int, 2>;

/// Gaussian elimination on bitsets as wide as the band of the cells × cells matrix.
PlainCount banded_elimination(const Rows& board, std::span<const Offset> stencil);

/// The all-lit square under `plus`, modulo a prime power: a chase that keeps three rows of cells
/// with a byte for each unknown, then elimination on bytes. `nullity` is the prime's exponent.
template <unsigned kPrime, unsigned kModulus>
PlainCount byte_chase(std::size_t side);

/// The fewest presses among the first `steps` solutions in Gray-code order.
std::uint64_t gray_walk(std::vector<std::uint64_t> presses,
                        const std::vector<std::vector<std::uint64_t>>& quiet, std::uint64_t steps);

}  // namespace xorboard::bench
