// Boards as JSON, Python, NumPy, C, MATLAB and the like write them.
#pragma once

#include <string_view>

#include "io/text/page.hpp"
#include "xorboard/read.hpp"

namespace xorboard::io {

/// Whether the board in `text` is in brackets that open on its first line.
bool starts_brackets(std::string_view text);

ParsedBoard read_brackets(Page& page, std::string_view text, const ReadOptions& how);

}  // namespace xorboard::io
