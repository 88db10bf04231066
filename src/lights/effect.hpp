#pragma once

#include "lights/problem.hpp"

namespace xorboard::lights {

/// What `presses` add to every cell, holes included, by plain simulation.
ValueGrid effect(const Problem& problem, const ValueGrid& presses, Job& job);

/// Whether adding `change` to the start meets the goal.
bool meets_goal(const Problem& problem, ValueGrid change);

}  // namespace xorboard::lights
