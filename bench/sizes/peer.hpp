// The nullity of the classic board, by NTL.
#pragma once

#include <NTL/GF2X.h>

#include <array>
#include <cstdint>

namespace xorboard::bench {

/// F_k and F_(k+1) at x + `constant`, by doubling.
inline std::array<NTL::GF2X, 2> ntl_fibonacci(std::uint64_t k, bool constant) {
  if (k == 0) return {NTL::GF2X(0), NTL::GF2X(1)};
  const auto half = ntl_fibonacci(k / 2, constant);
  const NTL::GF2X square = NTL::sqr(half[k % 2]);
  const NTL::GF2X even = constant ? (square << 1) + square : square << 1;
  const NTL::GF2X odd = NTL::sqr(half[0] + half[1]);
  return k % 2 == 0 ? std::array{even, odd} : std::array{odd, even};
}

/// Sutner, 2000.
inline long ntl_nullity(std::uint64_t side) {
  return NTL::deg(NTL::GCD(ntl_fibonacci(side, false)[1], ntl_fibonacci(side, true)[1]));
}

/// A ring of 2k cells gives x·F_k twice, and one of 2k + 1 gives g = F_k + F_(k+1) and x·g.
inline long ntl_torus_nullity(std::uint64_t side) {
  const auto polynomials = [&](bool constant) {
    const auto [low, high] = ntl_fibonacci(side / 2, constant);
    const NTL::GF2X x = (NTL::GF2X(1) << 1) + (constant ? 1 : 0);
    return side % 2 == 0 ? std::array{x * low, x * low} : std::array{low + high, x * (low + high)};
  };
  long nullity = 0;
  for (const NTL::GF2X& p : polynomials(false)) {
    for (const NTL::GF2X& q : polynomials(true)) nullity += NTL::deg(NTL::GCD(p, q));
  }
  return nullity;
}

}  // namespace xorboard::bench
