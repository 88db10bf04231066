// The one grammar of numbers:
//   numeral := sign? digits? (point digits?)? ('e' sign? digits)?  |  digits '^' '+'? digits
// A point is `.` or `,`, and single underscores may part digits. Each reader of numbers scans a
// numeral here, and refuses the forms that would be in doubt where it stands.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/characters.hpp"
#include "xorboard/count.hpp"
#include "xorboard/text.hpp"

namespace xorboard::io {

/// Each `char` is 0 where the numeral lacks that part.
struct Numeral {
  char sign = 0;
  std::string_view whole;
  char point = 0;
  std::string_view fraction;
  char mark = 0;              ///< 'e' or '^'
  std::int64_t exponent = 0;  ///< capped at ±2^62
};

std::optional<Numeral> scan_numeral(std::string_view text);

/// A whole number as people type it: with no sign, and any point a `.` between digits. "1.000"
/// may mean a thousand, and is refused.
std::optional<Numeral> scan_typed_number(std::string_view text);

/// Whether `text` is how a spreadsheet shortens a long number, as in "1.23457E+19".
bool may_be_rounded(std::string_view text);

/// The value of `text`, if that is from 1 to 18 digits and nothing else, as most numbers are.
inline std::optional<std::uint64_t> short_value(std::string_view text) {
  std::uint64_t value = 0;
  for (const char c : text) {
    if (!is_digit(c)) return std::nullopt;
    value = 10 * value + (c - '0');
  }
  return text.empty() || text.size() > 18 ? std::nullopt : std::optional(value);
}

/// `capped_value` gives this for every larger number.
inline constexpr Exponent kPastAWord = Exponent{1} << 64;

/// Without its sign. Nothing if it is not whole.
std::optional<Exponent> capped_value(const Numeral& numeral);

/// The parts of "3x4", "1..5×7" or "2*2*2": three at most, unless `most` allows more.
std::vector<std::string_view> split_sides(std::string_view text, std::size_t most = 3);

/// Reads "3x4x5" as its layers, and the size of the board that has them one below another.
/// Throws as `parse_size` does.
std::optional<std::pair<std::uint64_t, Size>> parse_solid_size(std::string_view text);

/// A number from 0 up that need not be whole, or "inf".
std::optional<double> parse_real(std::string_view text);

}  // namespace xorboard::io
