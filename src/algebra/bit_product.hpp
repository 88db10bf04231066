#pragma once

#include "algebra/bit_matrix.hpp"
#include "base/job.hpp"

namespace xorboard::gf2 {

/// The shortest side at which a level of Strassen–Winograd pays, on the active instruction set.
std::size_t strassen_side();

/// c ^= a × b. Bits of `a` past column b.rows are ignored, and `c` overlaps neither operand.
void multiply_add(BitView c, BitView a, BitView b, Job& job,
                  std::size_t strassen_from = strassen_side());

}  // namespace xorboard::gf2
