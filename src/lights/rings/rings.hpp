#pragma once

#include "lights/method.hpp"

namespace xorboard::lights {

/// Counts for any stencil with two states, on a plain cylinder or torus whose lights are all alike.
extern const Method kRingMethod;

}  // namespace xorboard::lights
