// Bands of rows on a strip: what doubling and sweeps both work on.
#pragma once

#include <cstdint>

#include "algebra/forms.hpp"
#include "lights/method.hpp"

namespace xorboard::lights {

/// A stencil on rows of one width. A front is the `span()` rows of buttons that lights on both
/// sides of a cut can see: `above` of them before the cut, and `below` after it.
struct Strip {
  Strip(GridWiring grid, std::uint64_t cols, unsigned states);

  [[nodiscard]] std::size_t span() const { return above + below; }
  /// The cells of a front, before it is known to fit in memory and after.
  [[nodiscard]] double front_size() const { return static_cast<double>(width) * span(); }
  [[nodiscard]] std::size_t front() const { return span() * width; }

  /// Rough nanoseconds to spend `checks` in `unknowns`, and rewrite `others` forms.
  [[nodiscard]] double spending_cost(double checks, double unknowns, double others) const;

  GridWiring wiring;
  std::uint64_t width;
  PrimePower modulus;
  std::size_t above = 0;
  std::size_t below = 1;
};

/// Some buttons of a band, over all the ways to meet its lights.
struct Band {
  Forms forms;
  Tally tally;  ///< of those ways

  /// Keeps the ways that make every check 0.
  void spend(Forms checks, Job& job);
};

/// Copies `count` forms, moving their unknowns up by `first_lane`. Other unknowns stay as they are.
void copy_forms(Forms& to, std::size_t to_row, const Forms& from, std::size_t from_row,
                std::size_t count, std::size_t first_lane = 0);

/// Takes `count` forms of `from` from those of `to`, which has the same unknowns.
void subtract_forms(Forms& to, std::size_t to_row, const Forms& from, std::size_t from_row,
                    std::size_t count);

}  // namespace xorboard::lights
