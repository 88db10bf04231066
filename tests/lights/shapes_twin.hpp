// What each button changes on the other shapes, from their definitions.
#pragma once

#include <map>
#include <vector>
#include <xorboard/puzzle.hpp>

namespace xorboard::test {

/// By button: how far each cell advances.
using Effects = std::vector<std::map<int, int>>;

Effects solid_effects(const Puzzle& puzzle);
Effects triangle_effects(const Puzzle& puzzle);
Effects cube_effects(const Puzzle& puzzle);

}  // namespace xorboard::test
