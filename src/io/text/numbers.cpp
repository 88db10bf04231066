#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "base/characters.hpp"
#include "xorboard/board.hpp"
#include "xorboard/count.hpp"
#include "xorboard/error.hpp"
#include "xorboard/text.hpp"

namespace xorboard {
namespace {

/// Every larger number is held as this one.
constexpr Exponent kTooLarge = Exponent{1} << 64;

/// Digits, with single underscores between them.
std::optional<Exponent> parse_digits(std::string_view text) {
  if (text.empty() || !io::is_digit(text.back())) return std::nullopt;
  Exponent value = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (io::is_digit(text[i])) {
      value = std::min(kTooLarge, value * 10 + (text[i] - '0'));
    } else if (text[i] != '_' || i == 0 || text[i - 1] == '_') {
      return std::nullopt;
    }
  }
  return value;
}

Exponent scale(Exponent value, Exponent base, Exponent exponent) {
  for (unsigned i = 0; i < std::min<Exponent>(exponent, 65); ++i) {
    value = value == kTooLarge && base > 0 ? kTooLarge : std::min(kTooLarge, value * base);
  }
  return value;
}

/// "2.5" with an exponent of 3, or a `plain` "2.0".
std::optional<Exponent> parse_scientific(std::string_view mantissa, Exponent exponent,
                                         bool plain = false) {
  const std::size_t point = mantissa.find('.');
  std::string digits(mantissa.substr(0, point));
  if (point != io::kNowhere) {
    std::string_view fraction = mantissa.substr(point + 1);
    if (!io::all_digits(digits) || !io::all_digits(fraction)) return std::nullopt;
    if (fraction.size() == 3 && plain) return std::nullopt;  // 1.000 may be a thousand
    while (fraction.ends_with('0')) fraction.remove_suffix(1);
    if (fraction.size() > exponent) return std::nullopt;
    exponent -= fraction.size();
    digits += fraction;
  }
  const auto value = parse_digits(digits);
  if (!value) return std::nullopt;
  return scale(*value, 10, exponent);
}

std::optional<Exponent> parse_wide(std::string_view text) {
  text = io::trim(text);
  const std::size_t mark = text.find_first_of("eE^");
  if (mark == io::kNowhere) return parse_scientific(text, 0, true);
  std::string_view tail = text.substr(mark + 1);
  if (tail.starts_with('+')) tail.remove_prefix(1);
  const auto exponent = parse_digits(tail);
  if (!exponent) return std::nullopt;
  if (text[mark] != '^') return parse_scientific(text.substr(0, mark), *exponent);
  const auto base = parse_digits(text.substr(0, mark));
  if (!base) return std::nullopt;
  return scale(1, *base, *exponent);
}

}  // namespace

std::optional<std::uint64_t> parse_number(std::string_view text) {
  const auto value = parse_wide(text);
  if (!value) return std::nullopt;
  if (*value == kTooLarge) {
    throw LimitError(fmt::format("the number {} is past the limit of 2^64 - 1", quote(text)));
  }
  return static_cast<std::uint64_t>(*value);
}

std::optional<Size> parse_size(std::string_view text) {
  constexpr std::string_view kTimes = "×";
  const std::size_t mark = std::min(text.find_first_of("xX*"), text.find(kTimes));
  if (mark == io::kNowhere) return std::nullopt;
  const std::size_t after = mark + (text[mark] == kTimes[0] ? kTimes.size() : 1);
  const auto rows = parse_wide(text.substr(0, mark));
  const auto cols = parse_wide(text.substr(after));
  if (!rows || !cols) return std::nullopt;
  if (std::min(*rows, *cols) == 0) {
    throw InputError(fmt::format("the size {} has a side of 0; sides start at 1", quote(text)));
  }
  if (std::max(*rows, *cols) > kMaxSide) {
    throw LimitError(fmt::format("the size {} has a side past the limit of 10^18", quote(text)));
  }
  return Size{static_cast<std::uint64_t>(*rows), static_cast<std::uint64_t>(*cols)};
}

}  // namespace xorboard
