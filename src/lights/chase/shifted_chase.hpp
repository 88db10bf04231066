// The chase down a plain rectangle, following one row of unknowns in place of them all.
#pragma once

#include <memory>

#include "lights/chase/shifted_checks.hpp"

namespace xorboard::lights {

/// Whether these take a plain grid, without `same`, of this size and wiring.
bool can_shift(const Problem& problem);

std::unique_ptr<Space> shifted_chase(const Problem& problem, Need need, Job& job);
/// For a piece with no crease before its first row.
std::unique_ptr<PieceSpace> shift_piece(const Piece& piece, Need need, Job& job);

/// One chase and one elimination, for pieces modulo 2 that differ only in their targets and their
/// extra buttons.
class ShiftedPieces {
 public:
  ShiftedPieces(const Piece& model, Job& job);

  [[nodiscard]] std::size_t nullity() const { return checks_.patterns() - eliminated_.rank(); }
  /// The space refers to this object.
  std::unique_ptr<PieceSpace> solve(const Piece& piece, Need need);

 private:
  Job& job_;
  ShiftedChecks checks_;
  Job::Reservation memory_;
  EliminatedChecks eliminated_;
};

}  // namespace xorboard::lights
