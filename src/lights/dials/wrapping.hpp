// Dials that wrap are a linear problem. Modulo q, the highest power of a prime in any light's
// states, a light with g = gcd(states, q) counts in steps of q/g. That is one problem for each
// prime.
#pragma once

#include "lights/dials/dials.hpp"
#include "lights/dials/lattice.hpp"

namespace xorboard::lights {

/// How many different numbers of presses each button has. Throws LimitError past 2^30.
Residues periods_of(const Puzzle& puzzle, const Dials& dials);

Count count_wrapping(const Puzzle& puzzle, const Dials& dials, Job& job);
Solution solve_wrapping(const Puzzle& puzzle, const Dials& dials, Job& job);

/// Weights for the lights, as in a proof, that together tell every board with no solution. Nothing
/// if they are too many to list, or if the goal is `same` and the lights are not alike.
std::optional<std::vector<Values>> tests_of(const Puzzle& puzzle, const Dials& dials, Job& job);

}  // namespace xorboard::lights
