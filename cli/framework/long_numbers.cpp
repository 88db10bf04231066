#include "framework/long_numbers.hpp"

#include <fmt/format.h>
#include <gmpxx.h>

#include <cmath>
#include <cstdlib>
#include <xorboard/answers.hpp>
#include <xorboard/info.hpp>
#include <xorboard/support/long_numbers.hpp>

#include "framework/command.hpp"
#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

constexpr double kBitsForGmp = 4096;
constexpr double kMostDigits = 1e8;
/// The text twice, the number, and the scratch space of GMP.
constexpr double kBytesPerDigit = 6;

/// GMP allows no way out of a failed allocation but to end the program.
void* or_end(void* memory) {
  if (memory == nullptr) end_now("out of memory for the number's decimal digits", kPastLimit);
  return memory;
}

/// Call before GMP makes a number of so many `bits`.
void prepare(double bits, std::string_view what, std::string_view advice, const Options& options) {
  const double digits = bits * std::log10(2);
  const auto memory =
      static_cast<double>(options.memory_limit != 0 ? options.memory_limit : info().memory_limit);
  if (digits > kMostDigits || digits * kBytesPerDigit > memory) {
    throw LimitError(fmt::format(
        "{} has {:.3g} digits, past {}; {}", what, digits,
        digits > kMostDigits ? "the limit of 10^8" : "what --memory-limit allows", advice));
  }
  mp_set_memory_functions(
      [](std::size_t bytes) { return or_end(std::malloc(bytes)); },
      [](void* old, std::size_t, std::size_t bytes) { return or_end(std::realloc(old, bytes)); },
      nullptr);
}

}  // namespace

std::string digits(const Count& count, const Options& options) {
  if (bits_in(count) < kBitsForGmp) return decimal(count).value_or("");
  prepare(bits_in(count), "the count, " + factored(count) + ",", "use --factored or --mod",
          options);
  mpz_class number = 1;
  for (const Factor& factor : count.factors) {
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), factor.prime, static_cast<unsigned long>(factor.exponent));
    number *= power;
  }
  return number.get_str();
}

std::string digits(const Natural& number, const Options& options) {
  const auto bits = static_cast<double>(number.bit_width());
  if (bits < kBitsForGmp) return to_string(number);
  prepare(bits, "the number", "--json gives the rest of the answer without it", options);
  const auto words = number.words();
  mpz_class value;
  mpz_import(value.get_mpz_t(), words.size(), -1, sizeof(words[0]), 0, 0, words.data());
  return value.get_str();
}

std::optional<Count> count_from_digits(std::string_view digits) {
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
    return std::nullopt;
  }
  mpz_class rest(std::string(digits), 10);
  Count count{.solvable = rest != 0};
  // A divisor that is no prime has lost its factors by its turn.
  for (unsigned divisor = 2; rest > 1; ++divisor) {
    if (divisor > 256) return std::nullopt;
    const mp_bitcnt_t times =
        mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), mpz_class(divisor).get_mpz_t());
    if (times > 0) count.factors.push_back({divisor, times});
  }
  return count;
}

}  // namespace xorboard::cli
