#include "io/pictures/image.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "xorboard/error.hpp"

namespace xorboard::io {
namespace {

/// The largest cameras of phones have 200 million.
constexpr std::uint64_t kMostPixels = 250'000'000;

/// The tag Orientation of the first directory, or 1 without it. See Exif 2.32, section 4.6.
std::uint64_t orientation_in(std::string_view exif) {
  constexpr unsigned kOrientationTag = 0x112;
  constexpr std::uint64_t kEntryBytes = 12;
  const bool low_first = exif.starts_with("II");
  const auto number = [&](std::uint64_t at, unsigned bytes) {
    std::uint64_t value = 0;
    for (unsigned i = 0; i < bytes && at + bytes <= exif.size(); ++i)
      value = value << 8 | static_cast<std::uint8_t>(exif[at + (low_first ? bytes - 1 - i : i)]);
    return value;
  };
  const std::uint64_t directory = number(4, 4);
  for (std::uint64_t i = 0; i < number(directory, 2); ++i) {
    const std::uint64_t entry = directory + 2 + i * kEntryBytes;
    if (number(entry, 2) == kOrientationTag) return number(entry + 8, 2);
  }
  return 1;
}

Image upright(Image stored, Job& job) {
  const std::uint64_t orientation = orientation_in(stored.exif);
  if (orientation < 2 || orientation > 8) return stored;
  const bool transposed = orientation >= 5;
  const bool from_right = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool from_bottom =
      orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Image shown(transposed ? stored.height : stored.width, transposed ? stored.width : stored.height,
              0, job);
  for (std::uint32_t y = 0; y < shown.height; ++y) {
    job.poll();
    for (std::uint32_t x = 0; x < shown.width; ++x) {
      const std::uint32_t across = transposed ? y : x;
      const std::uint32_t down = transposed ? x : y;
      std::copy_n(stored.pixel(from_right ? stored.width - 1 - across : across,
                               from_bottom ? stored.height - 1 - down : down),
                  4, shown.pixel(x, y));
    }
  }
  return shown;
}

}  // namespace

Image::Image(std::uint32_t wide, std::uint32_t high, double more_bytes, Job& job)
    : width(wide), height(high), held(job) {
  const std::uint64_t count = std::uint64_t{width} * height;
  if (count > kMostPixels) {
    throw LimitError(
        fmt::format("a picture {} pixels wide and {} high is past the limit of {} "
                    "million pixels",
                    width, height, kMostPixels / 1'000'000));
  }
  held.add(4.0 * static_cast<double>(count) + more_bytes, "the picture");
  rgba = Buffer<std::uint8_t>(4 * count);
}

Image decode_picture(std::string_view file, Job& job) {
  return upright(file.starts_with('\x89') ? decode_png(file, job) : decode_jpeg(file, job), job);
}

}  // namespace xorboard::io
