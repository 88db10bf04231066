// Every shape's cells are given points in space, such that its symmetries only exchange, reverse
// and shift the three coordinates. Hexagons and triangles lie along the plane x + y + z = 0.
#include "lights/shapes/symmetries.hpp"

#include <algorithm>
#include <numeric>

#include "lights/shapes/cube.hpp"
#include "xorboard/support/tiles.hpp"

namespace xorboard::lights {
namespace {

std::vector<Point> points_of(const Puzzle& puzzle, std::span<const std::uint64_t> cells) {
  const Tile tile = tile_of(puzzle);
  const auto height = static_cast<std::int64_t>(layer_rows(puzzle));
  const auto point = [&](std::uint64_t cell) -> Point {
    if (puzzle.wrap == Wrap::kCube) return CubeNet(height / 3).point(cell).value_or(Point{});
    const auto row = static_cast<std::int64_t>(cell / puzzle.board.cols());
    const auto col = static_cast<std::int64_t>(cell % puzzle.board.cols());
    if (tile == Tile::kHexagon) return {row, -col, col - row};
    // A triangle lies in one strip of each of the three directions.
    if (tile == Tile::kTriangle) return {-row, (col + row) >> 1, -((col - row + 1) >> 1)};
    return {row / height, row % height, col};
  };
  std::vector<Point> points(cells.size());
  std::ranges::transform(cells, points.begin(), point);
  return points;
}

/// Shifts the points so that each coordinate starts at 0, and gives where each ends.
Point bring_to_origin(std::vector<Point>& points) {
  Point extent{};
  for (std::size_t axis = 0; axis < extent.size(); ++axis) {
    const auto [low, high] =
        std::ranges::minmax(points, {}, [&](const Point& point) { return point[axis]; });
    for (Point& point : points) point[axis] -= low[axis];
    extent[axis] = high[axis] - low[axis];
  }
  return extent;
}

}  // namespace

std::vector<Permutation> shape_symmetries(const Puzzle& puzzle,
                                          std::span<const std::uint64_t> cells, Job& job) {
  if (cells.empty()) return {};
  auto memory = job.reserve(40.0 * static_cast<double>(cells.size()), "the board's symmetries");
  std::vector<Point> points = points_of(puzzle, cells);
  const Point extent = bring_to_origin(points);
  Permutation identity(cells.size());
  std::iota(identity.begin(), identity.end(), 0);
  const auto point_at = [&](std::uint64_t place) -> const Point& { return points[place]; };
  Permutation sorted = identity;
  std::ranges::sort(sorted, {}, point_at);

  std::vector<Permutation> all;
  std::array<unsigned, 3> axes = {0, 1, 2};
  const auto try_map = [&](unsigned reversed) {
    Permutation places;
    for (const Point& point : points) {
      job.poll_at(places.size());
      Point image;
      for (unsigned i = 0; i < 3; ++i)
        image[i] = (reversed >> i & 1) == 0 ? point[axes[i]] : extent[i] - point[axes[i]];
      const auto found = std::ranges::lower_bound(sorted, image, {}, point_at);
      if (found == sorted.end() || points[*found] != image) return;
      places.push_back(*found);
    }
    if (places == identity || std::ranges::find(all, places) != all.end()) return;
    memory.add(2.0 * sizeof(std::uint64_t) * places.size(), "the board's symmetries");
    all.push_back(std::move(places));
  };
  do {
    if (Point{extent[axes[0]], extent[axes[1]], extent[axes[2]]} != extent) continue;
    // Reversing the one layer of a flat board changes nothing.
    for (unsigned reversed = 0; reversed < 8; reversed += extent[0] == 0 ? 2 : 1) try_map(reversed);
  } while (std::ranges::next_permutation(axes).found);
  return all;
}

}  // namespace xorboard::lights
