// The rules that polynomials answer: those of two states, within 3×3 cells, that are their own
// mirror image both ways. With x adding a cell's left and right neighbours, and y those above and
// below, each is A(x) + C(x)·y for two polynomials of degree 1 or less.
#pragma once

#include <cstdint>
#include <optional>

#include "algebra/poly.hpp"
#include "lights/problem.hpp"

namespace xorboard::lights {

struct MirrorRule {
  Word own_row = 0;    ///< A, as bits
  Word next_rows = 0;  ///< C

  /// Whether it is a polynomial in x times one in y. If not, it says that y = A(x) / C(x).
  [[nodiscard]] bool separable() const {
    return own_row == 0 || next_rows == 0 || own_row == next_rows;
  }
  [[nodiscard]] MirrorRule transposed() const {
    return {(own_row & 1) | (next_rows & 1) << 1, own_row >> 1 | (next_rows & 2)};
  }
  bool operator==(const MirrorRule&) const = default;
};

struct Side {
  std::uint64_t length = 0;
  bool wraps = false;
};

/// A board with every light and every button.
struct MirrorBoard {
  MirrorRule rule;
  Side across;  ///< along a row, where x acts
  Side down;

  static std::optional<MirrorBoard> of(const Problem& problem);
};

/// C^(k−1)·F_k(A/C) and C^k·F_(k+1)(A/C), where F_0 = 0, F_1 = 1 and F_(k+1) = x·F_k + F_(k−1).
/// They are reduced by `modulus` unless it is null.
PolyPair fibonacci(std::uint64_t k, const Poly& a, Word c, PolyModulus* modulus, Job& job);

}  // namespace xorboard::lights
