#pragma once

#include "lights/method.hpp"

namespace xorboard::lights {

/// Counts a board whose rows, or whose columns, are all alike, under any stencil.
/// Time: the other side cubed, times the logarithm of their number.
extern const Method kDoublingMethod;

}  // namespace xorboard::lights
