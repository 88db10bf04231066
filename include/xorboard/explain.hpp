// A method by which a person can solve a puzzle: a sweep, and a table for what the sweep leaves.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "xorboard/lights.hpp"
#include "xorboard/write.hpp"

namespace xorboard {

struct Explanation {
  using Place = Sequence::value_type;

  /// Press the button until the light is at its goal. No later step changes that light.
  struct Step {
    Place light{};
    Place button{};
  };

  /// Steps that one sentence can tell. They go line by line through a rectangle of the board, and
  /// pass over only the lights that have no goal or no such button.
  struct Sweep {
    bool by_columns = false;
    bool lines_reversed = false;  ///< from the bottom, or from the right
    bool cells_reversed = false;  ///< the same, inside each line
    /// From each light to its button.
    std::int64_t down = 0;
    std::int64_t across = 0;
  };

  /// Where the steps leave these values at the checks, make these presses and do the steps again.
  struct Row {
    std::vector<Cell> left;
    Turns presses;
    /// Under the goal `same` the steps first aim at 0. The row raises that aim by so much.
    unsigned raise = 0;
  };

  /// The steps, or else a row of the table so many times.
  struct Stage {
    std::optional<std::size_t> row;
    unsigned times = 1;
    Turns presses;
    Board board;  ///< after them
  };

  std::vector<Step> steps;
  std::optional<Sweep> sweep;
  /// The lights that may be wrong after the steps.
  std::vector<Place> checks;
  std::vector<Row> table;
  /// Whether the table has every leftover of a solvable board. If not, use each row in turn until
  /// the first check that it has away from the goal is right.
  bool complete = false;
  /// Weights as in a proof. A board can be solved just when each weighted sum is the goal's.
  std::vector<Board> tests;
  /// The puzzle's own board worked through, if that was asked for, and whether that solved it.
  std::vector<Stage> stages;
  bool solved = false;
};

/// Finds the method, and follows it by plain simulation before it returns. Throws InputError if the
/// puzzle is not linear, and LimitError past 1024 lights or buttons, or 128 checks.
[[nodiscard]] Explanation explain(const Puzzle& puzzle, bool work_through = false,
                                  const Options& options = {});

/// The method in words, as Format::kMarkdown or kSvg. `marks` are as in ReadOptions.
void write_explanation(const Puzzle& puzzle, const Explanation& method, Format format,
                       const Sink& sink, std::string_view marks = {});

}  // namespace xorboard
