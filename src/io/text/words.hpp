// What a single word can mean.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "xorboard/board.hpp"

namespace xorboard::io {

/// The value of "7", "7.0", "7,0", "7." or "7.000e+00". Values past 10^18 are all given as that.
std::optional<std::uint64_t> whole_value(std::string_view field);

/// The same for a number of either sign and any length, modulo `modulus`.
std::optional<unsigned> residue_of(std::string_view field, unsigned modulus);

/// Whether `field` starts with a minus sign and a digit.
bool is_negative(std::string_view field);

/// The cell that "on", "FALSE", "null" and the like stand for.
std::optional<Cell> word_value(std::string_view field);

/// Whether `field` is empty, or is what pandas or R write for an empty one.
bool is_missing(std::string_view field);

/// Whether `field` is what a spreadsheet shows for a failed formula, such as "#DIV/0!".
bool is_formula_error(std::string_view field);

/// Whether `text` has a letter of any script.
bool has_letters(std::string_view text);

/// Whether `text` has real words: three different letters or more, two of them absent from `marks`,
/// outside the words for cells.
bool has_prose(std::string_view text, std::string_view marks = {});

/// The bytes of the first character of UTF-8 `text`.
std::string_view first_character(std::string_view text);

}  // namespace xorboard::io
