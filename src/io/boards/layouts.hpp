// Cells that come in another layout than a board's rows: one run of them, or one that is drawn
// with spaces.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "io/text/page.hpp"
#include "xorboard/read.hpp"

namespace xorboard::io {

/// How many cells `text` holds, if its rows and brackets mean nothing.
std::uint64_t count_cells(std::string_view text, const ReadOptions& how);

/// Those cells, as one row.
ParsedBoard read_run(Page& page, std::string_view text, const ReadOptions& how);

/// A size's cells; past 2^64, the largest number there is.
std::uint64_t cells_in(Size size);

/// The cells of `board` from the one with index `first` on, as a board of `size`.
Board part_of(const Board& board, std::uint64_t first, Size size);

/// Says so if the lines of `text` look like rows, but not like those of `size`.
void note_other_rows(Page& page, std::string_view text, Size size, const ReadOptions& how);

/// Gives a board of one row or one column the shape `size`, and refuses any other that differs.
/// `text` is where it stands.
void give_shape(Page& page, std::string_view text, Board& board, Size size);

/// Says that `size` does not fit so many cells.
Message misfit(Size size, std::uint64_t cells);

/// The board, if spaces stand for some of the cells of `lines`.
std::optional<ParsedBoard> read_spaced(Page& page, Rows lines, const ReadOptions& how);

}  // namespace xorboard::io
