// What is known of a puzzle's levels before any is looked for.
#pragma once

#include <cstdint>

#include "lights/solutions.hpp"

namespace xorboard::lights {

/// No solvable board needs more presses than this. `quiet` is for `problem`, with its patterns.
std::uint64_t most_presses_needed(const Problem& problem, const Solutions& quiet, Job& job);

/// How many patterns on so many buttons have `total` presses. Infinite where they are very many.
double patterns_with_total(std::uint64_t buttons, unsigned states, std::uint64_t total);

}  // namespace xorboard::lights
