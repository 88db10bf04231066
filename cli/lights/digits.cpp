#include "lights/digits.hpp"

#include <fmt/core.h>
#include <gmpxx.h>

#include <cmath>
#include <cstdlib>
#include <xorboard/answers.hpp>
#include <xorboard/error.hpp>
#include <xorboard/info.hpp>

#include "framework/command.hpp"
#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

constexpr double kMostDigits = 1e8;
/// The text twice, the number, and the scratch space of GMP.
constexpr double kBytesPerDigit = 6;

/// GMP allows no way out of a failed allocation but to end the program.
void* or_end(void* memory) {
  if (memory == nullptr)
    end_now("out of memory for the count's digits; use --factored or --mod", kPastLimit);
  return memory;
}

}  // namespace

void write_decimal(const Count& count, const Options& options, Output& out) {
  if (const auto small = decimal(count)) return out.line(*small);
  double digits = 0;
  for (const Factor& factor : count.factors) {
    digits += static_cast<double>(factor.exponent) * std::log10(factor.prime);
  }
  const auto memory =
      static_cast<double>(options.memory_limit != 0 ? options.memory_limit : info().memory_limit);
  if (digits > kMostDigits || digits * kBytesPerDigit > memory) {
    throw LimitError(
        fmt::format("the count is {}, which has {:.3g} digits, past {}; use --factored or --mod",
                    factored(count), digits,
                    digits > kMostDigits ? "the limit of 10^8" : "what --memory-limit allows"));
  }
  mp_set_memory_functions(
      [](std::size_t bytes) { return or_end(std::malloc(bytes)); },
      [](void* old, std::size_t, std::size_t bytes) { return or_end(std::realloc(old, bytes)); },
      nullptr);
  mpz_class number = 1;
  for (const Factor& factor : count.factors) {
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), factor.prime, static_cast<unsigned long>(factor.exponent));
    number *= power;
  }
  out.line(number.get_str());
}

}  // namespace xorboard::cli
