// This takes libpng's full interface, since the simple one of 1.6.39 misreads interlaced files of
// 16 bits.
#include <png.h>

#include <algorithm>
#include <csetjmp>

#include "io/pictures/image.hpp"
#include "xorboard/error.hpp"

namespace xorboard::io {
namespace {

class PngReader {
 public:
  explicit PngReader(std::string_view file)
      : png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](auto, auto) {})),
        info(png_create_info_struct(png)),
        rest_(file) {
    if (info == nullptr) throw std::bad_alloc();
    png_set_read_fn(png, this, take);
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png, &info, nullptr); }

  /// libpng leaves a failed call by longjmp, so `step` may hold nothing that has a destructor.
  template <class Step>
  void run(const Step& step) {
    if (setjmp(png_jmpbuf(png)) != 0) throw InputError("this PNG file is " + fault_);
    step();
  }

  png_structp png;
  png_infop info;

 private:
  static void fail(png_structp png, png_const_charp reason) {
    std::string& fault = static_cast<PngReader*>(png_get_error_ptr(png))->fault_;
    if (fault.empty()) fault.append("damaged: ").append(reason);
    png_longjmp(png, 1);
  }

  static void take(png_structp png, png_bytep to, png_size_t count) {
    auto* self = static_cast<PngReader*>(png_get_io_ptr(png));
    if (count > self->rest_.size()) {
      self->fault_ = "cut short";
      png_longjmp(png, 1);
    }
    std::copy_n(self->rest_.begin(), count, to);
    self->rest_.remove_prefix(count);
  }

  std::string_view rest_;
  std::string fault_;
};

}  // namespace

Image decode_png(std::string_view file, Job& job) {
  PngReader reader(file);
  png_structp png = reader.png;
  png_infop info = reader.info;
  reader.run([&] {
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);  // our own limit says more
    // Text and profiles may unpack to any size, and are of no use here.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                reinterpret_cast<png_const_bytep>("eXIf"), 1);
    png_read_info(png, info);
  });
  const std::uint32_t width = png_get_image_width(png, info);
  // libpng works in a few rows of its own, at up to eight bytes a pixel.
  Image image(width, png_get_image_height(png, info), 32.0 * width, job);
  int passes = 0;
  reader.run([&] {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
  });
  for (int pass = 0; pass < passes; ++pass) {
    for (std::uint32_t y = 0; y < image.height; ++y) {
      job.poll();
      reader.run([&] { png_read_row(png, image.pixel(0, y), nullptr); });
    }
  }
  reader.run([&] { png_read_end(png, info); });

  png_colorp palette = nullptr;
  int colors = 0;
  png_get_PLTE(png, info, &palette, &colors);
  for (const png_color& color : std::span(palette, colors))
    image.palette.push_back(color.red << 16 | color.green << 8 | color.blue);
  png_bytep exif = nullptr;
  png_uint_32 bytes = 0;
  png_get_eXIf_1(png, info, &bytes, &exif);
  image.exif.assign(exif, exif + bytes);
  return image;
}

}  // namespace xorboard::io
