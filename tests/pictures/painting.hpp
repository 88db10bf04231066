// Pictures of boards, painted for the tests.
#pragma once

#include <cmath>
#include <vector>

#include "io/boards.hpp"

namespace xorboard::test {

inline Color mixed(Color from, Color to, double share) {
  Color color = 0;
  for (const int shift : {16, 8, 0}) {
    const double level = std::lerp(from >> shift & 255, to >> shift & 255, share);
    color |= static_cast<Color>(std::lround(level)) << shift;
  }
  return color;
}

/// A rectangle with round corners, by its middle.
struct Shape {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
  double radius = 0;

  /// Negative inside.
  [[nodiscard]] double distance(double to_x, double to_y) const {
    const double across = std::abs(to_x - x) - width / 2 + radius;
    const double down = std::abs(to_y - y) - height / 2 + radius;
    const double corner =
        across > 0 && down > 0 ? std::sqrt(across * across + down * down) : std::max(across, down);
    return corner - radius;
  }
  [[nodiscard]] Shape inset(double by) const {
    return {x, y, width - 2 * by, height - 2 * by, std::max(0.0, radius - by)};
  }
};

struct Painting {
  Painting(std::uint32_t wide, std::uint32_t high, Color color)
      : width(wide), height(high), rgba(std::size_t{4} * wide * high) {
    fill({0, 0, wide, high}, color);
  }

  [[nodiscard]] Color at(std::size_t x, std::size_t y) const {
    const std::uint8_t* pixel = &rgba[4 * (y * width + x)];
    return pixel[0] << 16 | pixel[1] << 8 | pixel[2];
  }

  void set(std::size_t x, std::size_t y, Color color, std::uint8_t alpha = 255) {
    std::uint8_t* pixel = &rgba.at(4 * (y * width + x));
    for (const int shift : {16, 8, 0}) *pixel++ = static_cast<std::uint8_t>(color >> shift);
    *pixel = alpha;
  }

  void fill(const Crop& area, Color color, std::uint8_t alpha = 255) {
    for (std::uint64_t y = area.y; y < area.y + area.height; ++y) {
      for (std::uint64_t x = area.x; x < area.x + area.width; ++x) set(x, y, color, alpha);
    }
  }

  /// From `top` down to `bottom`, with an edge that fades over `blur` pixels.
  void draw(const Shape& shape, Color top, Color bottom, double blur = 1) {
    const auto within = [](double place, double most) { return std::clamp(place, 0.0, most); };
    const Shape outer = shape.inset(-blur);
    for (std::size_t y = within(outer.y - outer.height / 2, height);
         y < within(outer.y + outer.height / 2, height); ++y) {
      const Color color = mixed(top, bottom, within((y - shape.y) / shape.height + 0.5, 1));
      for (std::size_t x = within(outer.x - outer.width / 2, width);
           x < within(outer.x + outer.width / 2, width); ++x) {
        const double share = 0.5 - shape.distance(x + 0.5, y + 0.5) / blur;
        if (share > 0) set(x, y, share >= 1 ? color : mixed(at(x, y), color, share));
      }
    }
  }
  void draw(const Shape& shape, Color color) { draw(shape, color, color); }

  /// By linear interpolation.
  [[nodiscard]] Painting scaled(double scale) const {
    Painting other((width - 1) * scale, (height - 1) * scale, 0);
    for (std::size_t y = 0; y < other.height; ++y) {
      for (std::size_t x = 0; x < other.width; ++x) {
        const auto left = static_cast<std::size_t>(x / scale);
        const auto top = static_cast<std::size_t>(y / scale);
        const auto line = [&](std::size_t row) {
          return mixed(at(left, row), at(left + 1, row), x / scale - left);
        };
        other.set(x, y, mixed(line(top), line(top + 1), y / scale - top));
      }
    }
    return other;
  }

  void add_noise(Random& random, int most) {
    for (std::size_t i = 0; i < rgba.size(); ++i) {
      if (i % 4 != 3)
        rgba[i] = std::clamp(rgba[i] + static_cast<int>(random.below(most + 1)) - most / 2, 0, 255);
    }
  }

  [[nodiscard]] Pixels pixels() const { return {width, height, rgba}; }

  std::uint32_t width;
  std::uint32_t height;
  std::vector<std::uint8_t> rgba;
};

inline void paint_board(Painting& painting, const Board& board, const std::vector<Color>& colors,
                        std::uint32_t side, std::uint32_t left, std::uint32_t top) {
  const std::uint32_t line = side / 12;
  for (std::uint64_t row = 0; row < board.rows(); ++row) {
    for (std::uint64_t col = 0; col < board.cols(); ++col) {
      painting.fill(
          {left + col * side + line, top + row * side + line, side - 2 * line, side - 2 * line},
          colors.at(board.get(row, col)));
    }
  }
}

/// Square cells of `side` pixels inside a margin, with lines of that ground where there is room.
inline Painting painted(const Board& board, const std::vector<Color>& colors,
                        std::uint32_t side = 24, std::uint32_t margin = 0,
                        Color ground = 0x606060) {
  Painting painting(board.cols() * side + 2 * margin, board.rows() * side + 2 * margin, ground);
  paint_board(painting, board, colors, side, margin, margin);
  return painting;
}

}  // namespace xorboard::test
