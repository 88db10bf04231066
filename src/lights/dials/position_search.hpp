#pragma once

#include <optional>

#include "lights/dials/positions.hpp"

namespace xorboard::lights {

/// A breadth-first search of the positions, from the goal and perhaps from the start too.
class PositionSearch {
 public:
  PositionSearch(const Dials& dials, Job& job);

  /// A shortest sequence from the start, or nothing if there is none.
  std::optional<std::vector<Move>> shortest();
  /// No sequence is shorter, as far as `shortest` has come.
  [[nodiscard]] std::uint64_t bound() const { return depth() + from_start_.depth; }

  // The rest is for a search from the goal alone.

  /// Goes one press further. Gives false, and stays, if that reaches no new position.
  bool advance() { return advance(from_goal_); }
  [[nodiscard]] std::uint64_t depth() const { return from_goal_.depth; }
  /// The positions that need just `depth` presses.
  [[nodiscard]] const Blocks& front() const { return from_goal_.front; }
  /// All that have been reached, or all the others.
  [[nodiscard]] Blocks reached(bool wanted);
  [[nodiscard]] Values values(Block one) const { return positions_.values(one); }
  /// A shortest sequence from one that has been reached.
  [[nodiscard]] std::vector<Move> way_from(Block one);

 private:
  struct Wave {
    Positions::Way way;
    Buffer<Word> seen;
    Blocks front;
    std::uint64_t depth = 0;
  };

  Buffer<Word> new_set();
  void keep(Blocks& blocks, Block block);
  void take_front(Wave& wave, Blocks& front, std::uint64_t depth);
  bool advance(Wave& wave);
  std::vector<Move> retrace(const Wave& wave, Block one, std::uint64_t depth);

  const Dials& dials_;
  Job::Reservation memory_;
  Positions positions_;
  Wave from_goal_{Positions::kBack};
  Wave from_start_{Positions::kOnward};
  Blocks spare_;
  /// The bits of each position's depth. The waves share them, since they stop when they meet.
  std::vector<Buffer<Word>> depths_;
  std::optional<Block> meeting_;
};

/// The solution that makes these presses, as a sequence if `in_order`, and checked by replay.
Solution solution_of(const Dials& dials, const std::vector<Move>& moves, bool in_order);

/// Throws LimitError if the time limit comes first.
Solution solve_by_search(const Dials& dials, Job& job);

}  // namespace xorboard::lights
