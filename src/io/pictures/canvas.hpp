#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "io/pictures/font.hpp"
#include "io/pictures/png.hpp"

namespace xorboard::io {

struct Spot {
  double x = 0;
  double y = 0;
};

/// A small picture to draw on. What falls outside it is left out.
class Canvas {
 public:
  Canvas(int width, int height, Ink ground)
      : width_(width), height_(height), inks_(static_cast<std::size_t>(width) * height, ground) {}

  void fill(int left, int top, int width, int height, Ink ink);
  /// These two fill the pixels whose middles are inside. The corners are those of a convex shape.
  void polygon(std::span<const Spot> corners, Ink ink);
  void disc(Spot middle, double diameter, Ink ink);
  /// Each dot of the font is `scale` pixels wide.
  void text(int left, int top, std::string_view words, int scale, Ink ink);
  static int text_width(std::string_view words, int scale) {
    return (static_cast<int>(words.size()) * (kGlyphWidth + 1) - 1) * scale;
  }

  [[nodiscard]] const Ink* line(int y) const {
    return &inks_[static_cast<std::size_t>(y) * width_];
  }
  void write(std::span<const Colour> palette, const Sink& sink) const;

 private:
  int width_;
  int height_;
  std::vector<Ink> inks_;
};

}  // namespace xorboard::io
