#include "io/text/numeral.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>
#include <limits>

#include "base/characters.hpp"

namespace xorboard::io {
namespace {

char take_one_of(std::string_view& text, std::string_view characters) {
  if (text.empty() || !holds(characters, text[0])) return 0;
  const char taken = to_lower(text[0]);
  text.remove_prefix(1);
  return taken;
}

std::string_view take_digits(std::string_view& text) {
  const auto digit_at = [&](std::size_t at) { return at < text.size() && is_digit(text[at]); };
  std::size_t end = 0;
  while (digit_at(end) || (end > 0 && digit_at(end + 1) && text[end] == '_')) ++end;
  const std::string_view digits = text.substr(0, end);
  text.remove_prefix(end);
  return digits;
}

/// `value` with `digits` written after it.
Exponent extended(Exponent value, std::string_view digits) {
  for (const char c : digits) {
    if (c != '_') value = std::min(kPastAWord, value * 10 + (c - '0'));
  }
  return value;
}

/// value × base^exponent. After 65 factors it is 0, 1, as it was, or past a word.
Exponent scaled(Exponent value, Exponent base, std::int64_t exponent) {
  for (std::int64_t i = 0; i < std::min<std::int64_t>(exponent, 65); ++i) {
    value = value == kPastAWord && base > 0 ? kPastAWord : std::min(kPastAWord, value * base);
  }
  return value;
}

}  // namespace

std::optional<Numeral> scan_numeral(std::string_view text) {
  if (all_digits(text)) return Numeral{.whole = text};
  Numeral numeral;
  numeral.sign = take_one_of(text, "+-");
  numeral.whole = take_digits(text);
  numeral.point = take_one_of(text, ".,");
  if (numeral.point != 0) numeral.fraction = take_digits(text);
  if (numeral.whole.empty() && numeral.fraction.empty()) return std::nullopt;
  numeral.mark = take_one_of(text, numeral.sign == 0 && numeral.point == 0 ? "eE^" : "eE");
  if (numeral.mark != 0) {
    const bool below = take_one_of(text, numeral.mark == '^' ? "+" : "+-") == '-';
    const std::string_view digits = take_digits(text);
    if (digits.empty()) return std::nullopt;
    const auto size = static_cast<std::int64_t>(std::min(extended(0, digits), Exponent{1} << 62));
    numeral.exponent = below ? -size : size;
  }
  if (!text.empty() || holds(numeral.fraction, '_')) return std::nullopt;
  return numeral;
}

std::optional<Numeral> scan_typed_number(std::string_view text) {
  const std::optional<Numeral> numeral = scan_numeral(trim(text));
  if (!numeral || numeral->sign != 0 || numeral->exponent < 0) return std::nullopt;
  if (numeral->point == 0) return numeral;
  const bool may_be_thousands = numeral->mark == 0 && numeral->fraction.size() == 3;
  const bool plain = numeral->point == '.' && all_digits(numeral->whole) &&
                     all_digits(numeral->fraction) && !may_be_thousands;
  return plain ? numeral : std::nullopt;
}

bool may_be_rounded(std::string_view text) {
  constexpr std::int64_t kLongestKeptWhole = 10;
  const std::optional<Numeral> numeral = holds(text, '+') ? scan_numeral(text) : std::nullopt;
  return numeral && numeral->exponent >
                        std::max<std::int64_t>(kLongestKeptWhole, std::ssize(numeral->fraction));
}

std::optional<Exponent> capped_value(const Numeral& numeral) {
  if (const auto plain = short_value(numeral.whole);
      plain && numeral.mark == 0 && numeral.point == 0)
    return *plain;
  if (numeral.mark == '^') return scaled(1, extended(0, numeral.whole), numeral.exponent);
  std::string_view whole = numeral.whole;
  std::string_view fraction = numeral.fraction;
  while (fraction.ends_with('0')) fraction.remove_suffix(1);
  std::int64_t exponent = numeral.exponent - static_cast<std::int64_t>(fraction.size());
  for (; exponent < 0 && fraction.empty() && whole.ends_with('0'); ++exponent) {
    whole.remove_suffix(1);
  }
  const Exponent digits = extended(extended(0, whole), fraction);
  if (exponent < 0 && digits != 0) return std::nullopt;
  return scaled(digits, 10, exponent);
}

std::vector<std::string_view> split_sides(std::string_view text, std::size_t most) {
  constexpr std::string_view kTimes = "×";
  std::vector<std::string_view> sides;
  while (sides.size() + 1 < most) {
    const std::size_t mark = std::min(text.find_first_of("xX*"), text.find(kTimes));
    if (mark == kNowhere) break;
    sides.push_back(text.substr(0, mark));
    text.remove_prefix(mark + (text[mark] == kTimes[0] ? kTimes.size() : 1));
  }
  sides.push_back(text);
  return sides;
}

std::optional<double> parse_real(std::string_view text) {
  text = trim(text);
  if (same_ignoring_case(text, "inf") || same_ignoring_case(text, "infinity")) {
    return std::numeric_limits<double>::infinity();
  }
  const std::optional<Numeral> numeral = scan_numeral(text);
  if (!numeral || numeral->point == ',') return std::nullopt;
  const bool power = numeral->mark == '^';
  // Without a point, what strtod reads does not depend on the locale.
  std::string digits = fmt::format(
      "{}{}e{}", numeral->whole, numeral->fraction,
      power ? 0 : numeral->exponent - static_cast<std::int64_t>(numeral->fraction.size()));
  std::erase(digits, '_');
  const double value = std::strtod(digits.c_str(), nullptr);
  if (numeral->sign == '-' && value != 0) return std::nullopt;
  return power ? std::pow(value, numeral->exponent) : value;
}

}  // namespace xorboard::io
