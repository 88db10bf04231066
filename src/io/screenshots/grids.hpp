// The last step of the search: how far each lattice reaches, and which of them may be the board.
#pragma once

#include <vector>

#include "base/job.hpp"
#include "io/screenshots/patches.hpp"

namespace xorboard::io {

/// A bit for each corner of a cell, in reading order.
using Corners = std::uint8_t;
inline constexpr Corners kAllCorners = 15;

struct Grid : Lattice {
  /// Where each cell shows its outline, in reading order.
  std::vector<Corners> corners;
  /// How many cells were found as regions.
  std::int64_t tiles = 0;
  /// The area of the outlined cells' bodies, in pixels.
  std::int64_t cover = 0;
  /// Whether some cells look like the background, so that a line of such cells could be missed.
  bool open = false;
  /// Whether each outer line has a cell that was found as a region.
  bool bordered = true;
  /// Whether more tiles like its own lie between its cells, or in line with it.
  bool partial = false;
};

/// The grids whose cells have their middles in `crop`, with the one that covers most first. Those
/// with a side below `least_side` are left out.
std::vector<Grid> find_grids(const Pixels& pixels, const Crop& crop, std::int64_t least_side,
                             Job& job);

std::int64_t count_outlined(const Grid& grid);
/// Whether nearly all of its cells were found as regions.
bool is_full(const Grid& grid);

}  // namespace xorboard::io
