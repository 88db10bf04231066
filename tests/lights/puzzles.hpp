// Puzzles to test on, and the checks that each must pass.
#pragma once

#include <string_view>

#include "lights/twin.hpp"
#include "support/random.hpp"

namespace xorboard::test {

inline const Options kChase{.method = "chase"};

/// Rows with `/` between them; a cell is a digit, `_` or `?`.
Board drawn(std::string_view rows);
Stencil knight();

/// Values below `states`, each cell being other than 0 with at most this chance.
Board random_board(Random& random, std::uint64_t rows, std::uint64_t cols, unsigned states,
                   unsigned percent = 100);
Stencil random_stencil(Random& random, unsigned states);
/// Draws every flag at once. Half of the puzzles are made solvable.
Puzzle random_puzzle(Random& random, std::uint64_t rows, std::uint64_t cols, unsigned states);
unsigned random_states(Random& random);
/// Changes the start so that some random presses solve it.
void make_solvable(Random& random, Puzzle& puzzle);

/// Holds the count, the presses or the proof, and the quiet patterns against `truth`.
void expect_answers(const Puzzle& puzzle, const Truth& truth, const Options& options = {});

}  // namespace xorboard::test
