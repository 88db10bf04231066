#pragma once

#include <optional>
#include <string_view>

#include "io/boards/settings.hpp"

namespace xorboard::io {

/// The value that `marks`, a list as in ReadSettings, gives to `cell`.
std::optional<unsigned> listed_value(std::string_view marks, std::string_view cell);

/// Whether digits on a board are marks too, and no longer values.
bool has_digit_marks(std::string_view marks);

/// Throws InputError for options that no text could meet, such as marks that are alike.
void check(const ReadSettings& how);

/// Whether `field` stands for one cell and not for a row, though it may be several characters.
bool is_one_cell(std::string_view field, const ReadSettings& how);

/// Whether `text` holds nothing but listed marks, holes and separators.
bool is_all_marks(std::string_view text, std::string_view marks);

}  // namespace xorboard::io
