#pragma once

#include <span>
#include <vector>

#include "lights/fewest/symmetry.hpp"
#include "xorboard/puzzle.hpp"

namespace xorboard::lights {

/// The turns and reflections of the puzzle's shape that keep these cells among themselves, the
/// identity aside. A margin of holes hides none. They need not keep the rule.
std::vector<Permutation> shape_symmetries(const Puzzle& puzzle,
                                          std::span<const std::uint64_t> cells, Job& job);

}  // namespace xorboard::lights
