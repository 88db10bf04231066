// The boards whose cells are not all wired alike. Each throws InputError for a puzzle that does not
// have its shape.
#pragma once

#include "lights/problem.hpp"

namespace xorboard::lights {

SparseWiring triangle_wiring(const Stencil& stencil, const Puzzle& puzzle,
                             Job::Reservation& memory);

SparseWiring cube_wiring(const Stencil& stencil, const Puzzle& puzzle, Job::Reservation& memory);

}  // namespace xorboard::lights
