#pragma once

#include "lights/method.hpp"

namespace xorboard::lights {

/// For two states, a 3×3 stencil that is its own mirror image both ways, and a board with every
/// light and button. A size is counted in about the time of one gcd, and a drawn board is counted
/// or solved in time close to its number of cells.
extern const Method kPolynomialMethod;

}  // namespace xorboard::lights
