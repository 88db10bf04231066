// The integers modulo a number of states.
#pragma once

#include <vector>

namespace xorboard {

/// prime^power, at most 256.
struct PrimePower {
  unsigned prime = 2;
  unsigned power = 1;
  unsigned value = 2;

  /// How many factors `prime` a residue has; `power` for 0.
  [[nodiscard]] unsigned valuation(unsigned residue) const {
    unsigned factors = 0;
    for (; factors < power && residue % prime == 0; residue /= prime) ++factors;
    return factors;
  }
};

/// The prime powers whose product is `modulus`, by rising prime.
inline std::vector<PrimePower> prime_powers(unsigned modulus) {
  std::vector<PrimePower> parts;
  for (unsigned prime = 2; modulus > 1; ++prime) {
    PrimePower part{prime, 0, 1};
    for (; modulus % prime == 0; modulus /= prime)
      part = {prime, part.power + 1, part.value * prime};
    if (part.power > 0) parts.push_back(part);
  }
  return parts;
}

inline bool is_prime(unsigned number) {
  for (unsigned divisor = 2; divisor <= number / divisor; ++divisor) {
    if (number % divisor == 0) return false;
  }
  return number >= 2;
}

/// The least c with c × a = b modulo `modulus`, or `modulus` if there is none.
inline unsigned quotient(unsigned b, unsigned a, unsigned modulus) {
  unsigned c = 0;
  for (unsigned product = 0; c < modulus && product != b % modulus; ++c) {
    product = (product + a) % modulus;
  }
  return c;
}

inline unsigned negated(unsigned residue, unsigned modulus) {
  return residue == 0 ? 0 : modulus - residue;
}

}  // namespace xorboard
