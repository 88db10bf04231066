// The fields of a row, and what a single one can mean.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "xorboard/board.hpp"

namespace xorboard::io {

/// As a separator: any run of white space.
inline constexpr char kSpaces = ' ';
/// As a separator: the whole row is one field.
inline constexpr char kUnseparated = '\0';

/// Walks a row's fields, each without its quotes and the white space around it.
class Fields {
 public:
  Fields(std::string_view row, char separator) : rest_(row), separator_(separator) {}
  /// False after the last.
  bool next(std::string_view& field);

 private:
  std::string_view rest_;
  char separator_;
  bool ended_ = false;
};

std::string_view first_field(std::string_view row, char separator, std::uint64_t skipped = 0);

/// `text` without a pair of quotes around it, if it has no others.
std::string_view unquote(std::string_view text);

/// `row` without white space and separators at its ends.
std::string_view core_of(std::string_view row);

/// The separator that the rows use.
char choose_separator(std::span<const std::string_view> rows);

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

/// Whether `field` is a number or a word for a cell, or one of `.`, `_` and `?`.
bool is_value(std::string_view field);

/// The bytes of the first character of UTF-8 `text`.
std::string_view first_character(std::string_view text);

}  // namespace xorboard::io
