#pragma once

#include "lights/problem.hpp"

namespace xorboard::lights {

/// What `presses` add to every cell, holes included, by plain simulation.
ValueGrid effect(const Problem& problem, const ValueGrid& presses, Job& job);

/// What the goal sees of `values`: 0 outside the lights, and under `same`, less the first light's.
ValueGrid on_lights(const Problem& problem, ValueGrid values);

/// Whether adding `change` to the start meets the goal.
bool meets_goal(const Problem& problem, ValueGrid change);

}  // namespace xorboard::lights
