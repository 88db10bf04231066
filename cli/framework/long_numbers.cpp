#include "framework/long_numbers.hpp"

#include <fmt/format.h>
#include <gmp.h>

#include <cmath>
#include <cstdlib>
#include <cstring>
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

/// Uses only what mini-gmp has too.
class Integer {
 public:
  Integer() { mpz_init(value_); }
  Integer(const Integer&) = delete;
  Integer& operator=(const Integer&) = delete;
  ~Integer() { mpz_clear(value_); }

  mpz_ptr get() { return value_; }

  [[nodiscard]] std::string digits() const {
    std::string text(mpz_sizeinbase(value_, 10) + 1, '\0');
    text.resize(std::strlen(mpz_get_str(text.data(), 10, value_)));
    return text;
  }

  /// Divides by `divisor` as often as that goes, and gives how often. Its square goes first, so
  /// that a million factors take forty divisions.
  std::uint64_t remove(mpz_srcptr divisor) {
    if (mpz_divisible_p(value_, divisor) == 0) return 0;
    Integer square;
    mpz_mul(square.get(), divisor, divisor);
    const std::uint64_t times = 2 * remove(square.get());
    if (mpz_divisible_p(value_, divisor) == 0) return times;
    mpz_divexact(value_, value_, divisor);
    return times + 1;
  }

 private:
  mpz_t value_;
};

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
  Integer number;
  mpz_set_ui(number.get(), 1);
  for (const Factor& factor : count.factors) {
    Integer power;
    mpz_ui_pow_ui(power.get(), factor.prime, static_cast<unsigned long>(factor.exponent));
    mpz_mul(number.get(), number.get(), power.get());
  }
  return number.digits();
}

std::string digits(const Natural& number, const Options& options) {
  const auto bits = static_cast<double>(number.bit_width());
  if (bits < kBitsForGmp) return to_string(number);
  prepare(bits, "the number", "--json gives the rest of the answer without it", options);
  const auto words = number.words();
  Integer value;
  mpz_import(value.get(), words.size(), -1, sizeof(words[0]), 0, 0, words.data());
  return value.digits();
}

std::optional<Count> count_from_digits(std::string_view digits) {
  if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos) {
    return std::nullopt;
  }
  Integer rest;
  mpz_set_str(rest.get(), std::string(digits).c_str(), 10);
  Count count{.solvable = mpz_sgn(rest.get()) != 0};
  // A divisor that is no prime has lost its factors by its turn.
  for (unsigned divisor = 2; mpz_cmp_ui(rest.get(), 1) > 0; ++divisor) {
    if (divisor > 256) return std::nullopt;
    Integer factor;
    mpz_set_ui(factor.get(), divisor);
    const std::uint64_t times = rest.remove(factor.get());
    if (times > 0) count.factors.push_back({divisor, times});
  }
  return count;
}

}  // namespace xorboard::cli
