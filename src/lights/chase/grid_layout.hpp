#pragma once

#include <cstdint>
#include <vector>

#include "lights/problem.hpp"

namespace xorboard::lights {

/// The geometry of a chase down a grid. A light forces its *lead*, the last of its buttons in
/// reading order, so a *position* stands for a button and for the light that it is the lead of;
/// either may be missing. Wrapping adds positions past the edge, whose buttons are copies.
struct GridLayout {
  explicit GridLayout(const Problem& problem);

  std::int64_t rows, cols;
  bool wrap_rows, wrap_cols;
  std::vector<Tap> taps;  ///< measured from the lead, which is the last of them
  Tap lead;               ///< measured from the light
  bool forces;            ///< whether the lead's weight has an inverse

  std::int64_t height = 1;  ///< the rows that a light reads: the window is a ring of that many
  /// The first position with a light, in each direction.
  std::int64_t first_light_row, first_light_col;
  /// The columns that a row of the window holds, from `left` to before `right`.
  std::int64_t left, right;
  /// How far each row must lag behind the one above, for the rows to advance side by side.
  std::int64_t lag = 0;

  /// With `wrap_rows`, the first rows are kept, to serve again after the last.
  [[nodiscard]] std::int64_t saved_rows() const {
    return wrap_rows ? std::min(rows, height - 1) : 0;
  }
  [[nodiscard]] double slots() const {
    return 1 + static_cast<double>(height + saved_rows()) * static_cast<double>(right - left);
  }
  /// Whether it has no wrapping, and a plan of all its rows is small beside its square of unknowns.
  [[nodiscard]] bool suits_one_stage() const {
    return !wrap_rows && !wrap_cols && cols < 1 << 22 && rows <= 16 * cols + 1000;
  }
  /// About how many unknowns are alive at once, on a plain board.
  [[nodiscard]] double unknowns() const;
};

}  // namespace xorboard::lights
