#pragma once

#include <string_view>
#include <vector>

#include "base/job.hpp"
#include "xorboard/picture.hpp"

namespace xorboard::io {

/// `read_picture` as a part of `job`. Errors and notes start with `place`.
PictureBoard read_pixels(const Pixels& pixels, const PictureOptions& how, const Message& place,
                         Job& job);

/// Reads "X,Y,WIDTH,HEIGHT". Throws InputError for other text.
Crop parse_crop(std::string_view text);

/// Reads "#202020,#ffcc00", where `#` may be left out and "#fc0" is short for "#ffcc00". Throws
/// InputError for other text.
std::vector<Color> parse_colors(std::string_view text);

}  // namespace xorboard::io
