#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "io/boards/settings.hpp"
#include "io/syntax/headings.hpp"

namespace xorboard::io {

/// Where a board's rows came from.
enum class RowKind {
  kLines,   ///< may have labels
  kJoined,  ///< by `/` or `|`, or in one pair of brackets
  kQuoted,  ///< strings, in which every space is meant
  kNested,  ///< lists in a list, in which a lone number is one cell
};

/// Reads rows that are a table, cells side by side, or a shape drawn with spaces.
ParsedBoard read_rows(Page& page, Table table, RowKind kind, const ReadSettings& how);

/// The board, if the spaces in `rows` are cells. Nothing if they only part or indent the cells.
std::optional<ParsedBoard> read_drawing(Page& page, std::span<const std::string_view> rows,
                                        RowKind kind, const ReadSettings& how);

/// What the cells of a board with the row `sample` can look like.
Vocabulary cells_like(std::string_view sample, const ReadSettings& how);

}  // namespace xorboard::io
