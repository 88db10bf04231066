// A plain rectangle as a problem of fixed size over polynomials. docs/methods.md derives it.
#pragma once

#include "lights/method.hpp"

namespace xorboard::lights {

extern const Method kFrameMethod;

}  // namespace xorboard::lights
