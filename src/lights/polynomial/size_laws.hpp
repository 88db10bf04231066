// What the size of a board alone tells.
#pragma once

#include "lights/polynomial/mirror_rule.hpp"
#include "xorboard/count.hpp"

namespace xorboard::lights {

/// Time: at most one gcd, whose degree is half the shorter side or less.
Exponent mirror_nullity(const MirrorBoard& board, Job& job);

/// Rough nanoseconds for `mirror_nullity`, and for a gcd.
double mirror_nullity_cost(const MirrorBoard& board);
double gcd_cost(double degree);
/// About the memory of `mirror_nullity`.
double mirror_nullity_bytes(const MirrorBoard& board);

/// Whether some presses change every light.
bool solves_all_lit(const MirrorBoard& board);

}  // namespace xorboard::lights
