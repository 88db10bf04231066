#pragma once

#include <memory>

#include "lights/method.hpp"

namespace xorboard::lights {

/// Whether `mirrored_chase` takes a plain grid, without `same`, of this size and wiring.
bool can_mirror(const Problem& problem);

/// The chase down a plain rectangle with more than two states, following only its first unknown.
std::unique_ptr<Space> mirrored_chase(const Problem& problem, Need need, Job& job);

}  // namespace xorboard::lights
