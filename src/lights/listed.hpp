#pragma once

#include "lights/problem.hpp"

namespace xorboard::lights {

/// The memory of `listed(problem)`.
double listed_bytes(const Problem& problem);

/// The same problem with a SparseWiring, counted against `memory`.
Problem listed(const Problem& problem, Job::Reservation& memory);

}  // namespace xorboard::lights
