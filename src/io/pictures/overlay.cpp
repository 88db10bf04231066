// Presses drawn on the player's own screenshot.
#include <algorithm>

#include "io/pictures/image.hpp"
#include "io/pictures/scene.hpp"
#include "io/screenshots/pixels.hpp"
#include "xorboard/error.hpp"

namespace xorboard::io {
namespace {

/// A white disc with a black rim shows on any colour. It is small enough to leave the state in
/// view.
void draw_press(Image& image, Spot middle, int diameter, const std::string& number) {
  constexpr Ink kClear = 2;
  Canvas stamp(diameter, diameter, kClear);
  const Spot centre{diameter / 2.0, diameter / 2.0};
  stamp.disc(centre, diameter, Scene::kPen);
  stamp.disc(centre, diameter - 2 * std::max(1, diameter / 8), Scene::kPaper);
  const int scale =
      std::max(1, diameter / 2 / std::max(kGlyphHeight, Canvas::text_width(number, 1)));
  stamp.text((diameter - Canvas::text_width(number, scale)) / 2,
             (diameter - kGlyphHeight * scale) / 2, number, scale, Scene::kPen);
  const auto left = static_cast<std::size_t>(middle.x - centre.x);
  const auto top = static_cast<std::size_t>(middle.y - centre.y);
  for (int y = 0; y < diameter; ++y) {
    for (int x = 0; x < diameter; ++x) {
      const Ink ink = stamp.line(y)[x];
      if (ink == kClear) continue;
      std::fill_n(image.pixel(left + x, top + y), 3, ink == Scene::kPen ? 0 : 255);
      image.pixel(left + x, top + y)[3] = 255;
    }
  }
}

}  // namespace
}  // namespace xorboard::io

namespace xorboard {

void draw_on_picture(const PictureBoard& seen, const Board& presses, const Sink& sink,
                     const Options& options) {
  if (!seen.file) throw InputError("this picture came from no file, so there is none to draw on");
  if (presses.rows() != seen.board.rows() || presses.cols() != seen.board.cols())
    throw InputError("the presses are not of the size of the picture's board");
  Job job(options);
  io::Image image = io::decode_picture(*seen.file, job);
  io::check_crop(seen.crop, image.pixels());
  const double wide = static_cast<double>(seen.crop.width) / static_cast<double>(presses.cols());
  const double high = static_cast<double>(seen.crop.height) / static_cast<double>(presses.rows());
  const auto diameter = static_cast<int>(std::min(wide, high) * 2 / 5);
  for (std::uint64_t row = 0; row < presses.rows(); ++row) {
    job.poll();
    for (std::uint64_t col = 0; col < presses.cols(); ++col) {
      const Cell times = presses.get(row, col);
      if (times <= 0) continue;
      io::draw_press(image, {seen.crop.x + (col + 0.5) * wide, seen.crop.y + (row + 0.5) * high},
                     diameter, seen.colors.size() > 2 || times > 1 ? std::to_string(times) : "");
    }
  }
  const auto line = [&](std::uint32_t y) {
    job.report("drawing", static_cast<double>(y) / image.height);
    return image.pixel(0, y);
  };
  io::write_png(image.width, image.height, {}, line, sink);
}

}  // namespace xorboard
