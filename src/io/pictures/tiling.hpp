#pragma once

#include <cstdint>
#include <vector>

#include "io/pictures/canvas.hpp"
#include "xorboard/support/tiles.hpp"

namespace xorboard::io {

/// Where the cells of a board lie in a picture. The circle that fits a cell is `unit` wide.
struct Tiling {
  Tile tile = Tile::kSquare;
  std::uint64_t rows = 0;
  std::uint64_t cols = 0;
  std::uint64_t face = 0;  ///< the side of a cube's faces, which stand a little apart; or 0
  double unit = 1;

  [[nodiscard]] double width() const;
  [[nodiscard]] double height() const;
  /// The pixels of a cell in a drawing, for a tiling whose unit is still 1.
  [[nodiscard]] int cell_side() const;
  /// From the top of one row to that of the next, and to its own bottom.
  [[nodiscard]] double row_pitch() const;
  [[nodiscard]] double row_height() const;

  [[nodiscard]] Spot middle(std::uint64_t row, std::uint64_t col) const;
  /// The cell, made smaller so that it stands `gap` from its neighbours.
  [[nodiscard]] std::vector<Spot> corners(std::uint64_t row, std::uint64_t col, double gap) const;
  /// The middle of a small number that is clear of a disc on the cell.
  [[nodiscard]] Spot beside_disc(std::uint64_t row, std::uint64_t col) const;
};

}  // namespace xorboard::io
