#include "lights/answers/effect.hpp"

#include <algorithm>
#include <type_traits>
#include <vector>

#include "lights/cross/line_sums.hpp"

namespace xorboard::lights {
namespace {

/// Calls `add(weight, first light in the row, first button's index, length)` for each stretch of a
/// row of lights that a tap joins to a stretch of the row of buttons at `start`.
template <class Add>
void add_stretches(std::uint64_t start, Tap tap, std::uint64_t cols, bool wraps, Add add) {
  if (wraps) {
    const std::uint64_t shift = moved(0, tap.col, cols, true);
    add(tap.weight, 0, start + shift, cols - shift);
    add(tap.weight, cols - shift, start, shift);
  } else if (const std::uint64_t shift = std::abs(tap.col); shift < cols) {
    add(tap.weight, tap.col < 0 ? shift : 0, start + (tap.col < 0 ? 0 : shift), cols - shift);
  }
}

template <class Add>
void for_each_stretch(const GridWiring& grid, std::uint64_t row, std::uint64_t rows,
                      std::uint64_t cols, Add add) {
  for (const Tap& tap : grid.taps) {
    const std::uint64_t from_row = moved(row, tap.row, rows, grid.wrap_rows);
    if (from_row < rows) add_stretches(from_row * cols, tap, cols, grid.wrap_cols, add);
  }
}

template <class Add>
void for_each_stretch(const SolidWiring& solid, std::uint64_t row, std::uint64_t rows,
                      std::uint64_t cols, Add add) {
  for (const auto& tap : solid.taps) {
    const std::uint64_t from_row = solid.row_reached(row, tap);
    if (from_row < rows) add_stretches(from_row * cols, {0, tap[2]}, cols, solid.wraps[2], add);
  }
}

template <class Grid>
BitGrid binary_grid_effect(const Grid& grid, const BitGrid& presses, Job& job) {
  const std::uint64_t rows = presses.rows();
  const std::uint64_t cols = presses.cols();
  if constexpr (std::is_same_v<Grid, GridWiring>) {
    if (cols < 64 && rows > 64)  // long rows fill their words
      return binary_grid_effect(transposed(grid), presses.transposed(), job).transposed();
  }
  BitGrid result(rows, cols);
  std::vector<Word> sum(words_for(cols));
  for (std::uint64_t row = 0; row < rows; ++row) {
    if (row % 256 == 255) job.report("checking", static_cast<double>(row) / rows);
    std::fill(sum.begin(), sum.end(), 0);
    for_each_stretch(grid, row, rows, cols, [&](unsigned, auto light, auto button, auto length) {
      xor_bits(sum.data(), light, presses.words(), button, length);
    });
    result.write_row(row, sum.data());
  }
  return result;
}

template <class Grid>
ValueGrid grid_effect(const Grid& grid, const ValueGrid& presses, Job& job) {
  if (!presses.drawn()) {
    ValueGrid drawn = presses;
    drawn.draw();
    return grid_effect(grid, drawn, job);
  }
  if (presses.binary()) return ValueGrid(binary_grid_effect(grid, presses.bits(), job));
  const std::uint64_t rows = presses.rows();
  const std::uint64_t cols = presses.cols();
  ValueGrid result(rows, cols, presses.modulus());
  std::vector<std::uint32_t> sum(cols);
  for (std::uint64_t row = 0; row < rows; ++row) {
    if (row % 256 == 255) job.report("checking", static_cast<double>(row) / rows);
    std::fill(sum.begin(), sum.end(), 0);
    for_each_stretch(grid, row, rows, cols, [&](auto weight, auto light, auto button, auto length) {
      const std::uint8_t* from = presses.bytes() + button;
      for (std::size_t i = 0; i < length; ++i) sum[light + i] += weight * from[i];
    });
    std::transform(sum.begin(), sum.end(), result.draw_bytes() + row * cols,
                   [&](std::uint32_t value) { return value % presses.modulus(); });
  }
  return result;
}

ValueGrid cross_effect(const ValueGrid& presses, Job& job) {
  const LineSums sums = line_sums(presses, job);
  ValueGrid result = outer_sum(sums, presses.modulus(), job);
  result.add(presses, presses.modulus() - 1);  // the pressed cell is in both sums
  return result;
}

ValueGrid alternating_effect(const AlternatingWiring& cells, const ValueGrid& presses, Job& job) {
  const std::uint64_t cols = presses.cols();
  ValueGrid result(presses.rows(), cols, presses.modulus());
  for (std::uint64_t light = 0; light < result.cells(); ++light) {
    job.poll_at(light);
    unsigned sum = 0;
    for_each_button(cells, light / cols, light % cols, presses.rows(), cols,
                    [&](auto row, auto col, unsigned weight) {
                      sum += weight * presses.get(row * cols + col);
                    });
    result.set(light, sum % result.modulus());
  }
  return result;
}

ValueGrid sparse_effect(const SparseRows& by_light, const ValueGrid& presses, ValueGrid blank) {
  for (std::size_t light = 0; light < by_light.rows(); ++light) {
    std::uint64_t sum = 0;
    for (const Link link : by_light.row(light)) sum += link.weight * presses.get(link.index);
    blank.set(light, sum % blank.modulus());
  }
  return blank;
}

}  // namespace

ValueGrid effect(const Problem& problem, const ValueGrid& presses, Job& job) {
  ValueGrid blank(problem.target.rows(), problem.target.cols(), problem.modulus());
  if (presses.is_zero()) return blank;
  return match(
      problem.wiring, [&](const GridWiring& grid) { return grid_effect(grid, presses, job); },
      [&](const CrossWiring&) { return cross_effect(presses, job); },
      [&](const AlternatingWiring& cells) { return alternating_effect(cells, presses, job); },
      [&](const SolidWiring& solid) { return grid_effect(solid, presses, job); },
      [&](const SparseWiring& sparse) { return sparse_effect(*sparse, presses, blank); });
}

ValueGrid on_lights(const Problem& problem, ValueGrid values) {
  if (problem.same) {
    std::uint64_t light = 0;
    while (problem.no_light.get(light)) ++light;
    values.add(ValueGrid(values.rows(), values.cols(), values.modulus(), values.get(light)),
               values.modulus() - 1);
  }
  values.clear(problem.no_light);
  return values;
}

bool meets_goal(const Problem& problem, ValueGrid change) {
  change.add(problem.target, problem.modulus() - 1);
  return on_lights(problem, std::move(change)).is_zero();
}

}  // namespace xorboard::lights
