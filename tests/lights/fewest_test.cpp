#include "lights/fewest/fewest.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "lights/fewest/enumerate.hpp"
#include "lights/fewest/search.hpp"
#include "lights/joining.hpp"
#include "lights/patterns/echelon.hpp"
#include "lights/puzzles.hpp"

namespace xorboard::test {
namespace {

using lights::Generator;
using lights::Incumbent;
using lights::ValueGrid;

ValueGrid random_row(Random& random, std::uint64_t cells, unsigned modulus,
                     unsigned percent = 100) {
  return {*BoardPlanes::of(random_board(random, 1, cells, modulus, percent)), modulus};
}

/// Random generators in reduced echelon form.
std::vector<Generator> random_generators(Random& random, unsigned count, std::uint64_t cells,
                                         unsigned modulus) {
  std::vector<Generator> generators;
  for (unsigned i = 0; i < count; ++i) {
    generators.push_back({random_row(random, cells, modulus), modulus});
    for (unsigned j = 0; j < count; ++j) generators[i].presses.set(j, i == j ? 1 : 0);
  }
  return generators;
}

/// Each solution in turn, at the cost of the whole board.
ValueGrid shortest_by_walking(const std::vector<Generator>& generators, ValueGrid presses) {
  ValueGrid best = presses;
  std::uint64_t fewest = best.total();
  for (std::uint64_t step = 1;; ++step) {
    std::size_t digit = 0;
    for (std::uint64_t rest = step; rest % presses.modulus() == 0; rest /= presses.modulus())
      ++digit;
    if (digit == generators.size()) return best;
    presses.add(generators[digit].presses);
    const std::uint64_t total = presses.total();
    if (total < fewest || (total == fewest && presses.precedes(best))) {
      best = presses;
      fewest = total;
    }
  }
}

bool same(const ValueGrid& a, const ValueGrid& b) { return !a.precedes(b) && !b.precedes(a); }

TEST(Fewest, EnumerationFindsTheFirstShortestSolution) {
  Random random(1);
  // Around the edges of the whole transform, of a task, of 16-bit sums, and of a larger table.
  const std::uint64_t cases[][3] = {{2, 16, 100},    {2, 17, 20},     {2, 18, 300},
                                    {2, 24, 40},     {2, 17, 32'767}, {2, 17, 32'769},
                                    {2, 17, 65'535}, {2, 17, 65'537}, {2, 21, 13'000},
                                    {3, 12, 20},     {5, 5, 4200},    {251, 2, 70}};
  for (const auto& [modulus, count, cells] : cases) {
    if (count > 20 && rounds(100) < 100) continue;
    SCOPED_TRACE(testing::Message() << modulus << "^" << count << " on " << cells);
    const auto generators = random_generators(random, count, cells, modulus);
    // A start near a quiet pattern has a sum near the largest that its lanes must hold.
    ValueGrid start = random_row(random, cells, modulus, cells > 30'000 ? 0 : 100);
    start.add(generators[1].presses);
    const ValueGrid expected = shortest_by_walking(generators, start);
    for (const unsigned threads : {1, 3}) {
      const Options options{.threads = threads};
      Job job(options);
      Incumbent best(start);
      ASSERT_TRUE(enumerate(generators, best, Deadline(), job));
      EXPECT_TRUE(same(best.presses(), expected));
    }
  }
}

TEST(Fewest, TheFourierTransformAgreesWithTheOdometer) {
  Random random(6);
  const Options options{.threads = 2};
  Job job(options);
  for (int round = 0; round < rounds(60); ++round) {
    const unsigned modulus = random.pick({3, 3, 4, 5, 6, 8, 9, 12, 27, 30, 101, 256});
    SCOPED_TRACE(testing::Message() << "round " << round << ", modulo " << modulus);
    // Few cells make ties, and multiples of a prime make generators of a lower order.
    const std::uint64_t cells = random.pick({3, 8, 20, 150});
    const double bits = round % 10 == 0 ? 17 : 10;
    const std::vector<PrimePower> powers = prime_powers(modulus);
    std::vector<Generator> generators;
    for (const PrimePower power : powers) {
      lights::Echelon echelon(power);
      const double share = bits / std::log2(modulus);
      for (int i = 0; i < std::max(1, static_cast<int>(share)); ++i) {
        ValueGrid row = random_row(random, cells, power.value);
        if (power.power > 1 && random.percent(40)) row.scale(power.prime);
        echelon.insert(std::move(row));
      }
      for (auto& [pivot, row] : echelon.rows()) {
        const unsigned order = power.value / row.get(pivot);
        generators.push_back({lifted(std::move(row), modulus), order});
      }
    }
    if (generators.empty()) continue;
    const ValueGrid start = random_row(random, cells, modulus);
    Incumbent walked(start);
    Incumbent transformed(start);
    ASSERT_TRUE(enumerate_by_odometer(generators, walked, Deadline(), job));
    ASSERT_EQ(enumerate_by_fourier(generators, transformed, 1e18, Deadline(), job), true);
    EXPECT_EQ(transformed.total(), walked.total());
    EXPECT_TRUE(same(transformed.presses(), walked.presses()));
  }
}

TEST(Fewest, ASearchThatIsStoppedAnywhereKeepsASolutionAndATrueBound) {
  Random random(7);
  for (int round = 0; round < rounds(12); ++round) {
    SCOPED_TRACE(round);
    Puzzle puzzle{Board(41, 41), Stencil{drawn("010/101/010")}};
    if (round % 3 == 1) puzzle = {.board = Board(359, 359)};
    if (round % 3 == 2) puzzle = {.board = Board(89, 89), .states = 3};
    const Board few = random_board(random, puzzle.board.rows(), puzzle.board.cols(), 2, 1);
    const Numbers pressed = cells_of(few);
    puzzle.goal = apply(puzzle, few).board;
    const Solution found = solve(puzzle, {.fewest = true, .time_limit = 1e-3 * random.below(30)});
    EXPECT_EQ(apply(puzzle, found.presses).board, apply(puzzle, few).board);
    EXPECT_LE(found.lower_bound, static_cast<std::uint64_t>(std::ranges::count(pressed, 1)));
    EXPECT_EQ(found.optimal, found.lower_bound == found.total);
  }
}

TEST(Fewest, LanesAreWideEnoughForEachButtonToCountAlike) {
  // Buttons in 17 groups; pressing a whole group is quiet, so each needs its minority pressed.
  for (const std::uint64_t cells : {32'767, 32'768, 32'769, 65'535, 65'536, 65'537}) {
    std::vector<Generator> generators(17, {ValueGrid(1, cells, 2)});
    for (std::uint64_t i = 0; i < cells; ++i) generators[i % 17].presses.set(i, 1);
    Incumbent best(ValueGrid(1, cells, 2, 1));
    const Options options;
    Job job(options);
    ASSERT_TRUE(enumerate(generators, best, Deadline(), job));
    EXPECT_EQ(best.total(), 0U) << cells;
  }
}

TEST(Fewest, BoundsNeverPassTheTruthAndWalksNeverLeaveTheSolutions) {
  Random random(2);
  const Options options;
  Job job(options);
  for (int round = 0; round < rounds(12); ++round) {
    SCOPED_TRACE(round);
    const unsigned modulus = random.pick({2, 2, 3, 4});
    const unsigned count = modulus == 2 ? 26 : 15 - modulus;
    const std::uint64_t cells = random.between(count, 200);
    const auto generators = random_generators(random, count, cells, modulus);
    ValueGrid start = random_row(random, cells, modulus, random.pick({5, 100}));
    start.add(generators[0].presses);
    Incumbent truth(start);
    ASSERT_TRUE(enumerate(generators, truth, Deadline(), job));

    Incumbent best(start);
    EXPECT_LE(bound_by_groups(generators, best, Deadline(), job), truth.total());
    EXPECT_LE(bound_by_information_sets(generators, best, Deadline(), job), truth.total());
    lights::Walk walk(generators, Incumbent(start), round);
    for (int step = 0; step < 30; ++step) best.offer(walk.step(job));
    ASSERT_TRUE(enumerate(generators, best, Deadline(), job));
    EXPECT_TRUE(same(best.presses(), truth.presses()));
  }
}

TEST(Fewest, SymmetrySkipsNoShorterSolution) {
  Random random(5);
  const Options options;
  Job job(options);
  for (int round = 0; round < rounds(20); ++round) {
    SCOPED_TRACE(round);
    const std::uint64_t rows = random.between(8, 11);
    const std::uint64_t cols = random.between(rows, rows + 1);
    std::vector<std::uint64_t> cells(rows * cols);
    std::iota(cells.begin(), cells.end(), 0);
    const auto symmetries = lights::board_symmetries(cells, rows, cols, job);
    ASSERT_EQ(symmetries.size(), rows == cols ? 7U : 3U);
    // Whole orbits of generators, and a start that has all, one or none of the symmetries.
    lights::Echelon echelon({});
    while (echelon.rows().size() < 22) {
      const ValueGrid pattern = random_row(random, cells.size(), 2);
      echelon.insert(pattern);
      for (const auto& places : symmetries) echelon.insert(pattern.gathered(places));
    }
    std::vector<Generator> generators;
    for (auto& [pivot, row] : echelon.rows()) {
      echelon.reduce(row, pivot + 1);
      generators.push_back({row});
    }
    const ValueGrid pattern = random_row(random, cells.size(), 2);
    ValueGrid start = pattern;
    for (std::size_t i = 0, count = random.pick<std::size_t>({0, 1, symmetries.size()}); i < count;
         ++i) {
      start.add(pattern.gathered(symmetries[i]));
    }
    start.add(generators[3].presses);

    Incumbent truth(start);
    ASSERT_TRUE(enumerate(generators, truth, Deadline(), job));
    const lights::SymmetricCoset coset(generators, start,
                                       keeping(symmetries, generators, truth, job), job);
    Incumbent best(start);
    ASSERT_TRUE(coset.enumerate(best, Deadline(), job));
    EXPECT_EQ(best.total(), truth.total());
    coset.try_symmetric_solutions(best, Deadline(), job);
    ValueGrid difference = best.presses();
    difference.add(start);
    echelon.reduce(difference);
    EXPECT_TRUE(difference.is_zero());
  }
}

TEST(Fewest, ASearchCutShortClaimsNothingFalse) {
  Random random(3);
  int cut_short = 0;
  for (int round = 0; round < rounds(6); ++round) {
    // Each of these has more than 2^20 solutions, and few enough to go through.
    Puzzle puzzle{Board(62, 62, 1)};
    if (round % 2 == 1) puzzle = {.board = Board(15, 15), .rule = Cross{}};
    make_solvable(random, puzzle);
    const Solution truth = solve(puzzle, {.fewest = true, .time_limit = 1e9});
    ASSERT_TRUE(truth.optimal);
    for (const double seconds : {0.0, 1e-4, 1e-3, 1e-2}) {
      const Solution early = solve(puzzle, {.fewest = true, .time_limit = seconds});
      EXPECT_LE(early.lower_bound, truth.total);
      EXPECT_GE(early.total, truth.total);
      EXPECT_EQ(early.optimal, early.lower_bound == early.total);
      cut_short += early.optimal ? 0 : 1;
    }
  }
  EXPECT_GT(cut_short, 0);
}

TEST(Fewest, ACancelledSearchGivesItsBestSoFar) {
  const Puzzle puzzle{Board(79, 79, 1)};
  bool searching = false;
  const Solution solution =
      solve(puzzle, {.progress = [&](auto& now) { searching = now.phase == "enumerating"; },
                     .cancelled = [&] { return searching; },
                     .fewest = true});
  EXPECT_TRUE(solution.interrupted);
  EXPECT_FALSE(solution.optimal);
  EXPECT_GT(solution.lower_bound, 0U);
  EXPECT_TRUE(Twin(puzzle).solves(cells_of(solution.presses)));
}

TEST(Fewest, AnOpenProblemGetsASolutionAndABound) {
  const Puzzle puzzle{Board(159, 159, 1)};
  const Solution solution = solve(puzzle, {.fewest = true, .time_limit = 0.5});
  EXPECT_FALSE(solution.optimal);
  EXPECT_GE(solution.lower_bound, 159U * 159 / 5);  // a press flips five lights at most
  EXPECT_TRUE(Twin(puzzle).solves(cells_of(solution.presses)));
}

TEST(Fewest, IndependentPartsAddUp) {
  // All-lit 4×4 boards, each with 16 solutions and 4 presses at the fewest, between holes.
  for (const std::uint64_t across : {3, 12}) {
    Board board(5 * across, 5 * across, 1);
    for (std::uint64_t i = 0; i < board.rows(); ++i) {
      for (std::uint64_t j = 4; j < board.cols(); j += 5) {
        board.set(i, j, kHole);
        board.set(j, i, kHole);
      }
    }
    const Solution solution = solve({board}, {.fewest = true});
    EXPECT_EQ(solution.total, 4 * across * across);
    EXPECT_TRUE(solution.optimal);
  }
}

TEST(LevelPack, AnswersLikeTheTwinAndLikeSingleCalls) {
  Random random(4);
  for (int round = 0; round < rounds(300) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const std::uint64_t rows = random.between(1, round % 30 == 0 ? 16 : 5);
    Puzzle puzzle = random_puzzle(random, rows, rows + 1, random_states(random));
    LevelPack pack(puzzle);
    for (int board = 0; board < 6; ++board) {
      make_solvable(random, puzzle);
      if (board % 2 == 1 && puzzle.board.get(0, 0) != kHole) {
        puzzle.board.set(0, 0, random.below(puzzle.states));
      }
      EXPECT_EQ(pack.count(puzzle.board).solvable, Twin(puzzle).by_elimination().solvable);
      const Solution shared = pack.solve(puzzle.board);
      const Solution single = solve(puzzle);
      EXPECT_EQ(factored(shared.count), factored(single.count));
      EXPECT_EQ(shared.presses, single.presses);
      EXPECT_EQ(shared.proof, single.proof);
    }
  }
}

TEST(LevelPack, AnswersWhateverASingleCallAnswersWithinTheLimit) {
  const Stencil neighbors{drawn("010/101/010")};
  const std::vector boards = {Board(29, 59, 1), Board(44, 44, 1), Board(5, 5, 1), Board(6, 7, 1)};
  int answered = 0;
  int refused = 0;
  for (std::uint64_t limit = 1 << 10; limit < 1 << 22; limit += limit / 2) {
    const Options options{.threads = 1, .memory_limit = limit};
    LevelPack pack({.rule = neighbors}, options);
    const auto compare = [&](const auto& single, const auto& packed) {
      try {
        const auto expected = single();
        ++answered;
        EXPECT_NO_THROW(EXPECT_EQ(packed(), expected)) << limit;
      } catch (const LimitError&) {
        ++refused;
      }
    };
    for (std::size_t i = 0; i < 3 * boards.size(); ++i) {
      const Puzzle puzzle{boards[i % boards.size()], neighbors};
      compare([&] { return factored(count(puzzle, options)); },
              [&] { return factored(pack.count(puzzle.board)); });
      compare([&] { return solve(puzzle, options).presses; },
              [&] { return pack.solve(puzzle.board).presses; });
    }
  }
  EXPECT_GT(answered, 0);
  EXPECT_GT(refused, 0);
}

/// Its goal is what some random presses make, which are `total` in all.
Puzzle made_by_few(Random& random, unsigned side, unsigned states, unsigned percent,
                   unsigned& total) {
  Puzzle puzzle{.board = Board(side, side), .states = states};
  const Board presses = random_board(random, side, side, 2, percent);
  puzzle.goal = apply(puzzle, presses).board;
  const Numbers made = cells_of(presses);
  total = std::reduce(made.begin(), made.end());
  return puzzle;
}

TEST(Fewest, FindsTheFewPressesThatMadeALargeBoard) {
  Random random(20);
  unsigned made = 0;
  const Puzzle puzzle = made_by_few(random, 79, 2, 24, made);
  // It is stopped once it has come to the walk, which takes all the time there is.
  bool walking = false;
  const Options options{
      .progress = [&](const Progress& now) { walking = now.phase == "searching"; },
      .cancelled = [&] { return walking; },
      .fewest = true};
  EXPECT_LE(solve(puzzle, options).total, made);
}

TEST(Fewest, UnrestIsTheSameForAnyCommonValue) {
  Random random(22);
  const Options options;
  Job job(options);
  Job::Reservation memory(job);
  const Board presses = random_board(random, 20, 20, 2, 5);
  const auto unrest = [&](Cell common, Uniform goal) {
    Puzzle puzzle{.board = Board(20, 20, common), .states = 3, .goal = goal};
    puzzle.board = apply(puzzle, presses).board;
    return cells_of(unrest_of(lights::make_problem(puzzle, memory), job).board(BitGrid(20, 20)));
  };
  for (const Cell common : {0, 1, 2})
    EXPECT_EQ(unrest(common, Uniform::kSame), unrest(0, Uniform::kOff));
}

TEST(Fewest, CalmSetsServeAnyStates) {
  Random random(21);
  const Options options;
  Job job(options);
  for (const auto& [side, states] : {std::pair{53U, 3U}, {39U, 4U}, {39U, 8U}, {59U, 6U}}) {
    SCOPED_TRACE(states);
    unsigned made = 0;
    const Puzzle puzzle = made_by_few(random, side, states, 20, made);
    Job::Reservation memory(job);
    const lights::Problem problem = lights::make_problem(puzzle, memory);
    const lights::Solutions solutions(problem, lights::Need::kPatterns, job);
    std::vector<Generator> generators;
    for (const auto& share : solutions.shares()) {
      for (ValueGrid& pattern : share.generators(0, share.space->generators()))
        generators.push_back({lights::lifted(std::move(pattern), states), share.modulus.value});
    }
    Incumbent best(solutions.solution());
    EXPECT_GT(best.total(), made);
    try_calm_sets(generators, unrest_of(problem, job), best, Deadline(), job);
    EXPECT_LE(best.total(), made);
    EXPECT_TRUE(apply(puzzle, ValueGrid(best.presses()).board(BitGrid(side, side))).solved);
  }
}

}  // namespace
}  // namespace xorboard::test
