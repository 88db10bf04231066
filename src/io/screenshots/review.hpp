// A second look at each cell of a grid, with its outline: for menus, large marks and holes.
#pragma once

#include "io/screenshots/grids.hpp"
#include "io/screenshots/states.hpp"

namespace xorboard::io {

/// Settles the doubtful cells whose corners tell their state, and doubts those that may be no cell.
void review_cells(const Grid& grid, std::span<const Patch> cells, Color background,
                  Sorting& sorting, Job& job);

}  // namespace xorboard::io
