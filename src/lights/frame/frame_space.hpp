#pragma once

#include <memory>

#include "lights/frame/curve.hpp"
#include "lights/method.hpp"

namespace xorboard::lights {

/// Solves a plain problem that does not wrap, whose stencil has this curve. For a count, the space
/// gives only its tally.
std::unique_ptr<Space> solve_frame(const Problem& problem, std::shared_ptr<const Curve> curve,
                                   Need need, Job::Reservation memory);

}  // namespace xorboard::lights
