#include "io/pictures/png_reader.hpp"

#include <fmt/format.h>
#include <png.h>

#include <memory>

#include "io/pictures/pixels.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::io {

PictureBoard read_png(ByteReader& bytes, const PictureOptions& how) {
  Job& job = bytes.job();
  const Message place = at(bytes.source());
  GrowingText file(job);
  file.reserve(bytes.remaining().value_or(0));
  for (std::string_view block = bytes.peek(); !block.empty(); block = bytes.peek()) {
    file.append(block);
    bytes.skip(block.size());
  }

  png_image image{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, void (*)(png_imagep)> owner(&image, png_image_free);
  const auto check = [&](int succeeded) {
    if (succeeded != 0) return;
    if (file.view().find("IEND") == std::string_view::npos) {
      throw InputError(place + "this PNG file is cut short");
    }
    throw InputError(place + "this PNG file is damaged: " + image.message);
  };
  check(png_image_begin_read_from_memory(&image, file.view().data(), file.view().size()));
  image.format = PNG_FORMAT_RGBA;
  // Without this, libpng takes 16 bits for linear light, and the same picture changes with its
  // depth.
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;

  const std::uint64_t size = std::uint64_t{4} * image.width * image.height;
  // libpng works in a few rows of its own, at up to eight bytes a pixel.
  const auto held = job.reserve(static_cast<double>(size) + 32.0 * image.width, "the picture");
  if (size > PNG_UINT_32_MAX) {
    throw LimitError(place + fmt::format("a picture {} pixels wide and {} high is past the limit "
                                         "of 2^30 pixels",
                                         image.width, image.height));
  }
  Buffer<std::uint8_t> rgba(size);
  check(png_image_finish_read(&image, nullptr, rgba.data(), 0, nullptr));
  return read_pixels({image.width, image.height, {rgba.data(), rgba.size()}}, how, place, job);
}

}  // namespace xorboard::io
