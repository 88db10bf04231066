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

/// The solutions of a piece, over its own buttons and the extra ones. It refers to the piece.
class PieceSpace : public Space {
 public:
  /// The presses of the rim and then of the extra buttons, each with a byte for each mix.
  [[nodiscard]] virtual std::vector<std::uint8_t> rims(std::span<const Mix> mixes) = 0;
};

/// By the chase that takes any grid.
std::unique_ptr<PieceSpace> chase_piece(const Piece& piece, Need need, Job& job);

}  // namespace xorboard::lights
