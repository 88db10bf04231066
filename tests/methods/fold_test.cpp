// Folded boards against the chase of the whole board.
#include <gtest/gtest.h>

#include <algorithm>
#include <xorboard/xorboard.hpp>

#include "agreement.hpp"
#include "lights/chase/chase.hpp"
#include "lights/fold/folded.hpp"
#include "lights/patterns/echelon.hpp"
#include "lights/solutions.hpp"
#include "stencils.hpp"

namespace xorboard {
namespace {

struct Mirrors {
  bool rows = true;
  bool cols = true;
};

Board mirrored(std::uint64_t rows, std::uint64_t cols, Mirrors mirrors,
               const std::function<Cell()>& cell) {
  const Board any = test::draw_board(rows, cols, [&](auto, auto) { return cell(); });
  return test::draw_board(rows, cols, [&](auto row, auto col) {
    return any.get(mirrors.rows ? std::min(row, rows - 1 - row) : row,
                   mirrors.cols ? std::min(col, cols - 1 - col) : col);
  });
}

/// Sides from 10 hold any stencil of 5×5 in each half.
Puzzle mirrored_puzzle(test::Random& random, std::uint64_t rows, std::uint64_t cols) {
  const auto states = random.pick<unsigned>({2, 2, 2, 2, 3, 3, 4, 4, 5, 6, 8, 9, 251, 256});
  const auto mirrors = random.pick<Mirrors>({{}, {}, {}, {true, false}, {false, true}});
  const std::uint64_t density = random.pick({25, 50, 90});
  const Stencil stencil{
      mirrored(random.pick({1, 3, 3, 5, 5}), random.pick({1, 3, 3, 5, 5}), mirrors, [&] {
        return random.percent(density) ? static_cast<Cell>(1 + random.below(states - 1)) : 0;
      })};
  const auto marks = [&](std::uint64_t percent) {
    return mirrored(rows, cols, mirrors, [&] { return random.percent(percent) ? 1 : 0; });
  };
  Puzzle puzzle{Board(rows, cols, 1), random.percent(25) ? test::knight() : Rule(stencil), states,
                static_cast<Wrap>(random.pick({0, 0, 0, 1, 2, 3}))};
  const bool drawn = random.percent(50);
  const Board holes = marks(random.pick({0, 0, 0, 3, 20}));
  if (random.percent(70)) {
    puzzle.board = test::draw_board(rows, cols, [&](auto row, auto col) {
      return holes.get(row, col) != 0 ? kHole : drawn ? static_cast<Cell>(random.below(states)) : 1;
    });
  }
  if (random.percent(15)) puzzle.locked = marks(4);
  return puzzle;
}

/// The board that some random presses leave, starting from the goal.
Board solvable_board(const Puzzle& puzzle, std::uint64_t seed) {
  return generate(puzzle, {.seed = seed}, {.method = "chase"}).front().board;
}

/// The two methods have generators of their own, but each must make all the other's.
void expect_same_quiet_patterns(const Puzzle& puzzle) {
  const Options options;
  Job job(options);
  Job::Reservation memory(job);
  const lights::Problem problem = lights::make_problem(puzzle, memory);
  const lights::Solutions folded(problem, lights::Need::kPatterns, job, "fold");
  const lights::Solutions chased(problem, lights::Need::kPatterns, job, "chase");
  const auto expect_within = [](const auto& part, const auto& whole) {
    lights::Echelon sums(whole.modulus);
    for (auto& pattern : whole.generators(0, whole.space->generators())) sums.insert(pattern);
    for (auto& pattern : part.generators(0, part.space->generators())) {
      sums.reduce(pattern);
      ASSERT_EQ(pattern.total(), 0U);
    }
  };
  for (std::size_t i = 0; i < folded.shares().size(); ++i) {
    expect_within(folded.shares()[i], chased.shares()[i]);
    expect_within(chased.shares()[i], folded.shares()[i]);
  }
}

void expect_as_chased(const Puzzle& puzzle) {
  ASSERT_EQ(test::counted(puzzle, "fold"), test::counted(puzzle, "chase"));
  // `solve` replays its presses, or checks its proof.
  const Solution folded = solve(puzzle, {.method = "fold"});
  const Solution chased = solve(puzzle, {.method = "chase"});
  ASSERT_EQ(test::summary(folded.count), test::summary(chased.count));
  // Up to 2^20 solutions, both must give the first of the shortest.
  if (decimal(folded.count).value_or("too many").size() <= 6) {
    ASSERT_EQ(folded.presses, chased.presses);
  }
  expect_same_quiet_patterns(puzzle);
}

TEST(Fold, CountsEveryKnightBoardToSide40) {
  for (const unsigned states : {2, 3, 4}) {
    for (std::uint64_t i = 0; i < std::uint64_t{40} * 40; ++i) {
      const Puzzle puzzle{Board(1 + i / 40, 1 + i % 40, 1), test::knight(), states};
      if (std::max(puzzle.board.rows(), puzzle.board.cols()) < 10) continue;
      ASSERT_EQ(test::counted(puzzle, "fold"), test::counted(puzzle, "chase"))
          << states << ", " << i;
    }
  }
}

TEST(Fold, CountsEverySizeUnderRandomStencilsAndHoles) {
  test::Random random(1);
  for (std::uint64_t rows = 10; rows <= 40; ++rows) {
    for (std::uint64_t cols = 10; cols <= 40; ++cols) {
      const Puzzle puzzle = mirrored_puzzle(random, rows, cols);
      ASSERT_EQ(test::counted(puzzle, "fold"), test::counted(puzzle, "chase"))
          << rows << "x" << cols;
    }
  }
}

TEST(Fold, GivesTheSamePressesAndQuietPatterns) {
  test::Random random(2);
  for (int round = 0; round < test::rounds(300) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    Puzzle puzzle = mirrored_puzzle(random, random.between(10, 24), random.between(10, 24));
    if (random.percent(50)) puzzle.board = solvable_board(puzzle, round);
    expect_as_chased(puzzle);
  }
}

TEST(Fold, CarriesALargeNullity) {
  for (Puzzle puzzle : {Puzzle{Board(79, 79, 1)},
                        {Board(64, 64, 1), Stencil{}, 4},
                        {Board(96, 96, 1), Stencil{}, 2, Wrap::kBoth},
                        {Board(63, 63, 1), Stencil{}, 2, Wrap::kBoth},
                        {Board(80, 80, 1), Stencil{}, 3},
                        {Board(60, 60, 1), test::knight(), 2, Wrap::kBoth}}) {
    SCOPED_TRACE(puzzle.board.rows());
    expect_as_chased(puzzle);
    puzzle.board = solvable_board(puzzle, 1);
    expect_as_chased(puzzle);
  }
}

TEST(Fold, CarriesQuietPatternsUnlessThatTakesTooLong) {
  const Options options;
  Job job(options);
  Job::Reservation memory(job);
  for (const Puzzle& puzzle : {Puzzle{Board(96, 96, 1), Stencil{}, 2, Wrap::kBoth},
                               {Board(63, 63, 1), Stencil{}, 2, Wrap::kBoth},
                               {Board(60, 60, 1), test::knight(), 4, Wrap::kBoth}}) {
    const lights::Problem problem = lights::make_problem(puzzle, memory);
    const lights::Tally chased = lights::whole_chase(problem, lights::Need::kCount, job)->tally();
    const auto folded = lights::fold(problem, lights::Need::kPatterns, 1e18, job);
    ASSERT_NE(folded, nullptr);
    EXPECT_EQ(folded->tally().exponent, chased.exponent);
    EXPECT_EQ(folded->tally().solvable, chased.solvable);
    EXPECT_EQ(lights::fold(problem, lights::Need::kPatterns, 0, job), nullptr);
  }
}

TEST(Fold, AnswersWithinAnyLimitThatTheChaseFits) {
  const Puzzle puzzle{Board(120, 120, 1), test::knight(), 4, Wrap::kBoth};
  int answered = 0;
  for (std::uint64_t limit = 1 << 20; limit < 16 << 20; limit *= 2) {
    std::string chased;
    try {
      chased = factored(count(puzzle, {.threads = 1, .memory_limit = limit, .method = "chase"}));
    } catch (const LimitError&) {
      continue;
    }
    ++answered;
    EXPECT_EQ(factored(count(puzzle, {.threads = 1, .memory_limit = limit, .method = "fold"})),
              chased);
  }
  EXPECT_GT(answered, 0);
}

TEST(Fold, SpansManyBatchesOfUnknowns) {
  for (const auto& [rows, cols, states] :
       {std::tuple(700, 702, 2U), {703, 700, 2U}, {701, 701, 2U}, {150, 141, 3U}, {141, 150, 4U}}) {
    SCOPED_TRACE(rows);
    Puzzle puzzle{Board(rows, cols, 1), test::knight(), states};
    puzzle.board = solvable_board(puzzle, 1);
    expect_as_chased(puzzle);
  }
}

// By the chase of version 0.1.
TEST(Fold, CountsLargeKnightSquares) {
  for (const auto& [side, solutions] : {std::pair(4002, "2^8"), {4003, "2^10"}, {10'000, "1"}}) {
    if (side == 10'000 && test::rounds(100) < 100) continue;
    EXPECT_EQ(factored(count({Board(side, side, 1), test::knight()}, {.method = "fold"})),
              solutions);
  }
}

TEST(Fold, NeedsAMirror) {
  const Stencil lopsided{Board::from_rows({{0, 1, 0}, {1, 1, 0}, {0, 0, 0}})};
  Board holed(20, 20, 1);
  holed.set(1, 2, kHole);
  for (const Puzzle& puzzle : {Puzzle{holed}, {Board(20, 20, 1), lopsided}, {Board(3, 3, 1)}})
    EXPECT_THROW(test::counted(puzzle, "fold"), InputError);
}

}  // namespace
}  // namespace xorboard
