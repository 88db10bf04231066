// A factored count as a number. `to_string` of a Natural writes all decimal digits.
#include "xorboard/count.hpp"

#include <fmt/format.h>

#include <cmath>

#include "algebra/natural_math.hpp"
#include "xorboard/support/long_numbers.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

/// A decimal digit holds fewer than 3.33 bits.
constexpr double kMostShortBits = 3.33 * kMaxJsonDigits;

/// `Number` holds the product of two residues.
template <class Number>
Number residue_as(const Count& count, const Number& modulus) {
  if (modulus == Number(0)) throw InputError(about("mod") + "the modulus must be at least 1");
  Number product = Number(count.solvable ? 1 : 0) % modulus;
  for (const Factor& factor : count.factors) {
    Number square = Number(factor.prime) % modulus;
    for (Exponent rest = factor.exponent; rest != 0; rest /= 2) {
      if (rest % 2 != 0) product = product * square % modulus;
      square = square * square % modulus;
    }
  }
  return product;
}

}  // namespace

std::uint64_t residue(const Count& count, std::uint64_t modulus) {
  return static_cast<std::uint64_t>(residue_as<DoubleWord>(count, modulus));
}

Natural long_residue(const Count& count, const Natural& modulus) {
  constexpr std::uint64_t kWidestModulus = 4096;  // the time grows with its square
  if (modulus.bit_width() > kWidestModulus) {
    throw LimitError(mention("mod") + " is past the limit of 2^4096");
  }
  return modulus.bit_width() > 64 ? residue_as(count, modulus) : residue(count, low_word(modulus));
}

double bits_in(const Count& count) {
  double bits = 0;
  for (const Factor& factor : count.factors) {
    bits += static_cast<double>(factor.exponent) * std::log2(factor.prime);
  }
  return bits;
}

std::string factored(const Count& count) {
  if (count.factors.empty()) return count.solvable ? "1" : "0";
  std::string text;
  for (const Factor& factor : count.factors) {
    text +=
        fmt::format("{}{}^{}", text.empty() ? "" : " * ", factor.prime, decimal(factor.exponent));
  }
  return text;
}

std::string decimal(Exponent number) { return to_string(natural_of(number)); }

std::optional<std::string> short_decimal(const Natural& number) {
  if (static_cast<double>(number.bit_width()) > kMostShortBits) return std::nullopt;
  std::string text = to_string(number);
  if (text.size() > kMaxJsonDigits) return std::nullopt;
  return text;
}

std::optional<std::string> decimal(const Count& count) {
  if (bits_in(count) > kMostShortBits) return std::nullopt;
  Natural number = count.solvable ? 1 : 0;
  for (const Factor& factor : count.factors) {
    number = number * power(factor.prime, static_cast<std::uint64_t>(factor.exponent));
  }
  return short_decimal(number);
}

}  // namespace xorboard
