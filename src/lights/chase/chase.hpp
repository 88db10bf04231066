#pragma once

#include <memory>

#include "lights/chase/planner.hpp"
#include "lights/method.hpp"

namespace xorboard::lights {

/// Chases `problem` in the planner's order, and eliminates after each stage, so that the unknowns
/// never much outnumber the front. With Need::kCount, only the space's tally may be asked for.
std::unique_ptr<Space> chase(const Problem& problem, std::unique_ptr<Planner> planner, Need need,
                             Job& job);

/// The chase that forces nothing, for a SparseWiring. Its memory is lights × buttons.
std::unique_ptr<Space> eliminate_densely(const Problem& problem, Need need, Job& job);

using Start = std::unique_ptr<Space> (*)(const Problem&, Need, Job&);
/// Runs `start` on a grid with its rows and columns exchanged, and turns its patterns back.
std::unique_ptr<Space> start_turned(const Problem& problem, Start start, Need need, Job& job);

/// By the cheaper of the two methods below.
std::unique_ptr<Space> whole_chase(const Problem& problem, Need need, Job& job);

/// The chase of any problem: along the cheaper side of a grid or a solid, or else in a greedy
/// order.
extern const Method kChaseMethod;

/// `mirrored_chase` where it applies and else `shifted_chase`, along the cheaper side.
extern const Method kShiftMethod;

}  // namespace xorboard::lights
