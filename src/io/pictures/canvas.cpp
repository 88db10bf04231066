#include "io/pictures/canvas.hpp"

#include <algorithm>

namespace xorboard::io {

void Canvas::fill(int left, int top, int width, int height, Ink ink) {
  for (int y = std::max(top, 0); y < std::min(top + height, height_); ++y) {
    for (int x = std::max(left, 0); x < std::min(left + width, width_); ++x) {
      inks_[static_cast<std::size_t>(y) * width_ + x] = ink;
    }
  }
}

void Canvas::text(int left, int top, std::string_view words, int scale, Ink ink) {
  for (const char character : words) {
    for (int y = 0; y < kGlyphHeight; ++y) {
      for (int x = 0; x < kGlyphWidth; ++x) {
        if (glyph_pixel(character, x, y)) {
          fill(left + x * scale, top + y * scale, scale, scale, ink);
        }
      }
    }
    left += (kGlyphWidth + 1) * scale;
  }
}

void Canvas::write(std::span<const Colour> palette, const Sink& sink) const {
  write_png(
      width_, height_, palette, [this](std::uint32_t y) { return line(y); }, sink);
}

}  // namespace xorboard::io
