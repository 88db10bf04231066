#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace xorboard::lights {

using Point = std::array<std::int64_t, 3>;

/// A cube's net, folded. The cube's middle is at 0, and a cell is 2 wide.
class CubeNet {
 public:
  explicit CubeNet(std::uint64_t side) : side_(static_cast<std::int64_t>(side)) {}

  /// The middle of a cell of the net. Nothing outside the faces.
  [[nodiscard]] std::optional<Point> point(std::uint64_t cell) const;
  /// The four cells beside one on a face.
  [[nodiscard]] std::array<std::uint64_t, 4> neighbours(std::uint64_t cell) const;

 private:
  struct Face;
  [[nodiscard]] const Face* face_of(std::uint64_t cell) const;
  [[nodiscard]] std::uint64_t cell_at(const Point& point) const;

  static const std::array<Face, 6> kFaces;
  std::int64_t side_;
};

}  // namespace xorboard::lights
