// The chase down a plain rectangle, following one row of unknowns in place of them all.
#pragma once

#include <memory>

#include "lights/chase/piece.hpp"

namespace xorboard::lights {

/// Whether these take a plain grid, without `same`, of this size and wiring.
bool can_shift(const Problem& problem);

std::unique_ptr<Space> shifted_chase(const Problem& problem, Need need, Job& job);
/// For a piece with no crease before its first row, and no extra buttons. The space refers to it.
std::unique_ptr<Space> shift_piece(const Piece& piece, Need need, Job& job);

}  // namespace xorboard::lights
