// The boards whose cells are not all wired alike. Each throws InputError for a puzzle that does not
// have its shape.
#pragma once

#include "lights/problem.hpp"

namespace xorboard::lights {

/// `upright` is for the buttons whose row + column is even. The others have it upside down.
AlternatingWiring triangle_wiring(const GridWiring& upright, const Board& board);

SparseWiring cube_wiring(const Stencil& stencil, const Puzzle& puzzle, Job::Reservation& memory);

}  // namespace xorboard::lights
