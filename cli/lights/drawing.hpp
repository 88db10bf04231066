#pragma once

#include <xorboard/lights.hpp>

#include "framework/output.hpp"

namespace xorboard::cli {

/// Whether the board is small enough to be drawn in a terminal.
bool fits_terminal(const Board& board);

/// For a person: the board with its presses marked, and their list; or the lights of the proof.
void draw_solution(const Puzzle& puzzle, const Solution& solution, bool colour, Output& out);

}  // namespace xorboard::cli
