#include "lights/shapes_twin.hpp"

#include <array>
#include <cstdlib>
#include <string_view>

namespace xorboard::test {
namespace {

/// Moves along a side, and gives false on leaving it.
bool step(int& place, int by, int side, bool wraps) {
  place += by;
  if (wraps) place = (place + side) % side;
  return place >= 0 && place < side;
}

bool wraps_rows(Wrap wrap) { return wrap != Wrap::kNone && wrap != Wrap::kHorizontal; }
bool wraps_cols(Wrap wrap) { return wrap != Wrap::kNone && wrap != Wrap::kVertical; }

const Board& weights_of(const Puzzle& puzzle) { return std::get<Stencil>(puzzle.rule).weights; }

}  // namespace

Effects solid_effects(const Puzzle& puzzle) {
  const int layers = puzzle.layers.value_or(1);
  const int rows = puzzle.board.rows() / layers;
  const int cols = puzzle.board.cols();
  const bool king = weights_of(puzzle).get(0, 0) == 1;
  const bool self = weights_of(puzzle).get(1, 1) == 1;
  Effects effects(layers * rows * cols);
  for (int button = 0; button < layers * rows * cols; ++button) {
    for (const int up : {-1, 0, 1}) {
      for (const int down : {-1, 0, 1}) {
        for (const int right : {-1, 0, 1}) {
          const int far = std::abs(up) + std::abs(down) + std::abs(right);
          int layer = button / cols / rows;
          int row = button / cols % rows;
          int col = button % cols;
          if ((far == 0 ? self : far == 1 || king) &&
              step(layer, up, layers, puzzle.wrap == Wrap::kAll) &&
              step(row, down, rows, wraps_rows(puzzle.wrap)) &&
              step(col, right, cols, wraps_cols(puzzle.wrap)))
            ++effects[button][(layer * rows + row) * cols + col];
        }
      }
    }
  }
  return effects;
}

Effects triangle_effects(const Puzzle& puzzle) {
  const int rows = puzzle.board.rows();
  const int cols = puzzle.board.cols();
  Effects effects(rows * cols);
  for (int button = 0; button < rows * cols; ++button) {
    const int base = (button / cols + button % cols) % 2 == 0 ? 1 : -1;
    for (const auto& [down, right] : {std::pair{0, 0}, {0, -1}, {0, 1}, {base, 0}}) {
      int row = button / cols;
      int col = button % cols;
      if (step(row, down, rows, wraps_rows(puzzle.wrap)) &&
          step(col, right, cols, wraps_cols(puzzle.wrap)))
        ++effects[button][row * cols + col];
    }
  }
  return effects;
}

/// The net is glued by hand: along each seam, the i-th cell of one side meets the i-th of the
/// other.
Effects cube_effects(const Puzzle& puzzle) {
  const int n = puzzle.board.rows() / 3;
  const int last = n - 1;
  const auto cell = [&](char face, int row, int col) {
    const int place = std::string_view("_U__LFRB_D__").find(face);
    return (place / 4 * n + row) * 4 * n + place % 4 * n + col;
  };
  Effects effects(12 * n * n);
  const auto join = [&](int a, int b) { ++effects[a][b], ++effects[b][a]; };
  for (const char face : std::string_view("ULFRBD")) {
    for (int i = 0; i < n * n; ++i) {
      const int here = cell(face, i / n, i % n);
      effects[here][here] = weights_of(puzzle).get(1, 1);
      if (i % n < last) join(here, here + 1);
      if (i / n < last) join(here, here + 4 * n);
    }
  }
  for (int i = 0; i < n; ++i) {
    for (const char* pair : {"LF", "FR", "RB", "BL"})
      join(cell(pair[0], i, last), cell(pair[1], i, 0));
    join(cell('U', last, i), cell('F', 0, i));
    join(cell('U', i, 0), cell('L', 0, i));
    join(cell('U', i, last), cell('R', 0, last - i));
    join(cell('U', 0, i), cell('B', 0, last - i));
    join(cell('D', 0, i), cell('F', last, i));
    join(cell('D', i, 0), cell('L', last, last - i));
    join(cell('D', i, last), cell('R', last, i));
    join(cell('D', last, i), cell('B', last, last - i));
  }
  return effects;
}

}  // namespace xorboard::test
