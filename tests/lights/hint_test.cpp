// Hints are followed on the twin's own simulation.
#include <gtest/gtest.h>

#include <numeric>

#include "lights/puzzles.hpp"
#include "support/refusal.hpp"

namespace xorboard::test {
namespace {

/// The hints from the puzzle's board to its goal. It gives up after `most` of them.
std::vector<Hint> followed_hints(Puzzle puzzle, std::size_t most, const Options& options = {}) {
  std::vector<Hint> hints;
  while (hints.size() <= most) {
    const Twin twin(puzzle);
    const Hint next = hint(puzzle, options);
    Numbers presses(twin.buttons());
    EXPECT_TRUE(next.solvable);
    if (!next.press) {
      EXPECT_TRUE(twin.solves(presses));
      return hints;
    }
    hints.push_back(next);
    const auto [row, col] = *next.press;
    const std::size_t button = row * puzzle.board.cols() + col;
    EXPECT_TRUE(twin.pressable(button));
    presses.at(button) = 1;
    const Numbers after = twin.after(presses);
    for (std::size_t cell = 0; cell < after.size(); ++cell) {
      const std::uint64_t cols = puzzle.board.cols();
      if (puzzle.board.get(cell / cols, cell % cols) != kHole)
        puzzle.board.set(cell / cols, cell % cols, after[cell]);
    }
  }
  ADD_FAILURE() << "the hints do not end";
  return hints;
}

/// Gives whether the first was proved to start a shortest solution.
bool expect_countdown(const Puzzle& puzzle) {
  const Hint first = hint(puzzle);
  const std::vector<Hint> hints = followed_hints(puzzle, first.total);
  EXPECT_EQ(hints.size(), first.total);
  for (std::size_t i = 0; i < hints.size(); ++i) EXPECT_EQ(hints[i].total, first.total - i);
  return first.optimal;
}

TEST(Hints, AreTheFewestPressesOfASmallPuzzle) {
  Random random(1);
  for (int round = 0; round < rounds(150); ++round) {
    SCOPED_TRACE(round);
    const Puzzle puzzle =
        random_puzzle(random, random.between(1, 2), random.between(1, 3), random.between(2, 4));
    if (Twin(puzzle).patterns() > 1e5) continue;
    const Census census = Twin(puzzle).by_brute_force();
    ASSERT_EQ(hint(puzzle).solvable, census.solutions > 0);
    if (census.solutions == 0) continue;
    EXPECT_EQ(static_cast<int>(hint(puzzle).total),
              std::reduce(census.shortest.begin(), census.shortest.end()));
    EXPECT_TRUE(expect_countdown(puzzle));
  }
}

TEST(Hints, EndUnderCrossWhereTheFewestAreNotProved) {
  Random random(2);
  int unproved = 0;
  for (int round = 0; round < rounds(6); ++round) {
    Puzzle puzzle{.board = Board(13, 13), .rule = Cross()};
    make_solvable(random, puzzle);
    unproved += expect_countdown(puzzle) ? 0 : 1;
  }
  EXPECT_GT(unproved, 0);
}

// Far more buttons than lights make far more than 2^20 solutions, with pivots of every kind.
TEST(Hints, EndForAnyNumberOfStates) {
  Random random(3);
  for (int round = 0; round < rounds(60); ++round) {
    SCOPED_TRACE(round);
    const auto states = random.pick<unsigned>({2, 3, 4, 6, 8, 9, 12, 30});
    Buttons buttons{std::vector<std::vector<std::uint64_t>>(28)};
    for (std::vector<std::uint64_t>& lights : buttons.lights) {
      for (std::uint64_t light = 0; light < 5; ++light)
        lights.insert(lights.end(), random.percent(40) ? random.below(states) : 0, light);
    }
    Puzzle puzzle{.board = Board(1, 5), .rule = buttons, .states = states};
    if (random.percent(30)) puzzle.goal = Uniform::kSame;
    make_solvable(random, puzzle);
    expect_countdown(puzzle);
  }
}

TEST(Hints, EndOnRandomPuzzlesWithFreePresses) {
  Random random(4);
  for (int round = 0; round < rounds(100); ++round) {
    SCOPED_TRACE(round);
    Puzzle puzzle =
        random_puzzle(random, random.between(1, 5), random.between(1, 5), random.between(2, 6));
    make_solvable(random, puzzle);
    const Solution plain = solve(puzzle);
    if (!plain.count.solvable) continue;
    puzzle.cost = random_board(random, plain.presses.rows(), plain.presses.cols(), 3);
    followed_hints(puzzle, 4 * Twin(puzzle).buttons() * puzzle.states);
  }
}

TEST(Hints, PressOnlyLitCells) {
  Puzzle puzzle{.board = drawn("000/001/001")};
  const std::uint64_t fewest = Twin(puzzle).fewest_in_order().value_or(0);
  for (std::uint64_t left = fewest; left > 0; --left) {
    const Hint next = hint_only_lit(puzzle);
    ASSERT_EQ(next.total, left);
    puzzle.board = apply_only_lit(puzzle, {next.press.value_or(Sequence::value_type())}).board;
  }
  EXPECT_EQ(puzzle.board, Board(3, 3));
  EXPECT_FALSE(hint_only_lit(puzzle).press);
}

TEST(Hints, NeedAProofWhenTheyAreToBeTheFewest) {
  const Puzzle large{.board = Board(123, 123, 1)};
  EXPECT_REFUSED(LimitError, hint(large, {.fewest = true, .time_limit = 0}), "circle");
}

}  // namespace
}  // namespace xorboard::test
