#pragma once

#include "lights/dials/dials.hpp"

namespace xorboard::lights {

/// Throws InputError if the puzzle's buttons have no lights of their own.
void require_own_lights(const Puzzle& puzzle);

/// Plain simulation. Throws InputError for a press that is not allowed.
Applied replay(const Puzzle& puzzle, bool only_lit, const Sequence& sequence,
               const std::vector<bool>& backward, const Options& options);

/// Throws Error unless plain simulation shows that the solution's sequence, or else its turns,
/// solve the puzzle.
void check_by_replay(const Dials& dials, const Solution& solution);

}  // namespace xorboard::lights
