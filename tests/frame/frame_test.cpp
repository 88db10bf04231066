// The frame against the chase, and against values found by other means.
#include <gtest/gtest.h>

#include <fstream>
#include <xorboard/xorboard.hpp>

#include "frame/rank.hpp"
#include "lights/frame/curve.hpp"
#include "lights/frame/frame.hpp"
#include "methods/agreement.hpp"
#include "methods/stencils.hpp"

namespace xorboard {
namespace {

using test::counted;
using test::draw_board;

bool has_frame(const Rule& rule, unsigned states) {
  const Options options;
  Job job(options);
  Job::Reservation memory(job);
  const lights::Problem problem = lights::make_problem({Board(5, 5, 1), rule, states}, memory);
  return lights::kFrameMethod.cost(problem, lights::Need::kCount).has_value();
}

Rule rule_named(std::string_view name) { return named_rule(name).value_or(Rule{}); }

/// A stencil of 3×3 or 5×5, which each of the two mirrors keeps or not.
Stencil mirrored_stencil(test::Random& random, unsigned states, std::uint64_t side, bool across,
                         bool down) {
  const Board any = draw_board(side, side, [&](auto, auto) { return random.below(states); });
  return {draw_board(side, side, [&](std::uint64_t row, std::uint64_t col) {
    return any.get(down ? std::min(row, side - 1 - row) : row,
                   across ? std::min(col, side - 1 - col) : col);
  })};
}

/// A stencil with a separating function, and its number of states.
Puzzle framed_puzzle(test::Random& random) {
  while (true) {
    const auto states = random.pick<unsigned>({2, 2, 2, 2, 3, 3, 5, 7});
    const std::uint64_t kind = random.below(5);
    const Rule rule =
        kind == 0   ? rule_named(random.pick({"knight", "knight", "hex", "plus"}))
        : kind == 1 ? mirrored_stencil(random, states, 5, true, true)
        : kind == 2 ? mirrored_stencil(random, states, 3, random.percent(40), random.percent(40))
                    : test::any_stencil(random, states);
    if (has_frame(rule, states)) return {Board(1, 1), rule, states};
  }
}

/// Random lights, which half of the time come from presses, and so can be solved.
void draw_lights(Puzzle& puzzle, std::uint64_t rows, std::uint64_t cols, test::Random& random) {
  const Board any = draw_board(rows, cols, [&](auto, auto) { return random.below(puzzle.states); });
  puzzle.board = Board(rows, cols);
  puzzle.board = random.percent(50) ? any : xorboard::apply(puzzle, any).board;
}

TEST(Frame, CountsEverySmallSizeUnderTheNamedStencils) {
  const auto most = static_cast<std::uint64_t>(std::min(40, 8 + test::rounds(32)));
  for (const char* name : {"knight", "hex", "plus", "neighbors", "diagonal"}) {
    for (const unsigned states : {2, 3}) {
      for (std::uint64_t i = 0; i < most * most; ++i) {
        const Puzzle puzzle{Board(1 + i / most, 1 + i % most, 1), rule_named(name), states};
        ASSERT_EQ(counted(puzzle, "frame"), counted(puzzle, "chase"))
            << name << ", " << states << " states, " << 1 + i / most << "x" << 1 + i % most;
      }
    }
  }
}

TEST(Frame, TakesEveryStencilOf3x3ThatSeparates) {
  test::Random random(1);
  int filling = 0;
  int framed = 0;
  for (unsigned bits = 0; bits < 512; ++bits) {
    const Stencil rule{draw_board(3, 3, [&](auto r, auto c) { return bits >> (3 * r + c) & 1; })};
    const bool fills =
        (bits & 0700) != 0 && (bits & 07) != 0 && (bits & 0444) != 0 && (bits & 0111) != 0;
    filling += fills ? 1 : 0;
    if (!has_frame(rule, 2)) continue;
    framed += fills ? 1 : 0;
    for (int round = 0; round < test::rounds(12); ++round) {
      Puzzle puzzle{Board(test::telling_side(random, 70), test::telling_side(random, 70), 1), rule};
      if (round % 2 == 1) draw_lights(puzzle, puzzle.board.rows(), puzzle.board.cols(), random);
      ASSERT_EQ(counted(puzzle, "frame"), counted(puzzle, "chase")) << bits << ", " << round;
    }
    const Puzzle tiled{Board(random.between(480, 500), random.between(480, 500)), rule};
    ASSERT_EQ(counted(tiled, "frame"), counted(tiled, "chase")) << bits;
  }
  // Trying every fraction of degree 5 or less finds one for 264 of them.
  EXPECT_EQ(filling, 322);
  EXPECT_EQ(framed, 264);
}

TEST(Frame, TakesMostMirroredStencilsOf5x5) {
  test::Random random(2);
  for (const unsigned states : {2, 3, 5, 7}) {
    const int rounds = test::rounds(states == 2 ? 200 : 30);
    int framed = 0;
    for (int round = 0; round < rounds; ++round) {
      const Puzzle puzzle{Board(test::telling_side(random, 90), test::telling_side(random, 90), 1),
                          mirrored_stencil(random, states, 5, true, true), states};
      if (!has_frame(puzzle.rule, states)) continue;
      ++framed;
      ASSERT_EQ(counted(puzzle, "frame"), counted(puzzle, "chase")) << states << ", " << round;
    }
    EXPECT_GE(framed, rounds / 2) << states;
  }
}

// The degrees are the orders of the groups that the curve's two involutions generate.
TEST(Frame, FindsTheLeastSeparatingFunction) {
  const auto degree = [](const char* name, unsigned prime) {
    const Options options;
    Job job(options);
    Job::Reservation memory(job);
    const auto problem = lights::make_problem({Board(5, 5), rule_named(name), prime}, memory);
    const auto curve = lights::curve_of(lights::grid_of(problem.wiring), prime);
    return curve ? curve->directions[lights::kAcross].radix.degree() : 0;
  };
  EXPECT_EQ(degree("knight", 2), 3);
  EXPECT_EQ(degree("knight", 3), 3);
  EXPECT_EQ(degree("knight", 5), 7);
  EXPECT_EQ(degree("knight", 7), 5);
  for (const unsigned prime : {2, 3, 5, 7}) {
    EXPECT_EQ(degree("plus", prime), 1);
    EXPECT_EQ(degree("king", prime), 0);
  }
}

TEST(Frame, CountsLargerSizes) {
  test::Random random(3);
  for (int round = 0; round < test::rounds(60); ++round) {
    Puzzle puzzle = round % 2 == 0 ? Puzzle{Board(1, 1), test::knight()} : framed_puzzle(random);
    const std::uint64_t most = puzzle.states != 2 ? 300 : round % 6 < 2 ? 2000 : 700;
    const std::uint64_t rows = test::telling_side(random, most);
    const std::uint64_t cols = random.percent(50) ? rows : test::telling_side(random, most);
    puzzle.board = Board(rows, cols, 1);
    if (random.percent(30)) draw_lights(puzzle, rows, cols, random);
    ASSERT_EQ(counted(puzzle, "frame"), counted(puzzle, "chase")) << round;
  }
}

TEST(Frame, GivesPressesAndProofs) {
  test::Random random(4);
  int solved = 0;
  const int rounds = test::rounds(500);
  for (int round = 0; round < rounds; ++round) {
    Puzzle puzzle = framed_puzzle(random);
    const std::uint64_t most = round % 10 == 0 ? 200 : 30;
    puzzle.board = Board(test::telling_side(random, most), test::telling_side(random, most), 1);
    if (random.percent(70)) draw_lights(puzzle, puzzle.board.rows(), puzzle.board.cols(), random);
    puzzle.goal = random.pick({Uniform::kOff, Uniform::kOff, Uniform::kOn, Uniform::kSame});
    ASSERT_EQ(counted(puzzle, "frame"), counted(puzzle, "chase")) << round;
    // `solve` replays its presses, or checks its proof.
    const Solution ours = solve(puzzle, {.method = "frame"});
    const Solution chased = solve(puzzle, {.method = "chase"});
    ASSERT_EQ(test::summary(ours.count), test::summary(chased.count)) << round;
    if (!ours.count.solvable) continue;
    ++solved;
    ASSERT_TRUE(xorboard::apply(puzzle, ours.presses).solved) << round;
    if (!ours.optimal || !chased.optimal) continue;
    ASSERT_EQ(ours.total, chased.total) << round;
  }
  EXPECT_GE(solved, rounds / 3);
  EXPECT_GE(rounds - solved, rounds / 20);
}

TEST(Frame, ListsABasisOfTheQuietPatterns) {
  test::Random random(5);
  for (int round = 0; round < test::rounds(300); ++round) {
    Puzzle puzzle = framed_puzzle(random);
    puzzle.board = Board(test::telling_side(random, 40), test::telling_side(random, 40));
    const std::vector<Board> patterns = quiet(puzzle, {.method = "frame"});
    ASSERT_EQ(patterns.size(), quiet(puzzle, {.method = "chase"}).size()) << round;
    ASSERT_EQ(test::rank_of(patterns, puzzle.states), patterns.size()) << round;
    for (const Board& pattern : patterns)
      ASSERT_EQ(xorboard::apply(puzzle, pattern).board, puzzle.board) << round;
  }
}

// Sides 30,002 and 100,000 are from a separate program for the frame, and the others from `fold`
// and `shift`.
TEST(Frame, GivesKnownNullities) {
  const auto nullity = [](const char* name, std::uint64_t side) {
    return count({Board(side, side, 1), rule_named(name)}, {.method = "frame"})
        .nullity.value_or(-1);
  };
  EXPECT_EQ(nullity("knight", 1918), 768);
  EXPECT_EQ(nullity("knight", 4002), 8);
  EXPECT_EQ(nullity("knight", 4003), 10);
  EXPECT_EQ(nullity("knight", 20'004), 80);
  EXPECT_EQ(nullity("knight", 30'002), 16);
  EXPECT_EQ(nullity("knight", 100'000), 0);
  EXPECT_EQ(nullity("hex", 10'000), 11);
  EXPECT_EQ(nullity("hex", 20'000), 1);
}

TEST(Frame, TheTableOfKnightSquaresHoldsByTheChase) {
  std::ifstream table(XORBOARD_KNIGHT_TABLE);
  test::Random random(7);
  std::uint64_t sides = 0;
  for (std::uint64_t side = 0, nullity = 0; table >> side >> nullity;) {
    ASSERT_EQ(side, ++sides);
    if (side > 100 && (side > 1200 || !random.percent(3))) continue;
    ASSERT_EQ(count({Board(side, side, 1), test::knight()}, {.method = "chase"}).nullity, nullity)
        << side;
  }
  EXPECT_EQ(sides, 10'000U);
}

// These methods share nothing with the frame, and reach sizes that the chase does not.
TEST(Frame, AgreesWithPolynomialsAndDoublingOnLargeBoards) {
  test::Random random(6);
  for (int round = 0; round < test::rounds(12); ++round) {
    const std::uint64_t length = test::telling_side(random, 200'000);
    const Puzzle wide{Board(test::telling_side(random, 200'000), length, 1),
                      rule_named(random.pick({"plus", "diagonal", "neighbors"}))};
    ASSERT_EQ(counted(wide, "frame"), counted(wide, "polynomial")) << round;
    const Puzzle narrow{Board(length / 4 + 1, test::telling_side(random, 60), 1),
                        rule_named(random.pick({"knight", "hex"}))};
    ASSERT_EQ(counted(narrow, "frame"), counted(narrow, "doubling")) << round;
  }
}

}  // namespace
}  // namespace xorboard
