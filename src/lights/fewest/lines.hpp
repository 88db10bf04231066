// Under `cross`, adding steps to whole rows and columns of buttons can change nothing at all.
#pragma once

#include "lights/fewest/press_costs.hpp"

namespace xorboard::lights {

/// Shortens a solution by such steps, in a few passes over the board, and returns a total that no
/// solution goes below. The problem has 2^quiet_bits quiet patterns.
std::uint64_t shorten_by_lines(const Problem& problem, double quiet_bits, const PressCosts& costs,
                               ValueGrid& presses, Job& job);

}  // namespace xorboard::lights
