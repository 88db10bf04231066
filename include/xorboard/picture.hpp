// A board from a picture of it, such as a screenshot.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "xorboard/board.hpp"
#include "xorboard/message.hpp"
#include "xorboard/options.hpp"
#include "xorboard/sink.hpp"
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

/// Which of two colours stands for 1.
enum class Lit { kLight, kDark };

struct PictureOptions {
  /// Only a grid of this size is sought. Where none shows, the size divides the rectangle evenly.
  Size size;
  /// Where to seek the board. By default that is the whole picture.
  std::optional<Crop> crop;
  unsigned states = 2;
  /// The colour of each state, from 0 up. A rough match is enough.
  std::vector<Color> colors;
  std::optional<Lit> lit;
};

struct PictureBoard {
  Board board;
  /// The colour that stood for each state.
  std::vector<Color> colors;
  /// Where the board lies.
  Crop crop;
  /// Names any smaller grid that was passed over.
  std::vector<Note> notes;
  /// The bytes of the PNG or JPEG file, if the picture came in one.
  std::shared_ptr<const std::string> file;
};

/// Finds the grid, and reads its cells. Throws InputError where the grid, a cell or the lit colour
/// is in doubt, with what was seen and the option that settles it.
/// Time: in proportion to the pixels.
[[nodiscard]] PictureBoard read_picture(const Pixels& pixels, const PictureOptions& how = {},
                                        const Options& options = {});

/// Whether its cells are ten pixels wide and high, or more.
[[nodiscard]] bool has_room_for_presses(const PictureBoard& seen);

/// Draws a disc on each cell to press, in the pixels that `seen` was read from. The discs are
/// numbered if there are more than two states. Throws InputError if they have no room, or for
/// presses of another size.
void draw_on_pixels(const PictureBoard& seen, const Board& presses, std::uint32_t width,
                    std::uint32_t height, std::span<std::uint8_t> rgba,
                    const Options& options = {});

/// Writes `seen.file` as a PNG, with those discs. Throws InputError also if there is no file.
void draw_on_picture(const PictureBoard& seen, const Board& presses, const Sink& sink,
                     const Options& options = {});

}  // namespace xorboard
