#include <array>
#include <csetjmp>
#include <cstdio>  // jpeglib.h needs it first

// clang-format off
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include "io/pictures/image.hpp"
#include "xorboard/error.hpp"

namespace xorboard::io {
namespace {

/// Encoders write about ten. Each costs a pass over the picture, however few bytes it has.
constexpr int kMostScans = 100;

class JpegReader {
 public:
  JpegReader() {
    jpeg.err = jpeg_std_error(&errors_);
    jpeg.client_data = this;
    errors_.error_exit = leave;
    // After a warning libjpeg would go on, and make up the pixels that it lacks. An oddity
    // before the first scan costs none.
    errors_.emit_message = [](j_common_ptr common, int level) {
      const int code = common->err->msg_code;
      const bool harmless =
          static_cast<JpegReader*>(common->client_data)->jpeg.input_scan_number == 0 &&
          (code == JWRN_JFIF_MAJOR || code == JWRN_EXTRANEOUS_DATA);
      if (level < 0 && !harmless) leave(common);
    };
  }
  JpegReader(const JpegReader&) = delete;
  JpegReader& operator=(const JpegReader&) = delete;
  ~JpegReader() { jpeg_destroy_decompress(&jpeg); }

  /// libjpeg leaves a failed call by longjmp, so `step` may hold nothing that has a destructor.
  template <class Step>
  void run(const Step& step) {
    if (setjmp(way_out_) != 0) refuse();
    step();
  }

  jpeg_decompress_struct jpeg{};

 private:
  static void leave(j_common_ptr common) {
    std::longjmp(static_cast<JpegReader*>(common->client_data)->way_out_, 1);
  }

  [[noreturn]] void refuse() {
    if (errors_.msg_code == JWRN_JPEG_EOF) throw InputError("this JPEG file is cut short");
    std::array<char, JMSG_LENGTH_MAX> reason{};
    errors_.format_message(reinterpret_cast<j_common_ptr>(&jpeg), reason.data());
    throw InputError(std::string("this JPEG file is damaged, or of a rare kind (") + reason.data() +
                     "); save it as PNG");
  }

  jpeg_error_mgr errors_{};
  std::jmp_buf way_out_{};
};

}  // namespace

Image decode_jpeg(std::string_view file, Job& job) {
  constexpr std::string_view kExifStart("Exif\0\0", 6);
  JpegReader reader;
  jpeg_decompress_struct& jpeg = reader.jpeg;
  reader.run([&] {
    jpeg_create_decompress(&jpeg);
    jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(file.data()), file.size());
    jpeg_save_markers(&jpeg, JPEG_APP0 + 1, 0xFFFF);
    jpeg_read_header(&jpeg, TRUE);
  });
  // A progressive file is first held as coefficients, of two bytes each.
  jpeg.buffered_image = jpeg_has_multiple_scans(&jpeg);
  const double lines = jpeg.buffered_image ? jpeg.image_height + 64 : 64;
  Image image(jpeg.image_width, jpeg.image_height,
              2 * lines * jpeg.image_width * jpeg.num_components, job);
  for (auto* marker = jpeg.marker_list; marker != nullptr; marker = marker->next) {
    const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
    if (image.exif.empty() && data.starts_with(kExifStart))
      image.exif = data.substr(kExifStart.size());
  }
  jpeg.out_color_space = JCS_EXT_RGBA;
  reader.run([&] { jpeg_start_decompress(&jpeg); });
  if (jpeg.buffered_image) {
    while (!jpeg_input_complete(&jpeg)) {
      job.poll();
      if (jpeg.input_scan_number > kMostScans)
        throw InputError("this JPEG file has too many scans; save it as PNG");
      reader.run([&] { jpeg_consume_input(&jpeg); });
    }
    reader.run([&] { jpeg_start_output(&jpeg, jpeg.input_scan_number); });
  }
  while (jpeg.output_scanline < image.height) {
    job.poll();
    JSAMPROW line = image.pixel(0, jpeg.output_scanline);
    reader.run([&] { jpeg_read_scanlines(&jpeg, &line, 1); });
  }
  // Damage in the middle shows only when the data does not end where the picture does.
  if (!jpeg.buffered_image) reader.run([&] { jpeg_finish_decompress(&jpeg); });
  return image;
}

}  // namespace xorboard::io
