// For front ends that meet many positions of one heap game.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "xorboard/heaps.hpp"

namespace xorboard::heaps {

/// Keeps the game's values from one position to the next. It is for one thread.
class Solver {
 public:
  Solver(const Game& game, const Options& options);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  [[nodiscard]] Solution solve(const Heaps& heaps);
  [[nodiscard]] Natural count(const Heaps& heaps);
  /// The move of a perfect player: a winning one, or in a lost position any. None if the game is
  /// over.
  [[nodiscard]] std::optional<Move> best_move(const Heaps& heaps);
  /// What each move from one heap leaves.
  [[nodiscard]] std::vector<Heaps> moves(std::uint64_t heap);
  /// The position with the leaves in place of their heap. Throws InputError, in words for a player,
  /// if the move is not allowed.
  [[nodiscard]] Heaps play(const Heaps& heaps, Move move);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Reads a move as a player types it: the heap's number from 1, and the sizes that are left, as in
/// "2: 1 + 3".
[[nodiscard]] Move parse_move(std::string_view typed);

}  // namespace xorboard::heaps
