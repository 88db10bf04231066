#pragma once

#include <string_view>
#include <vector>

#include "base/job.hpp"
#include "io/boards/settings.hpp"
#include "xorboard/picture.hpp"

namespace xorboard::io {

/// Where a grid lies, and its rows and columns.
struct Frame {
  Size size;
  Crop crop;
};

/// The likeliest reading of a picture, and what is unsure in it.
struct Draft {
  /// It has fewer colours than states if some do not show. Where their order is unknown, the
  /// darkest is 0.
  PictureBoard seen;
  unsigned states = 2;
  /// Why the grid may not be the board, in words for a refusal.
  std::optional<Message> grid_doubt;
  /// The grids that may as well be the board.
  std::vector<Frame> rivals;
  /// Each is row × columns + column.
  std::vector<std::uint64_t> doubtful;
  bool order_known = true;
  /// How many groups of like cells there are beyond the states.
  std::size_t more_groups = 0;
};

/// Throws InputError for options that do not fit, and with the code "no_grid" if there is neither
/// a grid nor a size to lay over the picture.
Draft draft_of(const Pixels& pixels, const PictureOptions& how, Job& job);

/// Throws InputError, with the board as it was seen, unless the draft is sure.
PictureBoard accepted(Draft draft);

/// Throws InputError if the bytes are not those of the pixels, or the crop is not within them.
void check_crop(const Crop& crop, const Pixels& pixels);

/// What `how` says of a picture. Throws InputError for a `lit` that is neither light nor dark.
PictureOptions picture_options(const ReadOptions& how);

std::string size_text(Size size);

/// Reads "X,Y,WIDTH,HEIGHT". Throws InputError for other text.
Crop parse_crop(std::string_view text);
std::string crop_text(const Crop& crop);

/// Reads "#202020,#ffcc00", where `#` may be left out and "#fc0" is short for "#ffcc00". Throws
/// InputError for other text.
std::vector<Color> parse_colors(std::string_view text);
std::string colors_text(std::span<const Color> colors);

}  // namespace xorboard::io
