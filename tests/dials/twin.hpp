// Dials from their definition, and random puzzles with them.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "support/random.hpp"
#include "xorboard/lights.hpp"

namespace xorboard::test {

/// A value for each cell, with 0 at a hole.
using Position = std::vector<int>;

class DialTwin {
 public:
  explicit DialTwin(const Puzzle& puzzle, bool only_lit = false);

  [[nodiscard]] static Position cells_of(const Board& board);
  [[nodiscard]] std::size_t buttons() const { return steps_.size(); }
  [[nodiscard]] std::size_t button_at(Sequence::value_type place) const {
    return place[0] * button_cols_ + place[1];
  }
  /// How many different numbers of presses a button has.
  [[nodiscard]] int period(std::size_t button) const;

  /// Nothing if the press is not allowed.
  [[nodiscard]] std::optional<Position> pressed(Position position, std::size_t button,
                                                bool backward) const;
  /// Each makes the presses one by one, and throws if one is not allowed.
  [[nodiscard]] Position after(Position position, const std::vector<std::int64_t>& times) const;
  [[nodiscard]] Position after(Position position, const Sequence& sequence,
                               const std::vector<bool>& backward) const;
  [[nodiscard]] bool solved(const Position& position) const;
  /// By breadth-first search.
  [[nodiscard]] std::optional<std::uint64_t> fewest(const Position& from) const;
  /// Whether the sum of weight × value / states differs from that of `other` by a whole number.
  [[nodiscard]] bool same_sum(const Board& weights, const Position& one,
                              const Position& other) const;
  /// Whether no press changes that sum.
  [[nodiscard]] bool is_invariant(const Board& weights) const;

  Position start;
  Position states;  ///< 1 at a hole
  Position goal;    ///< kAny where it is open

 private:
  void add_stencil(const Stencil& stencil);

  const Puzzle& puzzle_;
  bool only_lit_;
  std::size_t button_cols_;
  std::vector<Position> steps_;  // for each button; empty if it cannot be pressed
};

/// A random mix of states for each light, effects, both ways, holes, locks and goals, on so many
/// cells.
Puzzle random_dials(Random& random, std::uint64_t rows, std::uint64_t cols, unsigned most_states);

}  // namespace xorboard::test
