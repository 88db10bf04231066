#include "lights/chase/grid_layout.hpp"

#include <algorithm>
#include <numeric>

namespace xorboard::lights {

GridLayout::GridLayout(const Problem& problem)
    : rows(problem.target.rows()), cols(problem.target.cols()) {
  const auto& grid = grid_of(problem.wiring);
  wrap_rows = grid.wrap_rows;
  wrap_cols = grid.wrap_cols;
  taps.reserve(grid.taps.size());
  for (const Tap& tap : grid.taps) {
    const bool lands =
        (wrap_rows || std::abs(tap.row) < rows) && (wrap_cols || std::abs(tap.col) < cols);
    if (lands) taps.push_back(tap);
  }
  lead = taps.empty() ? Tap{0, 0, 0} : taps.back();
  forces = std::gcd(lead.weight, problem.modulus()) == 1;

  std::int64_t leftmost = 0;
  std::int64_t rightmost = 0;
  std::int64_t lead_row_reach = 0;
  if (!taps.empty()) height = lead.row - taps.front().row + 1;
  for (Tap& tap : taps) {
    tap.row -= lead.row;
    tap.col -= lead.col;
    leftmost = std::min<std::int64_t>(leftmost, tap.col);
    rightmost = std::max<std::int64_t>(rightmost, tap.col);
    if (tap.row == 0) lead_row_reach = std::max<std::int64_t>(lead_row_reach, -tap.col);
    // The button must be written before it is read, and read before the ring comes round. The
    // lead's own row has no tap to its right, but the ring comes round for those to its left too.
    lag = std::max<std::int64_t>(
        lag, tap.col > 0 ? ceil_div(tap.col, -tap.row) : ceil_div(-tap.col, height + tap.row));
  }
  // Where the board wraps, lights wait until all their buttons but the lead are known.
  first_light_row = wrap_rows ? height - 1 : lead.row;
  first_light_col = wrap_cols ? lead_row_reach : lead.col;
  left = std::min<std::int64_t>(0, first_light_col + leftmost);
  right = cols + std::max<std::int64_t>(0, first_light_col + rightmost);
}

double GridLayout::unknowns() const {
  const double front = static_cast<double>(height - 1 + saved_rows()) * static_cast<double>(cols);
  if (!forces) return front + static_cast<double>(cols);
  const double top = static_cast<double>(std::min(rows, std::abs(first_light_row))) * cols;
  const double side = static_cast<double>(std::abs(first_light_col)) * static_cast<double>(rows);
  return std::min(top + side, std::max(front, top));
}

}  // namespace xorboard::lights
