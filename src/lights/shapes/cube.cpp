#include "lights/shapes/cube.hpp"

#include <algorithm>
#include <vector>

#include "base/job.hpp"
#include "lights/wiring.hpp"
#include "xorboard/puzzle.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::lights {
namespace {

std::int64_t dot(const Point& a, const Point& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

Point shifted_by(const Point& from, const Point& way, std::int64_t times) {
  return {from[0] + times * way[0], from[1] + times * way[1], from[2] + times * way[2]};
}

}  // namespace

/// Its place in the net, and where its outside, its rows and its columns point.
struct CubeNet::Face {
  std::int64_t row, col;
  Point out, right, down;
};

const std::array<CubeNet::Face, 6> CubeNet::kFaces = {{
    {0, 1, {0, -1, 0}, {1, 0, 0}, {0, 0, 1}},   // U
    {1, 0, {-1, 0, 0}, {0, 0, 1}, {0, 1, 0}},   // L
    {1, 1, {0, 0, 1}, {1, 0, 0}, {0, 1, 0}},    // F
    {1, 2, {1, 0, 0}, {0, 0, -1}, {0, 1, 0}},   // R
    {1, 3, {0, 0, -1}, {-1, 0, 0}, {0, 1, 0}},  // B
    {2, 1, {0, 1, 0}, {1, 0, 0}, {0, 0, -1}},   // D
}};

const CubeNet::Face* CubeNet::face_of(std::uint64_t cell) const {
  const std::int64_t row = static_cast<std::int64_t>(cell) / (4 * side_) / side_;
  const std::int64_t col = static_cast<std::int64_t>(cell) / side_ % 4;
  const auto face = std::ranges::find_if(
      kFaces, [&](const Face& each) { return each.row == row && each.col == col; });
  return face == kFaces.end() ? nullptr : &*face;
}

std::optional<Point> CubeNet::point(std::uint64_t cell) const {
  const Face* face = face_of(cell);
  if (face == nullptr) return std::nullopt;
  const std::int64_t row = static_cast<std::int64_t>(cell) / (4 * side_) % side_;
  const std::int64_t col = static_cast<std::int64_t>(cell) % side_;
  const Point middle = shifted_by({}, face->out, side_);
  return shifted_by(shifted_by(middle, face->down, 2 * row + 1 - side_), face->right,
                    2 * col + 1 - side_);
}

std::uint64_t CubeNet::cell_at(const Point& point) const {
  const Face& face = *std::ranges::find_if(
      kFaces, [&](const Face& each) { return dot(point, each.out) == side_; });
  const auto place = [&](const Point& way) { return (dot(point, way) + side_ - 1) / 2; };
  return (face.row * side_ + place(face.down)) * 4 * side_ + face.col * side_ + place(face.right);
}

std::array<std::uint64_t, 4> CubeNet::neighbours(std::uint64_t cell) const {
  const Face& face = *face_of(cell);
  const Point here = point(cell).value_or(Point{});
  const auto towards = [&](const Point& way, std::int64_t sign) {
    if (sign * dot(here, way) + 1 < side_) return cell_at(shifted_by(here, way, 2 * sign));
    // Half a cell to the edge, and half a cell down the next face.
    return cell_at(shifted_by(shifted_by(here, way, sign), face.out, -1));
  };
  return {towards(face.down, -1), towards(face.right, -1), towards(face.right, 1),
          towards(face.down, 1)};
}

}  // namespace xorboard::lights

xorboard::Board xorboard::cube_net(std::uint64_t side, const Options& options) {
  if (side == 0) throw InputError(about("board") + "a cube's side starts at 1");
  Job job(options);
  const double cells = 12 * static_cast<double>(side) * static_cast<double>(side);
  const auto memory =
      job.reserve(lights::SparseRows::bytes_for(cells, cells, 5 * cells), "this cube");
  Board net(3 * side, 4 * side, 1);
  std::vector<std::int16_t> lid(4 * side, kHole);
  std::fill_n(lid.begin() + static_cast<std::ptrdiff_t>(side), side, 1);
  for (std::uint64_t row = 0; row < side; ++row) {
    job.poll();
    net.write(row * lid.size(), lid.size(), lid.data());
    net.write((2 * side + row) * lid.size(), lid.size(), lid.data());
  }
  return net;
}
