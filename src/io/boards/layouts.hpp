// Cells whose shape comes from a size, and not from their rows.
#pragma once

#include <cstdint>
#include <string_view>

#include "io/boards/settings.hpp"
#include "io/text/page.hpp"

namespace xorboard::io {

/// How many cells `text` holds, if its rows and brackets mean nothing.
std::uint64_t count_cells(std::string_view text, const ReadSettings& how);

/// The cells on each line of `text`, if it has several lines and they all have as many; else 0.
std::uint64_t common_width(Page& page, std::string_view text, const ReadSettings& how);

/// The cells of `text`, as one row that is to be cut into boards of `size`. Throws InputError if
/// the lines of `text` are the rows of another shape.
ParsedBoard read_run(Page& page, std::string_view text, Size size, const ReadSettings& how);

/// A size's cells; past 2^64, the largest number there is.
std::uint64_t cells_in(Size size);
inline Size size_of(const Board& board) { return {board.rows(), board.cols()}; }

/// The cells of `board` from the one with index `first` on, as a board of `size`.
Board part_of(const Board& board, std::uint64_t first, Size size);

/// Gives a board of one row or one column the shape `size`, and refuses any other that differs.
/// `text` is where it stands.
void give_shape(Page& page, std::string_view text, Board& board, Size size);

/// Says that `size` does not fit so many cells.
Message misfit(Size size, std::uint64_t cells);

}  // namespace xorboard::io
