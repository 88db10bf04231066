// The answers to lights puzzles in plain words.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "xorboard/lights.hpp"

namespace xorboard {

/// "15 presses, the fewest possible; 4 solutions", or "no solution".
[[nodiscard]] std::string summary(const Solution& solution);

/// A line for each of the first `most` buttons that are pressed: "row 2, column 3: twice".
[[nodiscard]] std::vector<std::string> describe_presses(const Puzzle& puzzle, const Board& presses,
                                                        std::uint64_t most = 1000);

/// One press of a sequence as `apply` reads it: "2,3", or a vertex's name or number.
[[nodiscard]] std::string press_as_text(const Puzzle& puzzle, const Sequence::value_type& place);

/// Says which lights prove that `puzzle` has no solution, and why. It names `most` of them.
[[nodiscard]] std::string describe_proof(const Puzzle& puzzle, const Board& proof,
                                         std::uint64_t most = 24);

}  // namespace xorboard
