// A mirror parts the patterns along one side of a board.
//
// With an odd prime, every pattern is an odd one plus an even one, and the rule keeps each kind.
// With the prime 2 that fails. There a pattern p is a part w on the far half, the difference of its
// halves, plus an even part. The differences of the lights depend on w alone, so w is found first.
// It then acts on the near half as extra buttons, which reach only the lights beside the crease.
// Modulo 2, the lights on the axis of an odd side see each other button of an even pattern twice.
// So the axis is a part of its own, and the other two have the same equations.
#pragma once

#include <vector>

#include "lights/chase/piece.hpp"

namespace xorboard::lights {

/// The first `count` places of a part as places of the board: from `start`, up or down.
struct Span {
  std::int64_t start = 0;
  std::int64_t count = 0;
  bool falls = false;
  unsigned factor = 1;

  [[nodiscard]] std::int64_t place(std::int64_t index) const {
    return falls ? start - index : start + index;
  }
};

struct Part {
  Crease crease;
  std::vector<Span> presses;  ///< the buttons that each of its own stands for
  std::vector<Span> lights;   ///< the lights that add up to each of its own
  bool axis = false;
};

/// The parts along the rows of a grid, or along its columns, in the order in which they are solved.
/// There is only one unless the rule, the holes and the locks keep that mirror.
std::vector<Part> parts_of(const Problem& problem, bool rows);

/// A part of the rows, by a part of the columns.
struct Quarter {
  const Part* rows = nullptr;
  const Part* cols = nullptr;

  /// With a target of 0, and with no cell marked unless `masks`.
  [[nodiscard]] Piece piece_of(const Problem& problem, bool masks = true) const;
  [[nodiscard]] ValueGrid lights_of(const ValueGrid& board) const;
  void add_presses(ValueGrid& board, const ValueGrid& pattern) const;
  /// Whether the two have the same equations.
  [[nodiscard]] bool is_like(const Quarter& other) const;
};

}  // namespace xorboard::lights
