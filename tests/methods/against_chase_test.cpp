// Each method against the chase, wherever both apply.
#include <gtest/gtest.h>

#include <xorboard/xorboard.hpp>

#include "agreement.hpp"
#include "lights/chase/chase.hpp"
#include "lights/strips/sweep.hpp"
#include "stencils.hpp"

namespace xorboard {
namespace {

using test::counted;
using test::draw_board;
using test::summary;

TEST(Polynomial, CountsEverySmallSize) {
  for (unsigned rule = 0; rule < 16; ++rule) {
    for (unsigned i = 0; i < 4 * 16 * 16; ++i) {
      const Puzzle puzzle{Board(1 + i / 64, 1 + i / 4 % 16, 1), test::mirror_rule(rule), 2,
                          static_cast<Wrap>(i % 4), i % 7 == 0 ? Uniform::kSame : Uniform::kOff};
      ASSERT_EQ(counted(puzzle, "polynomial"), counted(puzzle, "chase")) << rule << ", " << i;
    }
  }
}

TEST(Polynomial, CountsAndSolvesLargerAndDrawnBoards) {
  test::Random random(1);
  for (int round = 0; round < test::rounds(400); ++round) {
    const std::uint64_t most = round % 8 == 0 ? 300 : 40;
    Puzzle puzzle{Board(test::telling_side(random, most), test::telling_side(random, most), 1),
                  test::mirror_rule(random.between(1, 15)), 2, static_cast<Wrap>(random.below(4)),
                  random.pick({Uniform::kOff, Uniform::kOn, Uniform::kSame})};
    if (random.percent(60)) {
      puzzle.board = draw_board(puzzle.board.rows(), puzzle.board.cols(),
                                [&](auto, auto) { return random.below(2); });
    }
    ASSERT_EQ(counted(puzzle, "polynomial"), counted(puzzle, "chase")) << round;
    // `solve` replays its presses, or checks its proof.
    const Solution ours = solve(puzzle, {.method = "polynomial"});
    const Solution chased = solve(puzzle, {.method = "chase"});
    ASSERT_EQ(summary(ours.count), summary(chased.count)) << round;
    // With no search, the bound depends on the puzzle alone, whether or not it is met.
    ASSERT_EQ(ours.lower_bound, chased.lower_bound) << round;
    ASSERT_LE(ours.lower_bound, std::min(ours.total, chased.total)) << round;
    if (!ours.count.solvable) continue;
    ASSERT_TRUE(xorboard::apply(puzzle, ours.presses).solved) << round;
    // Up to 2^20 solutions, both must give the first of the shortest.
    if (ours.count.nullity.value_or(0) > 20) continue;
    ASSERT_TRUE(ours.optimal) << round;
    ASSERT_EQ(ours.presses, chased.presses) << round;
  }
}

TEST(Doubling, CountsBoardsOfLikeRowsOrColumns) {
  test::Random random(2);
  for (int round = 0; round < test::rounds(1500); ++round) {
    const auto states = random.pick<unsigned>({2, 2, 2, 3, 4, 5, 6, 8, 9, 12, 251, 256});
    const std::uint64_t width = random.between(1, round % 50 == 0 ? 40 : 8);
    const std::uint64_t length = test::telling_side(random, 60);
    const bool turned = random.percent(50);
    const std::uint64_t odd_cells = random.pick({0, 0, 20});
    const auto repeated = [&](const std::function<Cell()>& cell) {
      std::vector<Cell> line(width);
      std::generate(line.begin(), line.end(), cell);
      return draw_board(turned ? width : length, turned ? length : width,
                        [&](auto row, auto col) { return line[turned ? row : col]; });
    };
    const bool lit = random.percent(40);
    const auto value = [&](Cell odd) {
      return random.percent(odd_cells) ? odd : lit ? 1 : static_cast<Cell>(random.below(states));
    };
    Puzzle puzzle{repeated([&] { return value(kHole); }), test::any_stencil(random, states), states,
                  static_cast<Wrap>(random.below(4)), random.pick({Uniform::kOff, Uniform::kSame})};
    if (random.percent(20)) puzzle.goal = repeated([&] { return value(kAny); });
    puzzle.locked = repeated([&] { return random.percent(odd_cells) ? 1 : 0; });
    ASSERT_EQ(counted(puzzle, "doubling"), counted(puzzle, "chase")) << round;
  }
}

TEST(Doubling, AgreesWithPolynomialsOnTheLongestStrips) {
  test::Random random(3);
  for (int round = 0; round < test::rounds(200); ++round) {
    const std::uint64_t width = test::telling_side(random, 40);
    const std::uint64_t period =
        (width + random.below(2)) * random.pick({1, 6, 2 * 3 * 5 * 17 * 31});
    const std::uint64_t length = random.between(1, kMaxSide / period) * period - random.below(2);
    const Puzzle puzzle{random.percent(50) ? Board(width, length, 1) : Board(length, width, 1),
                        test::mirror_rule(random.below(16)), 2, static_cast<Wrap>(random.below(4))};
    ASSERT_EQ(counted(puzzle, "doubling"), counted(puzzle, "polynomial")) << round;
  }
}

TEST(Sweep, CountsEveryLength) {
  test::Random random(5);
  const Options options;
  Job job(options);
  for (int round = 0; round < test::rounds(400); ++round) {
    const auto states = random.pick<unsigned>({2, 2, 2, 3, 4, 8, 9, 251, 256});
    Puzzle puzzle{Board(1, random.between(1, round % 20 == 0 ? 70 : 8), 1),
                  test::any_stencil(random, states), states, static_cast<Wrap>(random.below(4))};
    Job::Reservation memory(job);
    lights::Sweep sweep(lights::make_problem(puzzle, memory), job);
    for (std::uint64_t length = 1; length < 80; length += random.between(1, length)) {
      puzzle.board = Board(length, puzzle.board.cols(), 1);
      const auto chased = lights::kChaseMethod.count(lights::make_problem(puzzle, memory), job);
      const auto swept = sweep.tally(length);
      ASSERT_EQ(decimal(swept.exponent), decimal(chased.exponent)) << round << ", " << length;
      ASSERT_EQ(swept.solvable, chased.solvable) << round << ", " << length;
    }
  }
}

TEST(Choice, IsByCost) {
  const Rule knight = test::knight();
  EXPECT_EQ(count({Board(100'000, 100'000, 1)}).method, "polynomial");
  EXPECT_EQ(count({Board(20, kMaxSide, 1), knight}).method, "doubling");
  EXPECT_EQ(count({Board(kMaxSide, 20, 1), knight, 6}).method, "doubling");
  EXPECT_EQ(count({Board(30, 30, 1), knight}).method, "chase");
  EXPECT_EQ(count({Board(3000, 3000, 1), knight}).method, "frame");
  EXPECT_EQ(count({Board(3000, 3000, 1), Stencil{}, 3}).method, "frame");
  EXPECT_EQ(solve({Board(2000, 2000, 1)}).count.method, "polynomial");
}

TEST(Choice, NamesEachMethodOfAMixedNumberOfStates) {
  const auto method = [](unsigned states) {
    return count({Board(700, 700, 1), Stencil{}, states}).method;
  };
  ASSERT_NE(method(2), method(3));
  ASSERT_EQ(method(3), method(5));
  EXPECT_EQ(method(6), method(2) + "+" + method(3));
  EXPECT_EQ(method(30), method(2) + "+" + method(3));
  EXPECT_EQ(method(15), method(3));
}

TEST(Choice, RefusesAMethodThatDoesNotApply) {
  const Board lit(4, 4, 1);
  Board drawn = lit;
  drawn.set(1, 2, kHole);
  const Stencil lopsided{Board::from_rows({{0, 1, 0}, {1, 1, 0}, {0, 1, 0}})};
  for (const Puzzle& puzzle :
       {Puzzle{drawn}, {lit, lopsided}, {lit, Stencil{}, 3}, {lit, Cross{}}}) {
    EXPECT_THROW(counted(puzzle, "polynomial"), InputError);
  }
  EXPECT_THROW(counted({drawn}, "doubling"), InputError);
  EXPECT_THROW(static_cast<void>(solve({lit}, {.method = "doubling"})), InputError);
}

TEST(Choice, RefusesWhatNoMemoryHolds) {
  for (const char* method : {"polynomial", "doubling"}) {
    EXPECT_THROW(counted({Board(kMaxSide, kMaxSide, 1)}, method), LimitError) << method;
  }
}

}  // namespace
}  // namespace xorboard
