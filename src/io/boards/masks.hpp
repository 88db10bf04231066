// Boards as numbers: bit masks, and lists of the lit cells.
#pragma once

#include <string_view>

#include "io/text/page.hpp"
#include "xorboard/read.hpp"

namespace xorboard::io {

/// Takes the next number off `text`, passing over punctuation and comments. Empty after the last.
std::string_view take_number(std::string_view& text);

/// Whether `word` starts with 0x or 0b, and has more than one digit.
bool is_mask(std::string_view word);

/// The board of `size` that the numbers in `text` stand for, by `how.from`.
Board read_numbers(Page& page, std::string_view text, Size size, const ReadOptions& how);

Message no_such_cell(std::uint64_t index, Size size, unsigned base);

/// Says that `how.from` needs a size.
Message size_wanted(const ReadOptions& how);

}  // namespace xorboard::io
