// The chase sweeps a wide board in slanted tiles. The same board on its side is too narrow for any.
#include <gtest/gtest.h>

#include <xorboard/xorboard.hpp>

#include "agreement.hpp"
#include "lights/answers/effect.hpp"
#include "lights/chase/chase.hpp"
#include "stencils.hpp"

namespace xorboard {
namespace {

/// Few taps, so that often one alone decides how far the tiles must slant.
Stencil sparse_stencil(test::Random& random, unsigned states) {
  Board weights(random.pick({1, 3, 3, 5}), random.pick({3, 5, 9, 15}));
  for (std::uint64_t taps = random.between(2, 5); taps > 0; --taps) {
    weights.set(random.below(weights.rows()), random.below(weights.cols()),
                static_cast<Cell>(random.between(1, states - 1)));
  }
  return {weights};
}

TEST(Tiles, GiveTheAnswersOfWholeRows) {
  test::Random random(1);
  const Options options;
  Job job(options);
  for (int round = 0; round < test::rounds(120); ++round) {
    const auto states = random.pick<unsigned>({2, 2, 2, 2, 3});
    const std::uint64_t holes = random.pick({0, 0, 0, 2});
    Puzzle puzzle{test::draw_board(random.between(6, 14), random.between(970, 1100),
                                   [&](auto, auto) { return random.percent(holes) ? kHole : 0; }),
                  sparse_stencil(random, states), states,
                  random.pick({Wrap::kNone, Wrap::kNone, Wrap::kVertical})};
    puzzle.board = generate(puzzle, {.seed = random.word()}).front().board;
    Job::Reservation memory(job);
    const lights::Problem wide = lights::make_problem(puzzle, memory);
    const lights::Problem narrow = lights::transposed(wide);
    const auto tiled = lights::chase(wide, plan_grid(wide, job), lights::Need::kPatterns, job);
    const auto whole = lights::chase(narrow, plan_grid(narrow, job), lights::Need::kCount, job);
    ASSERT_EQ(decimal(tiled->tally().exponent), decimal(whole->tally().exponent)) << round;
    ASSERT_TRUE(tiled->tally().solvable) << round;
    const lights::Mix mix{.solution = true};
    ASSERT_TRUE(meets_goal(wide, effect(wide, tiled->patterns({&mix, 1}).front(), job))) << round;
  }
}

// A press flips its cell and the one to the left, so the matrix is triangular. Under five in a
// line, a quiet row repeats every 5 cells, and fits only a length of 2, 3 or 4 more than a multiple
// of 5.
TEST(Tiles, KeepTheNeighboursInAStencilsLastRow) {
  const auto counted = [](std::uint64_t side, const Board& weights) {
    return factored(count({Board(side, side, 1), Stencil{weights}}));
  };
  EXPECT_EQ(counted(1000, Board::from_rows({{1, 1, 0}})), "1");
  EXPECT_EQ(counted(1001, Board::from_rows({{1, 1, 1, 1, 1}})), "1");
}

}  // namespace
}  // namespace xorboard
