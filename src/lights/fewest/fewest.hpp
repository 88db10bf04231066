#pragma once

#include "lights/fewest/shortener.hpp"

namespace xorboard::lights {

/// Whether `solve` promises the fewest presses here without being asked to search.
bool always_shortened(const Problem& problem, const Solutions& solutions);
/// The same for 2^bits solutions on so many cells.
bool always_shortened(double bits, double cells);

/// Makes a solution as short as the job's options ask.
Shortened shorten(const Problem& problem, const Solutions& solutions, const PressCosts& costs,
                  ValueGrid& presses, Job& job);

/// Throws InputError unless the options' time limit is a number of seconds.
Deadline search_deadline(const Options& options);

}  // namespace xorboard::lights
