#pragma once

#include "xorboard/puzzle.hpp"

namespace xorboard {

/// The shape of a board's cells.
enum class Tile { kSquare, kHexagon, kTriangle };

/// The one that the puzzle's rule stands for.
[[nodiscard]] Tile tile_of(const Puzzle& puzzle);

/// The rows of one layer; all of them, unless the board is a solid.
/// Throws InputError if the layers do not divide the rows.
[[nodiscard]] std::uint64_t layer_rows(const Puzzle& puzzle);

}  // namespace xorboard
