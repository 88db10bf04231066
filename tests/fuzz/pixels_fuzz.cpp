// Pixels, and the text of a crop and of colours. The first line has a digit each for the width, the
// rows, the columns and the states. Then come the crop, the colours, and the pixels' bytes.
#include <algorithm>
#include <functional>

#include "base/characters.hpp"
#include "fuzz.hpp"
#include "io/pictures/pixels.hpp"

void xorboard::test::fuzz(const std::string& bytes) {
  std::string_view rest = bytes;
  const std::string_view shape = io::take_until(rest, '\n');
  const std::string_view crop = io::take_until(rest, '\n');
  const std::string_view colors = io::take_until(rest, '\n');
  if (shape.size() < 4) return;
  const auto digit = [&](int i) { return static_cast<std::uint8_t>(shape[i] - '0'); };
  const std::vector<std::uint8_t> rgba(rest.begin(), rest.end());
  const std::uint32_t width = digit(0);
  const auto height = static_cast<std::uint32_t>(width == 0 ? 0 : rgba.size() / 4 / width);

  accepted([&] {
    PictureOptions how{.size = {digit(1), digit(2)}, .states = digit(3)};
    if (!crop.empty()) how.crop = io::parse_crop(crop);
    if (!colors.empty()) how.colors = io::parse_colors(colors);
    const Pixels pixels{width, height, std::span(rgba).first(4 * width * height)};
    const PictureBoard read = read_picture(pixels, how, little_memory());
    require(read.board.rows() == how.size.rows && read.board.cols() == how.size.cols);
    require(read.colors.size() == how.states);
    const std::uint64_t cells = how.size.rows * how.size.cols;
    for (std::uint64_t cell = 0; cell < cells; ++cell) {
      const Cell value = read.board.get(cell / how.size.cols, cell % how.size.cols);
      require(value >= 0 && static_cast<unsigned>(value) < how.states);
    }
    require(std::ranges::adjacent_find(read.doubtful, std::greater_equal()) == read.doubtful.end());
    require(read.doubtful.empty() || (read.doubtful.back() < cells && !read.notes.empty()));
  });
}
