// The answers to lights puzzles in plain words.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "xorboard/lights.hpp"
#include "xorboard/write.hpp"

namespace xorboard {

/// "15 presses, the fewest possible; 4 solutions", or "no solution".
[[nodiscard]] std::string summary(const Solution& solution);

/// A line for each of the first `most` buttons that are pressed: "row 2, column 3: twice".
[[nodiscard]] std::vector<std::string> describe_presses(const Puzzle& puzzle, const Board& presses,
                                                        std::uint64_t most = 1000);

/// The same for dials: "red: twice backwards".
[[nodiscard]] std::vector<std::string> describe_presses(const Puzzle& puzzle, const Turns& turns);

/// Whether the presses are one list, as for a graph, and not a grid.
[[nodiscard]] bool lists_presses(const Puzzle& puzzle);
/// A 0 for each button.
[[nodiscard]] Board no_presses(const Puzzle& puzzle);
/// Those of the vertices or of the buttons; empty if they have none.
[[nodiscard]] const std::vector<std::string>& press_names(const Puzzle& puzzle);

/// "row 2, column 3", "vertex 2", or a name.
[[nodiscard]] std::string light_name(const Puzzle& puzzle, const Sequence::value_type& place);
[[nodiscard]] std::string button_name(const Puzzle& puzzle, const Sequence::value_type& place);

/// One press of a sequence as `apply` reads it: "2,3", or where the presses are one list, a name or
/// a number. A backward one ends in ",-1".
[[nodiscard]] std::string press_as_text(const Puzzle& puzzle, const Sequence::value_type& place,
                                        bool backward = false);

/// What each value from 0 to 255 is shown as: its mark, or else its digits.
[[nodiscard]] std::vector<std::string> value_words(std::string_view marks);

/// Whether one of `marks` is the number of another value, so that values could be misread as marks.
[[nodiscard]] bool renumbers(std::string_view marks);

/// As `write_board`, but text, CSV and JSON show the values as `marks`, and read back under those.
/// Throws InputError if a value has no mark, and its digits would not read back either.
void write_marked(const Board& board, std::string_view marks, Format format, const Sink& sink,
                  const Options& options);

/// A proof or a test as a sum of whole numbers, of which only the remainder counts.
struct WeightedSum {
  WeightedSum(const Puzzle& puzzle, const Board& proof);
  [[nodiscard]] unsigned of(const Board& values) const;
  [[nodiscard]] unsigned of_goal(const Puzzle& puzzle) const;

  Board weights;
  unsigned modulus;
};

/// Says which lights prove that `puzzle` has no solution, and why. It names `most` of them.
[[nodiscard]] std::string describe_proof(const Puzzle& puzzle, const Board& proof,
                                         std::uint64_t most = 24);

}  // namespace xorboard
