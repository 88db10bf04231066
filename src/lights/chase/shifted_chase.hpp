#pragma once

#include <memory>

#include "lights/method.hpp"

namespace xorboard::lights {

/// Whether `shifted_chase` takes a plain grid, without `same`, of this size and wiring.
bool can_shift(const Problem& problem);

/// The chase down a plain rectangle, following one row of unknowns in place of them all.
std::unique_ptr<Space> shifted_chase(const Problem& problem, Need need, Job& job);

}  // namespace xorboard::lights
