// What a chase down a grid takes, from its size and wiring alone. Costs are in nanoseconds, fitted
// to the benchmarks.
#pragma once

#include "lights/problem.hpp"

namespace xorboard::lights {

/// The problem's size and wiring alone, with rows and columns exchanged.
Problem transposed_outline(const Problem& problem);

double grid_cost(const Problem& problem);
/// These two are infinite where their chase does not apply.
double shifted_cost(const Problem& problem);
double mirrored_cost(const Problem& problem);
/// One batch of patterns, whose unknowns have their values.
double replay_cost(const Problem& problem);

/// The window, and the square of unknowns.
double least_bytes(const Problem& problem);

}  // namespace xorboard::lights
