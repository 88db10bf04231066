// A board from a PNG or JPEG file, and the same picture with its presses.
#include <fmt/format.h>

#include <utility>

#include "io/files/formats.hpp"
#include "io/pictures/image.hpp"
#include "io/pictures/scene.hpp"
#include "io/screenshots/patches.hpp"
#include "io/screenshots/pixels.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::io {
namespace {

Color color_in(const Image& image, std::uint64_t x, std::uint64_t y) {
  return color_at(image.pixels(), box_of(Crop{x, y}).low);
}

/// The cells of our own drawing are parted by white lines, unless they are very small.
Size size_of_drawing(const Image& image) {
  constexpr Color kPaper = 0xFFFFFF;
  std::uint64_t cols = 0;
  bool on_paper = true;
  for (std::uint32_t x = 0; x < image.width && image.height > 1; ++x) {
    const bool was_on_paper =
        std::exchange(on_paper, color_in(image, x, image.height - 2) == kPaper);
    cols += was_on_paper && !on_paper;
  }
  return {cols * image.height / image.width, cols};
}

/// Our own drawing is read exactly, since its palette names each state's colour. Its holes, shapes
/// and layers could pass for other boards, so it must be squares of those colours throughout.
PictureBoard read_own_drawing(const Image& image, std::span<const Color> shades,
                              const PictureOptions& how, Job& job) {
  if (shades.size() > how.states) {
    throw InputError(fmt::format("this board was drawn with {} states; set ", shades.size()) +
                     mention("states", std::to_string(shades.size())));
  }
  const auto [rows, cols] = how.size.cols != 0 ? how.size : size_of_drawing(image);
  const std::uint64_t side = cols == 0 ? 0 : image.width / cols;
  const auto refusal = [] {
    return InputError(
        "this drawing is not a plain grid of squares, or they are too small to count; set " +
        mention("size") + ", or give the board as text");
  };
  if (side == 0 ||
      side != static_cast<std::uint64_t>(Tiling{.rows = rows, .cols = cols}.cell_side()) ||
      side * cols != image.width || side * rows != image.height)
    throw refusal();
  PictureBoard seen{
      Board(rows, cols), {shades.begin(), shades.end()}, {0, 0, image.width, image.height}};
  // The disc and the number leave these corners free.
  const std::uint64_t near = side > 2 ? 1 : 0;
  const std::uint64_t far = side - 1 - near;
  for (std::uint64_t row = 0; row < rows; ++row) {
    job.poll();
    for (std::uint64_t col = 0; col < cols; ++col) {
      const auto corner = [&](std::uint64_t x, std::uint64_t y) {
        return color_in(image, col * side + x, row * side + y);
      };
      const Color color = corner(far, far);
      if (corner(near, far) != color || corner(far, near) != color ||
          std::ranges::count(shades, color) != 1)
        throw refusal();
      seen.board.set(row, col,
                     static_cast<Cell>(std::ranges::find(shades, color) - shades.begin()));
    }
  }
  return seen;
}

PictureBoard read_image(std::string_view file, const PictureOptions& how, Job& job) {
  const Image image = decode_picture(file, job);
  const std::span<const Color> shades = Scene::shades_in(image.palette);
  if (!shades.empty() && !how.crop && how.colors.empty() && !how.lit)
    return read_own_drawing(image, shades, how, job);
  return accepted(draft_of(image.pixels(), how, job));
}

}  // namespace

ParsedBoard read_screenshot(ByteReader& bytes, const ReadSettings& how) {
  GrowingText file(bytes.job());
  file.reserve(bytes.remaining().value_or(0));
  for (std::string_view block; !(block = bytes.peek()).empty(); bytes.skip(block.size()))
    file.append(block);
  const Message place = at(bytes.source());
  PictureBoard seen;
  try {
    seen = read_image(file.view(), picture_options(how), bytes.job());
  } catch (const Error& error) {
    throw_with(place, error);
  }
  seen.file = std::make_shared<const std::string>(file.release());
  std::string words = "read the picture at " + crop_text(seen.crop) + ", with ";
  for (std::size_t i = 0; i < seen.colors.size(); ++i)
    words += fmt::format("{} for {}, ", color_name(seen.colors[i]), i);
  words += "as\n";
  write_board(seen.board, Format::kText, [&](std::string_view rows) { words += rows; });
  words.pop_back();
  std::vector<Note> notes = {{Note::Kind::kAssumed, place + words}};
  for (const Note& note : seen.notes) notes.push_back({note.kind, place + note.message});
  return {
      .board = seen.board, .note_details = notes, .used_lit = !how.lit.empty(), .picture = seen};
}

}  // namespace xorboard::io

void xorboard::draw_on_picture(const PictureBoard& seen, const Board& presses, const Sink& sink,
                               const Options& options) {
  if (!seen.file) throw InputError("this picture came from no file, so there is none to draw on");
  Job job(options);
  io::Image image = io::decode_picture(*seen.file, job);
  draw_on_pixels(seen, presses, image.width, image.height, {image.rgba.data(), image.rgba.size()},
                 options);
  const auto line = [&](std::uint32_t y) {
    job.report("drawing", static_cast<double>(y) / image.height);
    return image.pixel(0, y);
  };
  io::write_png(image.width, image.height, {}, line, sink);
}
