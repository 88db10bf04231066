#include "impartial/arithmetic.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace xorboard::impartial {
namespace {

/// Pollard's rho: a walk modulo `n` comes round far sooner modulo a factor of it.
Word factor_of_composite(Word n) {
  for (Word shift = 1;; ++shift) {
    const auto step = [&](Word x) { return static_cast<Word>((DoubleWord{x} * x + shift) % n); };
    Word factor = 1;
    for (Word slow = 2, fast = 2; factor == 1;) {
      slow = step(slow);
      fast = step(step(fast));
      factor = std::gcd(std::max(slow, fast) - std::min(slow, fast), n);
    }
    if (factor != n) return factor;
  }
}

void add_large_factors(Word n, std::vector<Word>& factors) {
  if (is_prime_word(n)) return factors.push_back(n);
  const Word factor = factor_of_composite(n);
  add_large_factors(factor, factors);
  add_large_factors(n / factor, factors);
}

}  // namespace

// Newton's method, which falls to the root from any start above it. Below 2^52 a double is exact.
Word square_root(DoubleWord number) {
  if (number >> 52 == 0) return static_cast<Word>(std::sqrt(static_cast<double>(number)));
  auto root = static_cast<DoubleWord>(std::sqrt(static_cast<double>(number)) * (1 + 0x1p-40)) + 1;
  while (root > number / root) root = (root + number / root) / 2;
  return static_cast<Word>(root);
}

// Miller and Rabin's test, which is exact below 2^64 with the first twelve primes as bases.
bool is_prime_word(Word n) {
  constexpr std::array<Word, 12> kBases = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  if (n < 2) return false;
  for (const Word base : kBases) {
    if (n % base == 0) return n == base;
  }
  const auto times = [n](Word a, Word b) { return static_cast<Word>(DoubleWord{a} * b % n); };
  const int twos = std::countr_zero(n - 1);
  return std::all_of(kBases.begin(), kBases.end(), [&](Word base) {
    Word power = 1;
    for (Word rest = (n - 1) >> twos; rest != 0; rest /= 2, base = times(base, base)) {
      if (rest % 2 != 0) power = times(power, base);
    }
    if (power == 1) return true;
    for (int i = 1; i < twos && power != n - 1; ++i) power = times(power, power);
    return power == n - 1;
  });
}

std::vector<Word> prime_factors(Word n) {
  constexpr Word kMostTried = 2048;
  std::vector<Word> factors;
  Word p = 2;
  for (; p * p <= n && p < kMostTried; p += p == 2 ? 1 : 2) {
    for (; n % p == 0; n /= p) factors.push_back(p);
  }
  if (n > 1) p* p > n ? factors.push_back(n) : add_large_factors(n, factors);
  std::ranges::sort(factors);
  return factors;
}

}  // namespace xorboard::impartial
