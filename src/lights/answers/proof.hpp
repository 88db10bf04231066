// An invariant is a weighted sum of the lights that no press changes, and that is the same for
// every board that meets the goal. One that tells the start from the goal proves it unsolvable.
#pragma once

#include <optional>
#include <vector>

#include "lights/problem.hpp"

namespace xorboard::lights {

/// Invariants that generate all others, so that a target is solvable just when each is 0 on it.
/// Nothing if they would take more than a few megabytes.
std::optional<std::vector<ValueGrid>> list_invariants(const Problem& problem, Job& job);

/// The first with the fewest lights of those that are not 0 on `target`, or null.
const ValueGrid* simplest_proof(const std::vector<ValueGrid>& invariants, const ValueGrid& target);

/// A proof for a problem with no solution.
ValueGrid find_proof(const Problem& problem, Job& job);

/// Checks a proof by plain simulation.
bool is_proof(const Problem& problem, const ValueGrid& weights, Job& job);

}  // namespace xorboard::lights
