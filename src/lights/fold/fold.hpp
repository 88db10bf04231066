#pragma once

#include "lights/method.hpp"

namespace xorboard::lights {

/// The chase on the halves or the quarters of a board that is its own mirror image.
extern const Method kFoldMethod;

}  // namespace xorboard::lights
