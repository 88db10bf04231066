// Which of the grids in a picture is the board.
#pragma once

#include "io/screenshots/grids.hpp"
#include "io/screenshots/pixels.hpp"

namespace xorboard::io {

Message doubt_of_no_grid();

/// The likeliest grid in `crop`, or else `how.size` laid evenly over it, with no corners. It tells
/// `draft` of any doubt, and of the other grids.
Grid chosen_grid(const Pixels& pixels, const Crop& crop, const PictureOptions& how, Draft& draft,
                 Job& job);

/// Words for a refusal if the grid may be only a preview beside a board that was not found: it is
/// tiny, or it is small and much of its `lit` colour lies elsewhere.
std::optional<Message> doubt_of_preview(const Grid& grid, Color lit, const Pixels& pixels,
                                        const Crop& crop);

/// The same if the grid is a square but for one outer line whose `values` are all alike, since
/// that may be a row of buttons or labels.
std::optional<Message> doubt_of_last_line(const Grid& grid, std::span<const std::int16_t> values,
                                          const Pixels& pixels);

}  // namespace xorboard::io
