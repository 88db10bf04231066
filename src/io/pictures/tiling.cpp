#include "io/pictures/tiling.hpp"

#include <algorithm>
#include <numbers>

namespace xorboard::io {
namespace {

using std::numbers::sqrt3;

/// 1 for a triangle that points up, and else -1.
double upward(std::uint64_t row, std::uint64_t col) { return (row + col) % 2 == 0 ? 1 : -1; }

}  // namespace

double Tiling::width() const {
  const auto across = static_cast<double>(cols);
  if (tile == Tile::kTriangle) return unit * (across + 1) * sqrt3 / 2;
  return unit * (tile == Tile::kHexagon ? across + static_cast<double>(rows - 1) / 2 : across);
}

double Tiling::height() const { return static_cast<double>(rows - 1) * row_pitch() + row_height(); }

int Tiling::cell_side() const {
  constexpr double kPictureSide = 1024;
  constexpr int kLargestCell = 48;
  return std::clamp(static_cast<int>(kPictureSide / std::max(width(), height())), 1, kLargestCell);
}

double Tiling::row_pitch() const {
  return tile == Tile::kHexagon ? unit * sqrt3 / 2 : row_height();
}

double Tiling::row_height() const {
  return unit * (tile == Tile::kHexagon ? 2 / sqrt3 : tile == Tile::kTriangle ? 1.5 : 1);
}

Spot Tiling::middle(std::uint64_t row, std::uint64_t col) const {
  const double level = static_cast<double>(row) * row_pitch() + row_height() / 2;
  const auto across = static_cast<double>(col);
  if (tile == Tile::kTriangle)
    return {unit * (across + 1) * sqrt3 / 2, level + upward(row, col) * unit / 4};
  // Each row of hexagons lies half a cell to the left of the one above.
  const double slide = tile == Tile::kHexagon ? static_cast<double>(rows - 1 - row) / 2 : 0;
  return {unit * (across + 0.5 + slide), level};
}

std::vector<Spot> Tiling::corners(std::uint64_t row, std::uint64_t col, double gap) const {
  const auto [x, y] = middle(row, col);
  const double reach = (unit - gap) / 2;
  if (tile == Tile::kTriangle) {
    const double down = upward(row, col) * reach;
    return {{x, y - 2 * down}, {x + sqrt3 * reach, y + down}, {x - sqrt3 * reach, y + down}};
  }
  if (tile == Tile::kHexagon) {
    const double half = reach / sqrt3;
    return {{x, y - 2 * half}, {x + reach, y - half}, {x + reach, y + half},
            {x, y + 2 * half}, {x - reach, y + half}, {x - reach, y - half}};
  }
  const auto to_edge = [&](std::uint64_t place) {
    return face > 0 && place % face == 0 ? reach - unit / 16 : reach;
  };
  return {{x - to_edge(col), y - to_edge(row)},
          {x + to_edge(col + 1), y - to_edge(row)},
          {x + to_edge(col + 1), y + to_edge(row + 1)},
          {x - to_edge(col), y + to_edge(row + 1)}};
}

Spot Tiling::beside_disc(std::uint64_t row, std::uint64_t col) const {
  const auto [x, y] = middle(row, col);
  if (tile == Tile::kTriangle) return {x, y - upward(row, col) * 0.48 * unit};
  return tile == Tile::kHexagon ? Spot{x, y - 0.41 * unit} : Spot{x - 0.3 * unit, y - 0.31 * unit};
}

}  // namespace xorboard::io
