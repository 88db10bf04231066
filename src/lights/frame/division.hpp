// Long division of the box by the stencil, a row at a time. It is a chase with no unknowns.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "algebra/pade/poly_rows.hpp"
#include "lights/frame/curve.hpp"
#include "lights/patterns/value_grid.hpp"

namespace xorboard::lights {

/// Some rows of the box, or some columns, as a column of polynomials along them.
struct Lines {
  std::vector<std::uint64_t> places;
  PolyRows polys;
};

/// The sum of some lines across and some lines down.
using Strips = std::array<Lines, 2>;

/// What is divided: `lights` on the board, each plus `raised`, and `strips` in the box.
struct Dividend {
  const ValueGrid& lights;
  unsigned raised = 0;
  Strips strips;
};

/// Gives the remainder, and draws the quotient in `presses` unless that is null.
Strips divide_box(const Dividend& dividend, const StencilPoly& stencil, ValueGrid* presses,
                  Job& job);

}  // namespace xorboard::lights
