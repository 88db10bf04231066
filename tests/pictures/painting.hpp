// Pictures of boards, painted for the tests.
#pragma once

#include <vector>

#include "io/boards.hpp"

namespace xorboard::test {

struct Painting {
  Painting(std::uint32_t wide, std::uint32_t high, Color color)
      : width(wide), height(high), rgba(std::size_t{4} * wide * high) {
    fill({0, 0, wide, high}, color);
  }

  void fill(const Crop& area, Color color, std::uint8_t alpha = 255) {
    for (std::uint64_t y = area.y; y < area.y + area.height; ++y) {
      for (std::uint64_t x = area.x; x < area.x + area.width; ++x) {
        std::uint8_t* pixel = &rgba.at(4 * (y * width + x));
        for (const int shift : {16, 8, 0}) *pixel++ = static_cast<std::uint8_t>(color >> shift);
        *pixel = alpha;
      }
    }
  }

  [[nodiscard]] Pixels pixels() const { return {width, height, rgba}; }

  std::uint32_t width;
  std::uint32_t height;
  std::vector<std::uint8_t> rgba;
};

/// Square cells of `side` pixels inside a grey margin, with grey lines where there is room.
inline Painting painted(const Board& board, const std::vector<Color>& colors,
                        std::uint32_t side = 24, std::uint32_t margin = 0) {
  Painting painting(board.cols() * side + 2 * margin, board.rows() * side + 2 * margin, 0x808080);
  const std::uint32_t line = side / 12;
  for (std::uint64_t row = 0; row < board.rows(); ++row) {
    for (std::uint64_t col = 0; col < board.cols(); ++col) {
      painting.fill({margin + col * side + line, margin + row * side + line, side - 2 * line,
                     side - 2 * line},
                    colors.at(board.get(row, col)));
    }
  }
  return painting;
}

}  // namespace xorboard::test
