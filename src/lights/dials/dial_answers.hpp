// What the library's functions do for a puzzle that has dials.
#pragma once

#include "xorboard/lights.hpp"

namespace xorboard::lights {

Count count_dials(const Puzzle& puzzle, const Options& options);
Solution solve_dials(const Puzzle& puzzle, bool only_lit, const Options& options);
std::vector<Level> generate_dials(const Puzzle& puzzle, const LevelRequest& request,
                                  const Options& options);

}  // namespace xorboard::lights
