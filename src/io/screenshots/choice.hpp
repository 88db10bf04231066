// Which of the grids in a picture is the board.
#pragma once

#include "io/screenshots/grids.hpp"
#include "io/screenshots/pixels.hpp"

namespace xorboard::io {

/// The likeliest grid in `crop`, or else `how.size` laid evenly over it, with no corners. It tells
/// `draft` of any doubt, and of the other grids.
Grid chosen_grid(const Pixels& pixels, const Crop& crop, const PictureOptions& how, Draft& draft,
                 Job& job);

}  // namespace xorboard::io
