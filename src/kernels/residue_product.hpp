// Many row operations as one matrix product, for small moduli. One shuffle multiplies a byte of one
// or two addends, and the sums are reduced only when a byte would overflow.
#pragma once

#include <span>

#include "kernels/residue_rows.hpp"

namespace xorboard::kernels {

/// A byte of the addends must be an index for a shuffle.
inline constexpr unsigned kMostProductModulus = 16;
inline constexpr std::size_t kMostProductDepth = 96;

/// Packs the addends in place, for `add_products`. There is a whole number of pairs.
void pack_addends(BitView addends, unsigned modulus);

/// Adds to each row its own entry `lanes[i]` times addend i, reading all those entries first. The
/// addends are 0 before Block `first`, and rows fill whole Blocks.
void add_products(BitView rows, BitView packed, std::span<const std::size_t> lanes,
                  std::size_t first, unsigned modulus);

}  // namespace xorboard::kernels
