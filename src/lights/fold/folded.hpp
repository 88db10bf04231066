#pragma once

#include <memory>

#include "lights/fold/parts.hpp"

namespace xorboard::lights {

/// Whether a piece takes the shifted chase. `down` is the crease of the rows that are chased.
bool is_shifted(const Problem& piece, const Crease& down);

/// Answers a grid without `same` quarter by quarter. Null if it has so many quiet patterns that
/// carrying them from one quarter to the next would take more than `nanoseconds`, or if it has any
/// to carry and `shift` takes it.
std::unique_ptr<Space> fold(const Problem& problem, Need need, double nanoseconds, Job& job);

}  // namespace xorboard::lights
