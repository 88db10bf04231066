// c ^= a × b over GF(2), on one thread. Bits of `a` past column b.rows are ignored, and `c`
// overlaps neither operand. Each is tuned for a `c` of at most kProductRows × kProductWords.
#pragma once

#include "kernels/bit_view.hpp"

namespace xorboard::kernels {

/// Enough rows to repay packing or tabulating a piece of `b`, while `c` stays in a 1 MB cache.
inline constexpr std::size_t kProductRows = 2048;
inline constexpr std::size_t kProductWords = 48;
/// The most that a call allocates.
inline constexpr std::size_t kProductScratchBytes = std::size_t{768} << 10;

/// The faster of the two below on the active instruction set.
void multiply_add(BitView c, BitView a, BitView b);

/// By the Four Russians' tables.
void multiply_add_tables(BitView c, BitView a, BitView b);

/// By GFNI's 8×8 block products. Only for Isa::kGfni.
void multiply_add_gfni(BitView c, BitView a, BitView b);

/// The same source, on a portable model of the instructions. Only the tests compile it.
void multiply_add_gfni_model(BitView c, BitView a, BitView b);

}  // namespace xorboard::kernels
