#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "io/boards/settings.hpp"
#include "io/syntax/json.hpp"

namespace xorboard::io {

/// Reads `text`, a part of a page, as one board in any form but a picture. Notes stay with the
/// page.
ParsedBoard read_board_text(Page& page, std::string_view text, const ReadSettings& how);

/// The cells of values in brackets, which are a board, its rows, or its cells. A board that does
/// not show its rows has one.
ParsedBoard read_values(Page& page, std::vector<Json> values, const ReadSettings& how);

/// A board that is a JSON string, which `plain_characters` has made plain text of.
ParsedBoard read_string(Page& page, std::string_view text, const ReadSettings& how);
std::string_view plain_characters(Page& page, const Json& scalar);
/// The decoder leaves the signs in JSON's strings as they are, since those may be names.
std::string_view plain_text(Page& page, std::string_view text);

/// Whether `line` could only be a whole board: rows joined by `/`, a size, and the like.
bool is_whole_board(std::string_view line);

/// The rows of `line`, which `/`, `|` or with `semicolons` a `;` may join.
void split_joined(Page& page, std::string_view line, bool semicolons,
                  std::vector<std::string_view>& rows);

/// The first row of `line`, if it has several.
std::string_view first_row(std::string_view line);

/// The numbers of a line such as "3 4", "3x4" or "3". A lone number gives both sides.
struct SizeLine {
  Size size;
  bool lone = false;
};
std::optional<SizeLine> size_line(std::string_view line);

/// Whether every value in `line` could be a cell.
bool could_be_cells(std::string_view line, const ReadSettings& how);

/// Whether `text` starts like a game ID of Flip, or a link to one.
bool is_flip_id(std::string_view text);
ParsedBoard read_flip_id(Page& page, std::string_view id);

}  // namespace xorboard::io
