#pragma once

#include <optional>

#include "xorboard/count.hpp"
#include "xorboard/puzzle.hpp"

namespace xorboard::lights {

/// The count for a graph whose lights are all lit, by elimination in single words. A stream of
/// small graphs would otherwise spend its time on choosing methods. Nothing unless there are two
/// states, at most 63 vertices, the goal `off` and no locked button.
std::optional<Count> count_small_graph(const Puzzle& all_lit);

}  // namespace xorboard::lights
