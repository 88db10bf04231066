// Boards too large for the twin's elimination: wide enough for tiles, batches and threads.
#include <gtest/gtest.h>

#include "lights/puzzles.hpp"

namespace xorboard::test {
namespace {

/// The same puzzle as a list of buttons, which takes the other planner and another order.
Puzzle as_buttons(const Puzzle& puzzle) {
  const auto rows = static_cast<std::int64_t>(puzzle.board.rows());
  const auto cols = static_cast<std::int64_t>(puzzle.board.cols());
  const Board& stencil = std::get<Stencil>(puzzle.rule).weights;
  const Numbers weights = cells_of(stencil);
  const std::int64_t width = stencil.cols();
  Buttons buttons{.lights = std::vector<std::vector<std::uint64_t>>(rows * cols), .on_cells = true};
  for (std::int64_t cell = 0; cell < rows * cols; ++cell) {
    for (std::int64_t i = 0; i < std::ssize(weights); ++i) {
      const std::int64_t row =
          cell / cols + i / width - static_cast<std::int64_t>(stencil.rows() / 2);
      const std::int64_t col = cell % cols + i % width - width / 2;
      if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
      buttons.lights[cell].insert(buttons.lights[cell].end(), weights[i], row * cols + col);
    }
  }
  Puzzle listed = puzzle;
  listed.rule = buttons;
  return listed;
}

TEST(Large, TiledChasesAgreeWithListedOnesOnAnyThreads) {
  Random random(1);
  for (int round = 0; round < rounds(4); ++round) {
    SCOPED_TRACE(round);
    const unsigned states = round % 4 == 3 ? 3 : 2;
    Puzzle puzzle{Board(random.between(330, 350), random.between(325, 330)),
                  round == 0 ? knight() : random_stencil(random, states), states};
    if (round % 2 == 1)
      puzzle.locked = random_board(random, puzzle.board.rows(), puzzle.board.cols(), 2, 1);
    if (round % 4 == 2) puzzle.goal = Uniform::kSame;
    make_solvable(random, puzzle);
    const Solution solution = solve(puzzle, {.threads = 1, .method = "chase"});
    ASSERT_TRUE(solution.count.solvable);
    EXPECT_TRUE(Twin(puzzle).solves(cells_of(solution.presses)));
    EXPECT_EQ(factored(solution.count), factored(count(as_buttons(puzzle))));
    EXPECT_EQ(solve(puzzle, {.threads = 7, .method = "chase"}).presses, solution.presses);
  }
}

TEST(Large, TheShiftedChaseAgreesWithThePlainOne) {
  Random random(3);
  for (const char* stencil : {"01010/10001/00100/10001/01010", "110/111/011", "010/111/010",
                              "0001000/0100000/0001100/1000001/0000000/0010000/0000010"}) {
    for (int round = 0; round < rounds(6); ++round) {
      const std::uint64_t rows = random.pick({69, 447, 448, 449, 511, 959, 1025});
      const std::uint64_t cols = random.pick({142, 447, 448, 449, 511, 959, 1025});
      Puzzle puzzle{random_board(random, rows, cols, 2), Stencil{drawn(stencil)}};
      if (round % 3 == 1) puzzle.board = Board(rows, cols, 1);
      if (round % 3 == 2)
        puzzle.board = apply({Board(rows, cols), puzzle.rule}, puzzle.board).board;
      // solve has checked its own presses or proof.
      const Count shifted = solve(puzzle, {.threads = 3, .method = "shift"}).count;
      const Count plain = count(puzzle, {.method = "chase"});
      EXPECT_EQ(shifted.solvable, plain.solvable);
      EXPECT_TRUE(shifted.nullity == plain.nullity);
    }
  }
}

TEST(Large, TheMirroredChaseAgreesWithThePlainOne) {
  Random random(4);
  for (const unsigned states : {3, 4, 6, 251}) {
    Puzzle puzzle{.board = Board(359, 329), .states = states};
    puzzle.board = apply(puzzle, random_board(random, 359, 329, states)).board;
    EXPECT_EQ(factored(solve(puzzle, {.method = "shift"}).count), factored(count(puzzle, kChase)));
  }
}

TEST(Large, ProvesABoardWithTooManyInvariantsToList) {
  Random random(2);
  for (const unsigned states : {2, 12}) {
    for (const Uniform goal : {Uniform::kOff, Uniform::kSame}) {
      const Puzzle puzzle{.board = random_board(random, 30, 600, states),
                          .states = states,
                          .goal = goal,
                          .locked = random_board(random, 30, 600, 2, 40)};
      EXPECT_TRUE(Twin(puzzle).is_proof(cells_of(solve(puzzle).proof)));
    }
  }
}

TEST(Large, CrossTakesThinBoardsInItsStride) {
  // In one row every press flips every light, so the quiet patterns are those with an even total.
  EXPECT_EQ(factored(count({Board(1, 100'000, 1), Cross{}})), "2^99999");
  EXPECT_EQ(factored(count({Board(100'000, 1, 1), Cross{}, 6})), "2^99999 * 3^99999");
}

TEST(Large, IsRefusedAtOnceOrCancelled) {
  const Puzzle puzzle{Board(10'000'000, 10'000'000, 1), knight()};
  EXPECT_THROW(static_cast<void>(count(puzzle, {.memory_limit = 50 << 20})), LimitError);
  EXPECT_THROW(static_cast<void>(count({Board(kMaxSide, kMaxSide, 1), knight()})), LimitError);
  EXPECT_THROW(static_cast<void>(solve({Board(10, kMaxSide, 1), knight()})), LimitError);
  const Puzzle vast{Board(kMaxSide, kMaxSide, 1), Stencil{drawn("010/101/010")}};
  EXPECT_THROW(static_cast<void>(quiet(vast)), LimitError);
  const Options stop{.cancelled = [] { return true; }, .method = "chase"};
  EXPECT_THROW(static_cast<void>(count({Board(10, kMaxSide, 1), knight()}, stop)), Cancelled);
}

}  // namespace
}  // namespace xorboard::test
