#include <fmt/format.h>

#include <cmath>

#include "algebra/natural_math.hpp"
#include "base/characters.hpp"
#include "io/text/numeral.hpp"
#include "xorboard/coins_text.hpp"
#include "xorboard/error.hpp"
#include "xorboard/support/names.hpp"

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

Natural long_value(std::string_view text) {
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

Natural limited_power(const Natural& base, std::uint64_t exponent, std::string_view text) {
  const std::uint64_t top = base.bit_width() - 1;
  const double digits = top < 64 ? std::log10(low_word(base)) : std::log10(2) * (top + 1.0);
  const bool too_long = base == power_of_two(top)
                            ? static_cast<double>(top) * static_cast<double>(exponent) > kMostBits
                            : digits * static_cast<double>(exponent) > kMostDigits;
  if (too_long) refuse_length(text);
  return power(base, exponent);
}

}  // namespace

Natural parse_natural(std::string_view text) {
  text = io::trim(text);
  const auto numeral = io::scan_typed_number(text);
  const auto small = numeral ? capped_value(*numeral) : std::nullopt;
  if (!numeral || !small) throw InputError(quote(text) + " is not a whole number from 0 up");
  if (numeral->point != 0 && io::may_be_rounded(text))
    throw InputError(quote(text) + " may have been rounded; write all its digits");
  if (*small < io::kPastAWord) return static_cast<Word>(*small);
  if (numeral->mark == '^')
    return limited_power(long_value(numeral->whole), numeral->exponent, text);
  // The number is whole, so what the exponent leaves of the fraction is all 0s.
  const std::string_view fraction = numeral->fraction.substr(
      0, std::min<std::uint64_t>(numeral->exponent, numeral->fraction.size()));
  return long_value(std::string(numeral->whole).append(fraction)) *
         limited_power(10, numeral->exponent - fraction.size(), text);
}

}  // namespace xorboard
