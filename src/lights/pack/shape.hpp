#pragma once

#include <optional>
#include <vector>

#include "lights/fewest/shortener.hpp"
#include "lights/joining.hpp"
#include "lights/pack/press_table.hpp"
#include "xorboard/lights.hpp"

namespace xorboard::lights {

/// What the boards of one size with the same holes have in common. Each `puzzle` below is the one
/// that it was studied with, but for the values on its board.
class SharedShape {
 public:
  /// Nothing if its invariants are too many to list.
  static std::optional<SharedShape> study(const Puzzle& puzzle, Job& job);

  [[nodiscard]] Count count(const Puzzle& puzzle);
  /// Nothing where the presses would depend on the way that they are found.
  [[nodiscard]] std::optional<Solution> solve(const Puzzle& puzzle, Job& job);

  /// The memory that it keeps, which grows at the first `solve` of a solvable board.
  [[nodiscard]] double bytes() const { return bytes_; }

 private:
  SharedShape() = default;
  /// Takes the board's target, and gives a proof that it has no solution, or null.
  const ValueGrid* aim_at(const Puzzle& puzzle);
  void study_solutions(Job& job, Job::Reservation& memory);

  Problem problem_;
  JoinedCount count_;
  std::vector<ValueGrid> invariants_;
  bool studied_solutions_ = false;
  PressCosts costs_;
  std::optional<Shortener> shortener_;
  std::optional<PressTable> table_;
  double bytes_ = 0;
};

}  // namespace xorboard::lights
