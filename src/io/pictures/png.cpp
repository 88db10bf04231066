#include "io/pictures/png.hpp"

#include <png.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <csetjmp>
#include <exception>
#include <vector>

#include "xorboard/error.hpp"

namespace xorboard::io {
namespace {

/// libpng is C: an exception must not pass through it, and it leaves a failed call by longjmp.
class PngWriter {
 public:
  explicit PngWriter(const Sink& sink)
      : sink_(sink), png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, leave, ignore)) {
    info_ = png_create_info_struct(png_);
    if (png_ != nullptr) png_set_write_fn(png_, this, put, [](png_structp) {});
  }
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;
  ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

  /// `step` may hold nothing that has a destructor.
  template <class Step>
  void run(const Step& step) {
    if (info_ != nullptr) {
      if (setjmp(png_jmpbuf(png_)) == 0) {
        step(png_, info_);
        if (!error_) return;
      }
    }
    if (error_) std::rethrow_exception(error_);
    throw LimitError("out of memory while making the PNG");
  }

 private:
  static void leave(png_structp png, png_const_charp) { png_longjmp(png, 1); }
  static void ignore(png_structp, png_const_charp) {}
  static void put(png_structp png, png_bytep bytes, png_size_t count) {
    auto* self = static_cast<PngWriter*>(png_get_io_ptr(png));
    try {
      if (!self->error_) self->sink_({reinterpret_cast<const char*>(bytes), count});
    } catch (...) {
      self->error_ = std::current_exception();
    }
  }

  const Sink& sink_;
  png_structp png_;
  png_infop info_ = nullptr;
  std::exception_ptr error_;
};

}  // namespace

void write_png(std::uint32_t width, std::uint32_t height, std::span<const Colour> palette,
               const std::function<const Ink*(std::uint32_t y)>& line, const Sink& sink) {
  // Past this many pixels, packing harder takes longer than the puzzle did.
  constexpr std::uint64_t kPackedHardUpTo = 1 << 22;
  std::vector<png_color> colours;
  for (const Colour colour : palette) {
    colours.push_back({static_cast<png_byte>(colour >> 16), static_cast<png_byte>(colour >> 8),
                       static_cast<png_byte>(colour)});
  }
  const int depth = palette.empty() ? 8 : palette.size() <= 4 ? 2 : palette.size() <= 16 ? 4 : 8;
  PngWriter writer(sink);
  writer.run([&](png_structp png, png_infop info) {
    png_set_IHDR(png, info, width, height, depth,
                 palette.empty() ? PNG_COLOR_TYPE_RGB_ALPHA : PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (!palette.empty()) png_set_PLTE(png, info, colours.data(), static_cast<int>(colours.size()));
    if (std::uint64_t{width} * height > kPackedHardUpTo) png_set_compression_level(png, 1);
    png_write_info(png, info);
    png_set_packing(png);
  });
  for (std::uint32_t y = 0; y < height; ++y) {
    const Ink* inks = line(y);
    writer.run([inks](png_structp png, png_infop) { png_write_row(png, inks); });
  }
  writer.run([](png_structp png, png_infop info) { png_write_end(png, info); });
}

Colour ramp(double position) {
  constexpr std::array<Colour, 5> kStops = {0x10204A, 0x2F5C9E, 0x4FA0B5, 0xC9C07A, 0xFFE64D};
  const double along = std::clamp(position, 0.0, 1.0) * (kStops.size() - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(along), kStops.size() - 2);
  Colour colour = 0;
  for (const int shift : {0, 8, 16}) {
    const double level = std::lerp(static_cast<double>(kStops[stop] >> shift & 255),
                                   static_cast<double>(kStops[stop + 1] >> shift & 255),
                                   along - static_cast<double>(stop));
    colour |= static_cast<Colour>(std::lround(level)) << shift;
  }
  return colour;
}

}  // namespace xorboard::io
