#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include "lights/fewest/symmetry.hpp"
#include "lights/problem.hpp"

namespace xorboard::lights {

/// A set of a puzzle's boards. A board's *orbit* is all the boards that count as the same.
class Orbits {
 public:
  /// Each board is the same as itself alone.
  Orbits() = default;
  /// A board is the same as its images under the turns and reflections that keep the puzzle's
  /// holes, its goal and what its buttons do. They take levels to levels of the same length.
  Orbits(const Puzzle& puzzle, const Problem& problem, Job::Reservation& memory);

  /// Returns false if the board's orbit is there already.
  bool insert(const ValueGrid& board);
  void clear();

  /// The boards in all the orbits.
  [[nodiscard]] std::uint64_t boards() const { return boards_; }
  [[nodiscard]] bool has_symmetries() const { return !images_.empty(); }

 private:
  struct InReadingOrder {
    bool operator()(const ValueGrid& a, const ValueGrid& b) const { return a.precedes(b); }
  };

  std::vector<std::uint64_t> cells_;  // those that are no holes
  std::vector<Permutation> images_;   // of each of those, as cells
  std::set<ValueGrid, InReadingOrder> firsts_;
  std::uint64_t boards_ = 0;
};

}  // namespace xorboard::lights
