#include "xorboard/count.hpp"

#include <fmt/format.h>

#include "xorboard/error.hpp"

namespace xorboard {

std::uint64_t residue(const Count& count, std::uint64_t modulus) {
  if (modulus == 0) throw InputError("the modulus must be at least 1");
  Exponent product = (count.solvable ? 1 : 0) % modulus;
  for (const Factor& factor : count.factors) {
    Exponent square = factor.prime % modulus;
    for (Exponent rest = factor.exponent; rest != 0; rest /= 2) {
      if (rest % 2 != 0) product = product * square % modulus;
      square = square * square % modulus;
    }
  }
  return static_cast<std::uint64_t>(product);
}

std::string factored(const Count& count) {
  if (count.factors.empty()) return count.solvable ? "1" : "0";
  std::string text;
  for (const Factor& factor : count.factors) {
    text += fmt::format("{}{}^{}", text.empty() ? "" : " * ", factor.prime, factor.exponent);
  }
  return text;
}

std::string decimal(Exponent number) { return fmt::format("{}", number); }

}  // namespace xorboard
