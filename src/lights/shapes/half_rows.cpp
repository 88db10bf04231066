#include "lights/shapes/half_rows.hpp"

#include <algorithm>

namespace xorboard::lights {
namespace {

/// The flat row and column of the button at this place, which may lie before the board.
std::pair<int, int> flat_place(int row, int col) {
  return {2 * row + ((row + col + 1) & 1), col >> 1};
}

/// The board's column of a flat row's first button.
std::uint64_t first_col(std::uint64_t flat_row) { return (flat_row / 2 + flat_row + 1) % 2; }

}  // namespace

std::optional<HalfRows> HalfRows::of(const AlternatingWiring& wiring, const Problem& problem) {
  const GridWiring& grid = wiring.grid;
  HalfRows halves;
  halves.flat_ = {{{}}, grid.wrap_rows, grid.wrap_cols};
  std::array<bool, 2> led{};
  for (const int kind : {0, 1}) {
    std::vector<Tap> taps = grid.taps;
    std::erase_if(taps, [&](const Tap& tap) { return !tap.serves(kind); });
    if (taps.empty()) return std::nullopt;
    std::ranges::sort(taps, {},
                      [&](const Tap& tap) { return flat_place(tap.row, kind + tap.col); });
    const Tap lead = taps.back();
    taps.pop_back();
    const int half = (kind + lead.row + lead.col + 1) & 1;
    if (lead.weight != 1 || ((lead.row | lead.col) & ~1) != 0 || std::exchange(led[half], true))
      return std::nullopt;
    halves.leads_[half] = lead;
    for (const int row : {half, half + 2}) {
      for (const Tap& tap : taps) {
        const auto [down, across] = flat_place(
            row / 2 + tap.row - lead.row, static_cast<int>(first_col(row)) + tap.col - lead.col);
        halves.flat_.taps.push_back({down - row, across, tap.weight, 1U << row});
      }
    }
  }
  std::ranges::sort(halves.flat_.taps, {},
                    [](const Tap& tap) { return std::pair(tap.row, tap.col); });
  // The leads of the last lights lie past the edge, unless it wraps.
  const auto& [first, second] = halves.leads_;
  halves.rows_ = problem.target.rows();
  halves.cols_ = problem.target.cols();
  halves.flat_rows_ = 2 * (halves.rows_ + (grid.wrap_rows ? 0 : first.row | second.row));
  halves.flat_cols_ = ceil_div(halves.cols_ + (grid.wrap_cols ? 0 : first.col | second.col), 2);
  return halves;
}

ValueGrid HalfRows::spread(const ValueGrid& cells, const Leads& leads, unsigned gaps,
                           Job& job) const {
  ValueGrid flat(flat_rows_, flat_cols_, cells.modulus(), cells.get(0));
  for (std::uint64_t row = 0; row < flat_rows_; ++row) {
    const Tap& lead = leads[row % 2];
    const std::uint64_t from_row = moved(row / 2, -lead.row, rows_, flat_.wrap_rows);
    // Where the cells are all alike, only a row's ends can differ from them.
    const bool ends = !cells.drawn() && from_row < rows_ && flat_cols_ > 1;
    for (std::uint64_t col = 0; col < flat_cols_; col += ends ? flat_cols_ - 1 : 1) {
      job.poll_at(row * flat_cols_ + col);
      const std::uint64_t from_col =
          moved(2 * col + first_col(row), -lead.col, cols_, flat_.wrap_cols);
      const bool inside = from_row < rows_ && from_col < cols_;
      flat.set(row * flat_cols_ + col, inside ? cells.get(from_row * cols_ + from_col) : gaps);
    }
  }
  return flat;
}

Problem HalfRows::flattened(const Problem& problem, Job::Reservation& memory) const {
  const ValueGrid& target = problem.target;
  memory.add(
      3 * ValueGrid::bytes_for(flat_rows_, flat_cols_, 2) +
          (target.drawn() ? ValueGrid::bytes_for(flat_rows_, flat_cols_, target.modulus()) : 0),
      "the board");
  Job& job = memory.job();
  // The chase reads no target where there is no light, so a uniform one can stay so.
  return {flat_, std::move(spread(ValueGrid(problem.no_light), leads_, 1, job).bits()),
          std::move(spread(ValueGrid(problem.no_button), {}, 1, job).bits()),
          target.drawn() ? spread(target, leads_, 0, job)
                         : ValueGrid(flat_rows_, flat_cols_, target.modulus(), target.get(0)),
          problem.same};
}

ValueGrid HalfRows::restored(const ValueGrid& flat) const {
  ValueGrid cells(rows_, cols_, flat.modulus());
  for (std::uint64_t row = 0; row < 2 * rows_; ++row) {
    for (std::uint64_t col = first_col(row); col < cols_; col += 2)
      cells.set(row / 2 * cols_ + col, flat.get(row * flat_cols_ + col / 2));
  }
  return cells;
}

}  // namespace xorboard::lights
