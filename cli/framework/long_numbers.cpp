#include "framework/long_numbers.hpp"

#include <fmt/format.h>
#include <gmp.h>

#include <cstdlib>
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
  if (memory == nullptr) end_now("out of memory for the number's decimal digits", kPastLimit);
  return memory;
}

}  // namespace

void prepare_long_decimal(double digits, std::string_view what, std::string_view advice,
                          const Options& options) {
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

}  // namespace xorboard::cli
