#pragma once

#include <functional>
#include <vector>
#include <xorboard/lights.hpp>

#include "framework/boards.hpp"

namespace xorboard::cli {

/// Every flag that describes a lights puzzle.
std::vector<Flag> puzzle_flags();
Flag method_flag();
Positional board_positional();
/// The forms in which a board is written.
std::vector<Format> board_formats();

/// A call's puzzle, and the options for answering it.
class Question {
 public:
  /// Reads the flags that need no board, and refuses those that have no meaning together.
  explicit Question(Call& call);

  /// Completes `puzzle` with the board under `name`.
  void read_board(std::string_view name = "BOARD");
  /// Reads another board of this puzzle's, such as its presses.
  Board read_values(std::string_view name);
  /// Call once every board is read.
  void note_unused_flags() const { boards_.note_unused_flags(); }

  /// Drives --each. `answer` gets each board's puzzle, and the pack that shares their work; that is
  /// null for a Flip ID, which brings its own rule.
  Status each(const std::function<Status(const Puzzle&, LevelPack*)>& answer);

  Puzzle puzzle;
  Options options;

 private:
  [[nodiscard]] ReadOptions values() const;
  [[nodiscard]] ReadOptions start() const;
  void read_goal();
  void read_lists(std::optional<std::uint64_t> cells);
  void refuse_beside_flip_id() const;

  Call& call_;
  BoardReader boards_;
};

}  // namespace xorboard::cli
