// The answer for several games side by side, where a turn is a move in any one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "xorboard/heaps.hpp"

namespace xorboard::sums {

struct Play {
  bool misere = false;  ///< whoever makes the last move loses
  bool all_moves = false;
};

struct Move {
  std::size_t part = 0;
  std::string position;  ///< of that part afterwards; in Hackenbush, the edge that is cut
  bool cuts = false;     ///< whether it is such an edge
  heaps::Move in_heaps;  ///< in place of those, for `heaps solve`
};

struct Solution {
  Play play;
  bool of_heaps = false;
  bool first_wins = false;
  /// Nothing in misère play, and for a far position of Wythoff's game that is won.
  std::optional<Natural> grundy;
  /// One winning move, or all. A misère game that is over is won without any.
  std::vector<Move> moves;
};

}  // namespace xorboard::sums
