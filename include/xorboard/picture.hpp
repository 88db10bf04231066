// A board from a picture of it, such as a screenshot.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "xorboard/board.hpp"
#include "xorboard/message.hpp"
#include "xorboard/options.hpp"
#include "xorboard/text.hpp"

namespace xorboard {

/// 0xRRGGBB, in sRGB.
using Color = std::uint32_t;

/// Rows from the top, with four bytes for a pixel: red, green, blue and alpha. White lies behind.
struct Pixels {
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  std::span<const std::uint8_t> rgba;
};

/// A rectangle of pixels, from the top left.
struct Crop {
  std::uint64_t x = 0;
  std::uint64_t y = 0;
  std::uint64_t width = 0;
  std::uint64_t height = 0;
};

struct PictureOptions {
  /// The board's rows and columns, which divide the rectangle evenly.
  Size size;
  /// By default the whole picture.
  std::optional<Crop> crop;
  unsigned states = 2;
  /// The colour of each state. By default the cells' colours are grouped, darkest first.
  std::vector<Color> colors;
};

struct PictureBoard {
  Board board;
  /// The colour that stood for each state.
  std::vector<Color> colors;
  /// Where the board lies.
  Crop crop;
  /// The cells whose state is only the likeliest, each as row × columns + column, in order.
  std::vector<std::uint64_t> doubtful;
  /// Names the doubtful cells, and any other reason to check the board.
  std::vector<Note> notes;
};

/// Takes the median colour of the middle of each cell. Throws InputError if the size or the crop
/// does not fit, or if there are fewer colours than states and `how` names none.
/// Time: states × the cells' pixels, of which at most 1024 a cell are looked at.
[[nodiscard]] PictureBoard read_picture(const Pixels& pixels, const PictureOptions& how,
                                        const Options& options = {});

}  // namespace xorboard
