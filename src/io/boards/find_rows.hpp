#pragma once

#include <optional>
#include <string_view>

#include "io/text/page.hpp"
#include "xorboard/read.hpp"

namespace xorboard::io {

/// Reads `text`, a part of a page, as one board in any form but a picture. Notes stay with the
/// page.
ParsedBoard read_board_text(Page& page, std::string_view text, const ReadOptions& how);

/// Whether `line` could only be a whole board: rows joined by `/`, a size, and the like.
bool is_whole_board(std::string_view line);

/// Whether `text` starts like a game ID of Flip, or a link to one.
bool is_flip_id(std::string_view text);
ParsedBoard read_flip_id(Page& page, std::string_view id);

}  // namespace xorboard::io
