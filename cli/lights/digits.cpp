#include "lights/digits.hpp"

#include <gmpxx.h>

#include <cmath>
#include <xorboard/answers.hpp>

#include "framework/long_numbers.hpp"

namespace xorboard::cli {

void write_decimal(const Count& count, const Options& options, Output& out) {
  if (const auto small = decimal(count)) return out.line(*small);
  double digits = 0;
  for (const Factor& factor : count.factors) {
    digits += static_cast<double>(factor.exponent) * std::log10(factor.prime);
  }
  prepare_long_decimal(digits, "the count, " + factored(count) + ",", "use --factored or --mod",
                       options);
  mpz_class number = 1;
  for (const Factor& factor : count.factors) {
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), factor.prime, static_cast<unsigned long>(factor.exponent));
    number *= power;
  }
  out.line(number.get_str());
}

}  // namespace xorboard::cli
