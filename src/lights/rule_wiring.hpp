#pragma once

#include "base/bit_grid.hpp"
#include "base/job.hpp"
#include "lights/wiring.hpp"
#include "xorboard/puzzle.hpp"

namespace xorboard::lights {

/// As a puzzle's states, this is so large that each weight of its wiring keeps its size and sign.
inline constexpr unsigned kSignedModulus = 1U << 30;

/// Checks the puzzle's rule against its board, its wrapping and its layers, and lowers it.
Wiring make_wiring(const Puzzle& puzzle, const BitGrid& holes, Job::Reservation& memory);

}  // namespace xorboard::lights
