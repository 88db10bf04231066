// What the frame needs to know of a stencil, whatever the board's size.
#pragma once

#include <array>
#include <memory>
#include <optional>

#include "algebra/pade/poly_rows.hpp"
#include "algebra/pade/radix.hpp"
#include "lights/wiring.hpp"

namespace xorboard::lights {

/// Pairs of things go by these: X runs along a row, and Y down a column.
inline constexpr std::size_t kAcross = 0;
inline constexpr std::size_t kDown = 1;

/// The presses w(X, Y) change the lights S·w. Those lie in a *box*, which is larger than the board
/// by the degrees of S. The rest of the box is the *frame*.
struct StencilPoly {
  PolyRows rows;                       ///< row j is the coefficient of Y^j
  std::array<std::size_t, 2> degrees;  ///< neither is 0
  std::array<std::size_t, 2> margins;  ///< where the board begins in the box
};

/// The variable z of a direction is X, or X + 1/X where a mirror keeps the stencil.
struct Direction {
  /// For X in the base z, where there is a mirror.
  std::optional<Radix> mirror;
  /// For z in the base t.
  Radix radix;
  /// Row i has the coordinates of z^i·w^j modulo the stencil, for one j after another, where w is
  /// the other direction's variable. All have one factor in common, which does no harm.
  PolyRows products;
};

struct Curve {
  StencilPoly stencil;
  std::array<Direction, 2> directions;
  /// How many polynomials in t it takes to write a pattern modulo the stencil.
  std::size_t coordinates;
};

/// Null if the stencil has no separating function of modest degree. `prime` is at most 7. The
/// answers for the latest stencils are kept.
std::shared_ptr<const Curve> curve_of(const GridWiring& wiring, unsigned prime);

}  // namespace xorboard::lights
