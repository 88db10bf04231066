#pragma once

#include <memory>

#include "lights/fold/parts.hpp"

namespace xorboard::lights {

/// Whether `piece` takes the shifted chase.
bool is_shifted(const Piece& piece);

/// Answers a grid without `same` quarter by quarter. Null if it has so many quiet patterns that the
/// whole board is the cheaper.
std::unique_ptr<Space> fold(const Problem& problem, Need need, Job& job);

}  // namespace xorboard::lights
