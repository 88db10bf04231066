#pragma once

#include <memory>

#include "lights/chase/planner.hpp"
#include "lights/method.hpp"

namespace xorboard::lights {

/// Chases `problem` in the planner's order, and eliminates after each stage, so that the unknowns
/// never much outnumber the front. With Need::kCount, only the space's tally may be asked for.
std::unique_ptr<Space> chase(const Problem& problem, std::unique_ptr<Planner> planner, Need need,
                             Job& job);

/// The chase of any problem: along the cheaper side of a grid, or else in a greedy order.
extern const Method kChaseMethod;

/// `shifted_chase` with two states and `mirrored_chase` with more, along the cheaper side.
extern const Method kShiftMethod;

}  // namespace xorboard::lights
