// The cheapest presses, and the fewest under `cross`, against a search of all presses.
#include <gtest/gtest.h>

#include <numeric>

#include "lights/fewest/enumerate.hpp"
#include "lights/fewest/lines.hpp"
#include "lights/fewest/search.hpp"
#include "lights/puzzles.hpp"
#include "lights/solutions.hpp"
#include "support/refusal.hpp"

namespace xorboard::test {
namespace {

std::uint64_t cost_of(const Numbers& presses, const Numbers& costs) {
  return std::inner_product(presses.begin(), presses.end(), costs.begin(), std::uint64_t{0});
}

/// The first of the cheapest in reading order, or nothing.
Numbers cheapest_of_all(const Puzzle& puzzle, const Numbers& costs) {
  const Twin twin(puzzle);
  Numbers best;
  for (Numbers presses(twin.buttons());;) {
    if (twin.solves(presses) && (best.empty() || cost_of(presses, costs) < cost_of(best, costs)))
      best = presses;
    std::size_t i = presses.size();
    for (; i > 0; presses[--i] = 0) {
      if (twin.pressable(i - 1) && ++presses[i - 1] < static_cast<int>(puzzle.states)) break;
    }
    if (i == 0) return best;
  }
}

TEST(Cost, FindsTheFirstOfTheCheapest) {
  Random random(1);
  for (int tried = 0; tried < rounds(150) && !HasFailure();) {
    Puzzle puzzle = random_puzzle(random, random.between(1, 3), random.between(1, 4),
                                  random.pick({2, 2, 3, 4, 6}));
    make_solvable(random, puzzle);
    if (Twin(puzzle).patterns() > 5000) continue;
    SCOPED_TRACE(tried++);
    const Board shape = solve(puzzle).presses;
    puzzle.cost = random_board(random, shape.rows(), shape.cols(), random.pick({2, 4, 256}));
    const Numbers costs = cells_of(*puzzle.cost);
    const Numbers expected = cheapest_of_all(puzzle, costs);
    LevelPack pack(puzzle);
    for (const Solution& found :
         {solve(puzzle), pack.solve(puzzle.board), pack.solve(puzzle.board)}) {
      EXPECT_EQ(cells_of(found.presses), expected);
      EXPECT_EQ(found.cost, cost_of(expected, costs));
      EXPECT_EQ(found.lower_bound, found.cost);
      EXPECT_EQ(found.total, std::accumulate(expected.begin(), expected.end(), std::uint64_t{0}));
      EXPECT_TRUE(found.optimal);
    }
  }
}

TEST(Cost, OfTheFiveByFiveBoard) {
  Board costs(5, 5);
  for (int i = 0; i < 25; ++i) costs.set(i / 5, i % 5, i + 1);
  EXPECT_EQ(solve({.board = Board(5, 5, 1), .cost = costs}).cost, 189U);  // by trying all four
}

TEST(Cost, EachWayOfSearchingWeighsTheButtons) {
  using lights::ValueGrid;
  Random random(2);
  const Options options;
  Job job(options);
  for (int round = 0; round < rounds(10); ++round) {
    SCOPED_TRACE(round);
    const unsigned modulus = round % 2 == 0 ? 2 : 3;
    const unsigned count = modulus == 2 ? 17 : 8;
    const std::uint64_t cells = random.pick({30, 400});
    const auto row = [&](unsigned bound, unsigned percent = 100) {
      return ValueGrid(*BoardPlanes::of(random_board(random, 1, cells, bound, percent)), bound);
    };
    std::vector<lights::Generator> generators;
    for (unsigned i = 0; i < count; ++i) {
      generators.push_back({row(modulus), modulus});
      for (unsigned j = 0; j < count; ++j) generators[i].presses.set(j, i == j ? 1 : 0);
    }
    const ValueGrid each = row(256, random.pick({90, 100}));
    const lights::Incumbent start(row(modulus, random.pick({10, 100})), lights::PressCosts(each));
    std::uint64_t truth = UINT64_MAX;
    ValueGrid presses = start.presses();
    for (std::uint64_t step = 1, digit = 0; digit < count; ++step) {
      std::uint64_t cost = 0;
      for (std::uint64_t i = 0; i < cells; ++i) cost += std::uint64_t{presses.get(i)} * each.get(i);
      truth = std::min(truth, cost);
      digit = 0;
      for (std::uint64_t rest = step; rest % modulus == 0; rest /= modulus) ++digit;
      if (digit < count) presses.add(generators[digit].presses);
    }
    lights::Incumbent best = start;
    EXPECT_LE(bound_by_groups(generators, best, Deadline(), job), truth);
    EXPECT_LE(bound_by_information_sets(generators, best, Deadline(), job), truth);
    best = start;
    ASSERT_TRUE((modulus == 2 ? lights::enumerate_binary : lights::enumerate_by_odometer)(
        generators, best, Deadline(), job));
    EXPECT_EQ(best.total(), truth);
    if (modulus == 2) continue;
    best = start;
    ASSERT_EQ(enumerate_by_fourier(generators, best, 1e18, Deadline(), job), true);
    EXPECT_EQ(best.total(), truth);
  }
}

TEST(Cost, BreaksTheSymmetryOfALargeSearch) {
  // Each of the eight images of a solution is the only one that its own costs make free.
  Puzzle puzzle{Board(64, 64, 1)};
  const Board some = solve(puzzle).presses;
  for (const bool mirrored : {false, true}) {
    puzzle.cost = Board(64, 64);
    for (std::uint64_t i = 0; i < some.rows() * some.cols(); ++i)
      puzzle.cost->set(i / 64, i % 64, 1 - some.get(i / 64, mirrored ? 63 - i % 64 : i % 64));
    const Solution found = solve(puzzle, {.fewest = true});
    EXPECT_EQ(found.cost, 0U);
    EXPECT_TRUE(found.optimal);
  }
}

TEST(Cost, MustCoverTheButtons) {
  EXPECT_REFUSED(InputError, solve({.board = Board(2, 2, 1), .cost = Board(2, 3)}),
                 "the size of the costs is 2x3");
  EXPECT_REFUSED(InputError, solve({.board = Board(2, 2, 1), .cost = drawn("1_/11")}),
                 "the puzzle has a button there");
}

TEST(Lines, OneLineSolvesTheAllLitBoard) {
  for (const auto& [rows, cols, states] :
       {std::tuple(999, 999, 2U), {45, 1201, 2U}, {1001, 1000, 2U}}) {
    const Solution found = solve({Board(rows, cols, 1), Cross{}, states});
    // Only a line of odd length flips its own lights.
    EXPECT_EQ(found.total, cols % 2 == 0 ? rows : std::min(rows, cols));
    EXPECT_TRUE(found.optimal);
  }
}

TEST(Lines, LeaveTheFirstInReadingOrderAmongFewSolutions) {
  const Board presses = solve({Board(13, 13, 1), Cross{}}, {.fewest = true}).presses;
  for (int i = 0; i < 13 * 13; ++i) EXPECT_EQ(presses.get(i / 13, i % 13), i / 13 == 12 ? 1 : 0);
}

TEST(Lines, KeepASolutionAndATrueBound) {
  Random random(3);
  const Options options;
  Job job(options);
  int proved = 0;
  for (int round = 0; round < rounds(300) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const unsigned states = random.pick({2, 2, 3, 4, 6});
    Puzzle puzzle{Board(random.between(1, 5), random.between(1, 5)), Cross{}, states};
    const auto any_cell = [&](Board& board, Cell cell) {
      board.set(random.below(board.rows()), random.below(board.cols()), cell);
    };
    if (random.percent(15) && puzzle.board.cols() > 1) any_cell(puzzle.board, kHole);
    if (random.percent(15))
      any_cell(puzzle.locked.emplace(puzzle.board.rows(), puzzle.board.cols()), 1);
    if (random.percent(15)) puzzle.goal = Uniform::kSame;
    if (random.percent(30))
      puzzle.cost = random_board(random, puzzle.board.rows(), puzzle.board.cols(), 9);
    make_solvable(random, puzzle);
    Job::Reservation memory(job);
    const lights::Problem problem = lights::make_problem(puzzle, memory);
    const lights::PressCosts costs(puzzle, problem, memory);
    const lights::Solutions solutions(problem, lights::Need::kPatterns, job);
    if (solutions.quiet_bits() > 20) continue;  // up to there, `solve` goes through them all
    lights::ValueGrid presses = solutions.solution();
    const std::uint64_t bound =
        shorten_by_lines(problem, solutions.quiet_bits(), costs, presses, job);
    const Solution truth = solve(puzzle);
    EXPECT_LE(bound, truth.lower_bound);
    proved += bound == costs.total(presses) && solutions.quiet_bits() > 0 ? 1 : 0;
    EXPECT_TRUE(Twin(puzzle).solves(
        cells_of(std::move(presses).board(BoardPlanes::of(puzzle.board)->holes))));
  }
  EXPECT_GT(proved, rounds(300) / 10);
}

}  // namespace
}  // namespace xorboard::test
