#pragma once

#include "lights/problem.hpp"
#include "xorboard/lights.hpp"

namespace xorboard::lights {

/// Throws Error unless plain simulation shows that `sequence` solves the puzzle. `reach` is from
/// `reach_of`.
void check_sequence(const Puzzle& puzzle, const Problem& problem, const SparseRows& reach,
                    const Sequence& sequence);

}  // namespace xorboard::lights
