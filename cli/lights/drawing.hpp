#pragma once

#include <xorboard/support/question.hpp>

#include "framework/output.hpp"

namespace xorboard::cli {

/// Whether standard output is a terminal, and the board is small enough to be drawn there.
bool is_drawn(const Puzzle& puzzle);

/// For a person: the board with its presses marked, and their list; or the lights of the proof.
/// The lights are shown as `marks`, if there are any.
void draw_solution(const Puzzle& puzzle, const Solution& solution, std::string_view marks,
                   Output& out);

/// Draws `cells` in the puzzle's shape, if standard output is a terminal and rows of digits would
/// hide that shape. Gives whether it did.
bool draw_shape(const Puzzle& puzzle, const Board& cells, std::string_view marks, Output& out);

/// Writes `cells` as a picture in the puzzle's shape, or in any other format as a board, in the
/// question's marks.
void write_cells(const question::Question& question, const Board& cells, Format format,
                 Output& out);

}  // namespace xorboard::cli
