#pragma once

#include <xorboard/lights.hpp>

#include "framework/output.hpp"

namespace xorboard::cli {

/// Whether the board is small enough to be drawn in a terminal.
bool fits_terminal(const Puzzle& puzzle);

/// For a person: the board with its presses marked, and their list; or the lights of the proof.
void draw_solution(const Puzzle& puzzle, const Solution& solution, bool colour, Output& out);

/// Draws `cells` in the puzzle's shape, if standard output is a terminal and rows of digits would
/// hide that shape. Gives whether it did.
bool draw_shape(const Puzzle& puzzle, const Board& cells, Output& out);

/// Writes `cells` as a picture in the puzzle's shape, or in any other format as a board.
void write_cells(const Puzzle& puzzle, const Board& cells, Format format, Output& out,
                 const Options& options);

}  // namespace xorboard::cli
