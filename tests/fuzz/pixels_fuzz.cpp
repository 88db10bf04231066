// Pixels, and the text of a crop and of colours. The first line has a digit each for the width, the
// rows, the columns and the states. Then come the crop, the colours, and the pixels' bytes.
// A fifth digit makes each pixel a tile of that side, so that a few bytes make a grid.
#include "base/characters.hpp"
#include "fuzz.hpp"
#include "io/screenshots/pixels.hpp"

void xorboard::test::fuzz(const std::string& bytes) {
  std::string_view rest = bytes;
  const std::string_view shape = io::take_until(rest, '\n');
  const std::string_view crop = io::take_until(rest, '\n');
  const std::string_view colors = io::take_until(rest, '\n');
  if (shape.size() < 4) return;
  const auto digit = [&](int i) { return static_cast<std::uint8_t>(shape[i] - '0'); };
  const std::uint32_t side = shape.size() > 4 ? 1 + (digit(4) + 15) % 16 : 1;
  const std::uint32_t width = side * digit(0);
  const auto height =
      static_cast<std::uint32_t>(width == 0 ? 0 : rest.size() / 4 / digit(0) * side);
  std::vector<std::uint8_t> rgba;
  for (std::size_t i = 0; i < std::size_t{4} * width * height; ++i) {
    const std::size_t x = i / 4 % width;
    const std::size_t y = i / 4 / width;
    const bool on_line = side > 1 && (x % side == 0 || y % side == 0);
    rgba.push_back(on_line ? 0 : rest[4 * (y / side * digit(0) + x / side) + i % 4]);
  }

  accepted([&] {
    PictureOptions how{.size = {digit(1), digit(2)}, .states = digit(3)};
    if (!crop.empty()) how.crop = io::parse_crop(crop);
    if (!colors.empty()) how.colors = io::parse_colors(colors);
    const PictureBoard read = read_picture({width, height, rgba}, how, little_memory());
    const Size size{read.board.rows(), read.board.cols()};
    require(how.size.rows * how.size.cols == 0 || size == how.size);
    require(read.colors.size() == how.states);
    require(read.crop.x + read.crop.width <= width && read.crop.y + read.crop.height <= height);
    for (std::uint64_t cell = 0; cell < size.rows * size.cols; ++cell) {
      const Cell value = read.board.get(cell / size.cols, cell % size.cols);
      require(value >= 0 && static_cast<unsigned>(value) < how.states);
    }
  });
}
