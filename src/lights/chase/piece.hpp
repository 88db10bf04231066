// A piece of a folded board, or a whole one, as the chase takes it.
#pragma once

#include <memory>
#include <vector>

#include "lights/chase/creases.hpp"
#include "lights/method.hpp"

namespace xorboard::lights {

struct Piece {
  Problem problem;
  Creases creases;

  /// A problem whose presses have room for the extra buttons, to run this one's plan with.
  [[nodiscard]] Problem with_extras() const {
    return {problem.wiring, {}, BitGrid(creases.pattern_rows(), creases.cols.size), problem.target};
  }
};

/// By the chase that takes any grid. The patterns have the piece's own buttons and then the extra
/// ones. The space refers to the piece.
std::unique_ptr<Space> chase_piece(const Piece& piece, Need need, Job& job);

/// For some patterns of such a space: the presses of the rim and then of the extra buttons, each
/// with a byte for each mix.
std::vector<std::uint8_t> rims_of(Space& space, const Piece& piece, std::span<const Mix> mixes,
                                  Job& job);

}  // namespace xorboard::lights
