// The flags that describe a lights puzzle.
#pragma once

#include <vector>
#include <xorboard/puzzle.hpp>

#include "framework/boards.hpp"

namespace xorboard::cli {

/// --rule, --states and --wrap: what holds for a grid of any size.
std::vector<Flag> grid_flags();

/// The puzzle that those three describe, without a board.
Puzzle read_grid_flags(Call& call, BoardReader& boards);

}  // namespace xorboard::cli
