#pragma once

#include <optional>
#include <vector>

#include "lights/fewest/enumerate.hpp"

namespace xorboard::lights {

/// For each number of presses from 0 to some cutoff, every word that gives just so many.
using LightWords = std::vector<std::vector<Word>>;

/// A list has at most this many times the words that were wanted.
inline constexpr double kListMargin = 2;

/// Lists about `wanted` of the lightest sums of `start` and the generators; or those of them in the
/// blocks that pass the filter, which should be one in `orbit`. A word's lowest bit is the last
/// generator. Gives nothing once it is clear that it would pass the deadline.
std::optional<LightWords> light_words(std::span<const Generator> generators, const ValueGrid& start,
                                      const BlockFilter& filter, double orbit, double wanted,
                                      const Deadline& deadline, Job& job);

}  // namespace xorboard::lights
