#include "io/pictures/canvas.hpp"

#include <algorithm>
#include <cmath>

namespace xorboard::io {

void Canvas::fill(int left, int top, int width, int height, Ink ink) {
  for (int y = std::max(top, 0); y < std::min(top + height, height_); ++y) {
    for (int x = std::max(left, 0); x < std::min(left + width, width_); ++x) {
      inks_[static_cast<std::size_t>(y) * width_ + x] = ink;
    }
  }
}

void Canvas::polygon(std::span<const Spot> corners, Ink ink) {
  const auto first_past = [](double edge) { return static_cast<int>(std::ceil(edge - 0.5)); };
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Spot::y);
  for (int y = std::max(0, first_past(top.y)); y < std::min(height_, first_past(bottom.y)); ++y) {
    const double level = y + 0.5;
    double left = width_;
    double right = 0;
    Spot from = corners.back();
    for (const Spot to : corners) {
      if ((from.y <= level) != (to.y <= level)) {
        const double x = std::lerp(from.x, to.x, (level - from.y) / (to.y - from.y));
        left = std::min(left, x);
        right = std::max(right, x);
      }
      from = to;
    }
    fill(first_past(left), y, first_past(right) - first_past(left), 1, ink);
  }
}

void Canvas::disc(Spot middle, double diameter, Ink ink) {
  const double radius = diameter / 2;
  for (auto y = static_cast<int>(middle.y - radius - 1); y <= middle.y + radius; ++y) {
    for (auto x = static_cast<int>(middle.x - radius - 1); x <= middle.x + radius; ++x) {
      const Spot off{x + 0.5 - middle.x, y + 0.5 - middle.y};
      if (off.x * off.x + off.y * off.y <= radius * radius) fill(x, y, 1, 1, ink);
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
