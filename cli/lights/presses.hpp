#pragma once

#include <xorboard/lights.hpp>
#include <xorboard/write.hpp>

#include "framework/output.hpp"

namespace xorboard::cli {

/// A press a line, or all on one line with "; " between them.
void write_sequence(const Puzzle& puzzle, const Solution& solution, bool one_line, Output& out);

/// As text, presses that have names are a line for each that is pressed.
void write_presses(const Puzzle& puzzle, const Solution& solution, Format format, Output& out,
                   const Options& options);

/// Throws InputError if they are negative or past 255, as only those of dials can be.
Board board_of_presses(const Solution& solution);

}  // namespace xorboard::cli
