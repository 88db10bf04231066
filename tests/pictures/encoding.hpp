// Paintings as the bytes of files, for the tests and the benchmark.
#pragma once

#include <cstdio>  // jpeglib.h needs it first
#include <cstdlib>
#include <string>
#include <xorboard/picture.hpp>

// clang-format off
#include <jpeglib.h>
// clang-format on

namespace xorboard::test {

inline std::string jpeg_of(const Pixels& pixels, int quality, bool progressive = false,
                           const std::string& exif = "") {
  jpeg_compress_struct jpeg{};
  jpeg_error_mgr errors{};
  jpeg.err = jpeg_std_error(&errors);
  jpeg_create_compress(&jpeg);
  unsigned char* bytes = nullptr;
  unsigned long count = 0;
  jpeg_mem_dest(&jpeg, &bytes, &count);
  jpeg.image_width = pixels.width;
  jpeg.image_height = pixels.height;
  jpeg.input_components = 4;
  jpeg.in_color_space = JCS_EXT_RGBA;
  jpeg_set_defaults(&jpeg);
  jpeg_set_quality(&jpeg, quality, TRUE);
  if (progressive) jpeg_simple_progression(&jpeg);
  jpeg_start_compress(&jpeg, TRUE);
  if (!exif.empty()) {
    const std::string marker = std::string("Exif\0\0", 6) + exif;
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, reinterpret_cast<const JOCTET*>(marker.data()),
                      marker.size());
  }
  for (std::size_t y = 0; y < pixels.height; ++y) {
    auto* line = const_cast<JSAMPROW>(&pixels.rgba[4 * y * pixels.width]);
    jpeg_write_scanlines(&jpeg, &line, 1);
  }
  jpeg_finish_compress(&jpeg);
  jpeg_destroy_compress(&jpeg);
  std::string file(bytes, bytes + count);
  std::free(bytes);
  return file;
}

}  // namespace xorboard::test
