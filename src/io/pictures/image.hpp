// Picture files as pixels. The WebAssembly build leaves the decoders out.
#pragma once

#include <string_view>
#include <vector>

#include "base/job.hpp"
#include "base/memory.hpp"
#include "xorboard/picture.hpp"

namespace xorboard::io {

struct Image {
  /// Throws LimitError for too many pixels. The decoder needs `more_bytes` beside them.
  Image(std::uint32_t wide, std::uint32_t high, double more_bytes, Job& job);

  [[nodiscard]] Pixels pixels() const { return {width, height, {rgba.data(), rgba.size()}}; }
  [[nodiscard]] std::uint8_t* pixel(std::size_t x, std::size_t y) {
    return &rgba[4 * (y * width + x)];
  }

  std::uint32_t width;
  std::uint32_t height;
  Job::Reservation held;
  Buffer<std::uint8_t> rgba;
  /// What the file had of these. Exif is from its TIFF header on.
  std::vector<Color> palette;
  std::string exif;
};

/// As the pixels are stored. Each throws InputError for a file that is cut short or damaged.
Image decode_png(std::string_view file, Job& job);
Image decode_jpeg(std::string_view file, Job& job);

/// Either kind of file, turned the way up that a viewer shows it.
Image decode_picture(std::string_view file, Job& job);

}  // namespace xorboard::io
