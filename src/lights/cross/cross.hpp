#pragma once

#include "lights/method.hpp"

namespace xorboard::lights {

/// The `cross` rule, through the sums of the presses in each row and column.
extern const Method kCrossMethod;

}  // namespace xorboard::lights
