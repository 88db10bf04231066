// Presses drawn on the player's own screenshot.
#include <algorithm>

#include "io/pictures/scene.hpp"
#include "io/screenshots/pixels.hpp"
#include "xorboard/error.hpp"

namespace xorboard::io {
namespace {

constexpr Ink kClear = 2;

/// A white disc with a black rim shows on any colour.
Canvas stamp_of(int diameter, const std::string& number) {
  Canvas stamp(diameter, diameter, kClear);
  const Spot centre{diameter / 2.0, diameter / 2.0};
  stamp.disc(centre, diameter, Scene::kPen);
  stamp.disc(centre, diameter - 2 * std::max(1, diameter / 8), Scene::kPaper);
  const int scale =
      std::max(1, diameter / 2 / std::max(kGlyphHeight, Canvas::text_width(number, 1)));
  stamp.text((diameter - Canvas::text_width(number, scale)) / 2,
             (diameter - kGlyphHeight * scale) / 2, number, scale, Scene::kPen);
  return stamp;
}

void put_stamp(const Canvas& stamp, int side, std::uint8_t* corner, std::size_t stride) {
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const Ink ink = stamp.line(y)[x];
      if (ink == kClear) continue;
      std::uint8_t* pixel = corner + y * stride + 4 * x;
      std::fill_n(pixel, 3, ink == Scene::kPen ? 0 : 255);
      pixel[3] = 255;
    }
  }
}

}  // namespace
}  // namespace xorboard::io

namespace xorboard {

void draw_on_pixels(const PictureBoard& seen, const Board& presses, std::uint32_t width,
                    std::uint32_t height, std::span<std::uint8_t> rgba, const Options& options) {
  if (presses.rows() != seen.board.rows() || presses.cols() != seen.board.cols())
    throw InputError("the presses are not of the size of the picture's board");
  io::check_crop(seen.crop, {width, height, rgba});
  if (!has_room_for_presses(seen))
    throw InputError("the cells of this picture are too small to draw on");
  Job job(options);
  const double wide = static_cast<double>(seen.crop.width) / static_cast<double>(presses.cols());
  const double high = static_cast<double>(seen.crop.height) / static_cast<double>(presses.rows());
  // Small enough to leave the state in view.
  const auto diameter = static_cast<int>(std::min(wide, high) * 2 / 5);
  for (std::uint64_t row = 0; row < presses.rows(); ++row) {
    job.poll();
    for (std::uint64_t col = 0; col < presses.cols(); ++col) {
      const Cell times = presses.get(row, col);
      if (times <= 0) continue;
      const bool numbered = seen.colors.size() > 2 || times > 1;
      const auto left = static_cast<std::size_t>(seen.crop.x + (col + 0.5) * wide - diameter / 2.0);
      const auto top = static_cast<std::size_t>(seen.crop.y + (row + 0.5) * high - diameter / 2.0);
      io::put_stamp(io::stamp_of(diameter, numbered ? std::to_string(times) : ""), diameter,
                    &rgba[4 * (top * width + left)], std::size_t{4} * width);
    }
  }
}

bool has_room_for_presses(const PictureBoard& seen) {
  constexpr std::uint64_t kLeastCellPixels = 10;
  return seen.crop.width / kLeastCellPixels >= seen.board.cols() &&
         seen.crop.height / kLeastCellPixels >= seen.board.rows();
}

}  // namespace xorboard
