#include <fmt/format.h>

#include <cmath>

#include "algebra/natural_math.hpp"
#include "base/characters.hpp"
#include "xorboard/coins_text.hpp"
#include "xorboard/error.hpp"

namespace xorboard {
namespace {

// Reading takes time in the square of the digits: a few seconds for this many.
constexpr double kMostDigits = 1e6;
constexpr double kMostBits = 1 << 30;

[[noreturn]] void refuse_length(std::string_view text) {
  throw LimitError(
      fmt::format("the number {} is past the limit of 10^6 digits, or 2^30 bits for a power of 2",
                  quote(text)));
}

/// Digits, with single underscores between them.
std::optional<Natural> parse_long_digits(std::string_view text) {
  if (text.empty() || text.front() == '_' || text.back() == '_' ||
      text.find("__") != io::kNowhere || text.find_first_not_of("0123456789_") != io::kNowhere) {
    return {};
  }
  if (text.size() - std::count(text.begin(), text.end(), '_') > kMostDigits) refuse_length(text);
  std::vector<Word> words;
  while (!text.empty()) {
    DoubleWord carry = 0;
    Word scale = 1;
    for (; !text.empty() && scale <= kMaxSide; text.remove_prefix(1)) {
      if (text[0] == '_') continue;
      carry = 10 * carry + (text[0] - '0');
      scale *= 10;
    }
    for (Word& word : words) {
      carry += DoubleWord{word} * scale;
      word = static_cast<Word>(carry);
      carry >>= 64;
    }
    if (carry != 0) words.push_back(static_cast<Word>(carry));
  }
  return Natural::from_words(std::move(words));
}

Natural power(const Natural& base, std::uint64_t exponent, std::string_view text) {
  if (base.bit_width() <= 1) return exponent == 0 ? 1 : base;
  const std::uint64_t top = base.bit_width() - 1;
  if (base == power_of_two(top)) {
    if (static_cast<double>(top) * static_cast<double>(exponent) > kMostBits) refuse_length(text);
    return power_of_two(top * exponent);
  }
  const double digits = top < 64 ? std::log10(low_word(base)) : std::log10(2) * (top + 1.0);
  if (digits * static_cast<double>(exponent) > kMostDigits) refuse_length(text);
  Natural result = 1;
  for (int bit = static_cast<int>(std::bit_width(exponent)); bit-- > 0;) {
    result = result * result * ((exponent >> bit & 1) != 0 ? base : 1);
  }
  return result;
}

std::optional<Natural> parse_any_form(std::string_view text) {
  const std::size_t mark = text.find_first_of("eE^");
  std::string_view head = text.substr(0, mark);
  std::uint64_t exponent = 0;
  if (mark != io::kNowhere) {
    const std::string_view tail =
        text.substr(mark + (text.substr(mark + 1).starts_with('+') ? 2 : 1));
    const auto given = parse_long_digits(tail);
    if (!given) return {};
    exponent = given->bit_width() > 64 ? UINT64_MAX : low_word(*given);
  }
  if (mark != io::kNowhere && text[mark] == '^') {
    const auto base = parse_long_digits(head);
    return base ? std::optional(power(*base, exponent, text)) : std::nullopt;
  }
  const bool point = io::holds(head, '.');
  std::string digits(io::take_until(head, '.'));
  if (point && !(io::all_digits(digits) && io::all_digits(head))) return {};
  while (head.ends_with('0')) head.remove_suffix(1);
  const auto mantissa = parse_long_digits(digits.append(head));
  if (!mantissa || head.size() > exponent) return {};
  return exponent == head.size() ? *mantissa : *mantissa * power(10, exponent - head.size(), text);
}

}  // namespace

Natural parse_natural(std::string_view text) {
  text = io::trim(text);
  if (text.size() < 20 && io::all_digits(text)) return parse_number(text).value_or(0);
  if (auto number = parse_any_form(text)) return std::move(*number);
  throw InputError(quote(text) + " is not a whole number from 0 up");
}

}  // namespace xorboard
