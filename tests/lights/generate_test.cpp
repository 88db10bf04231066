#include <gmock/gmock.h>

#include <set>

#include "lights/puzzles.hpp"
#include "support/refusal.hpp"

namespace xorboard::test {
namespace {

/// Every solvable board of a tiny puzzle, with its fewest presses by brute force.
std::map<Numbers, int> all_levels(Puzzle puzzle, std::set<Numbers>* unsolvable = nullptr) {
  std::map<Numbers, int> levels;
  const std::uint64_t cols = puzzle.board.cols();
  const std::uint64_t cells = puzzle.board.rows() * cols;
  const auto advance = [&](std::uint64_t i) {
    const Cell cell = puzzle.board.get(i / cols, i % cols);
    if (cell == kHole) return false;
    puzzle.board.set(i / cols, i % cols, (cell + 1) % puzzle.states);
    return puzzle.board.get(i / cols, i % cols) != 0;
  };
  for (std::uint64_t i = 0; i < cells; ++i) {
    while (advance(i)) {
    }
  }
  for (std::uint64_t i = 0; i < cells;) {
    const Census census = Twin(puzzle).by_brute_force();
    int total = 0;
    for (const int presses : census.shortest) total += presses;
    if (census.solutions > 0) levels[cells_of(puzzle.board)] = total;
    if (census.solutions == 0 && unsolvable != nullptr) unsolvable->insert(cells_of(puzzle.board));
    for (i = 0; i < cells && !advance(i);) ++i;
  }
  return levels;
}

std::set<Numbers> generated(Puzzle puzzle, const LevelRequest& request) {
  std::set<Numbers> boards;
  for (const Level& level : generate(puzzle, request)) {
    boards.insert(cells_of(level.board));
    puzzle.board = level.board;
    EXPECT_TRUE(request.unsolvable ? Twin(puzzle).is_proof(cells_of(level.proof))
                                   : Twin(puzzle).solves(cells_of(level.presses)));
    EXPECT_EQ(level.optimal, request.hardest);
  }
  return boards;
}

std::string refusal(const Puzzle& puzzle, const LevelRequest& request,
                    const Options& options = {}) {
  try {
    static_cast<void>(generate(puzzle, request, options));
  } catch (const LimitError& error) {
    return error.what();
  }
  return "";
}

TEST(Generate, FindsEveryLevelOfTinyPuzzlesAndKnowsThatThereAreNoMore) {
  Random random(1);
  for (int round = 0; round < rounds(150) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const unsigned states = random.pick({2, 2, 3, 4, 6});
    const Puzzle puzzle = random_puzzle(random, states < 4 ? 2 : 1, states == 2 ? 3 : 2, states);
    std::set<Numbers> solvable;
    std::map<int, std::set<Numbers>> by_length;
    std::set<Numbers> unsolvable;
    for (const auto& [board, fewest] : all_levels(puzzle, &unsolvable)) {
      solvable.insert(board);
      by_length[fewest].insert(board);
    }
    const auto expect_all = [&](LevelRequest request, const std::set<Numbers>& expected) {
      request.number = expected.size();
      if (!expected.empty()) {
        EXPECT_EQ(generated(puzzle, request), expected);
      }
      ++request.number;
      EXPECT_THAT(refusal(puzzle, request), testing::ContainsRegex("such levels? exist"));
    };
    const int hardest = by_length.rbegin()->first;
    const int length = random.below(hardest + 2);
    expect_all({.seed = random.word()}, solvable);
    expect_all({.hardest = true}, by_length[hardest]);
    expect_all({.presses = length}, by_length[length]);
    expect_all({.unsolvable = true}, unsolvable);
    // Every length up to the hardest has a level, so no bound may refuse one.
    const auto rising = generate(puzzle, {.presses = 0, .up_to = hardest});
    ASSERT_EQ(rising.size(), hardest + 1U);
    for (int i = 0; i <= hardest; ++i)
      EXPECT_TRUE(by_length[i].contains(cells_of(rising[i].board)));
  }
}

/// The first in reading order of a square board's images. Kind 1 turns the rows over, 2 the columns
/// and 4 exchanges them.
Numbers least_image(const Numbers& board, int side, const Numbers& kinds) {
  Numbers least = board;
  for (const int kind : kinds) {
    Numbers image;
    for (int cell = 0; cell < side * side; ++cell) {
      const int row = (kind & 1) == 0 ? cell / side : side - 1 - cell / side;
      const int col = (kind & 2) == 0 ? cell % side : side - 1 - cell % side;
      image.push_back(board[(kind & 4) == 0 ? row * side + col : col * side + row]);
    }
    least = std::min(least, image);
  }
  return least;
}

TEST(Generate, DistinctLevelsAreOneOfEachFamilyOfImages) {
  const Numbers all = {1, 2, 3, 4, 5, 6, 7};
  const std::vector<std::pair<Puzzle, Numbers>> cases = {
      {{Board(3, 3)}, all},
      {{.board = drawn("_0_/000/_0_"), .states = 3}, all},
      {{.board = Board(2, 2), .rule = Cross{}, .states = 3, .goal = Uniform::kSame}, all},
      {{drawn("_00/000/000")}, {4}},
      {{drawn("_0_/000/_0_"), Stencil{drawn("010/011/010")}}, {1}},
      {{.board = Board(2, 2), .states = 3, .wrap = Wrap::kHorizontal}, {1, 2, 3}},
      {{.board = Board(2, 2), .states = 3, .goal = drawn("1?/?1")}, {3, 4, 7}},
      {{.board = drawn("_0_/000/_0_"), .locked = drawn("010/000/000")}, {2}},
      {{Board(2, 2), Buttons{{{0, 1}, {2, 3}, {0}, {1}}}}, {2}}};
  for (const auto& each : cases) {
    SCOPED_TRACE(&each - cases.data());
    const Puzzle& puzzle = each.first;
    const Numbers& kinds = each.second;
    const auto families = [&](const std::set<Numbers>& boards) {
      std::set<Numbers> firsts;
      for (const Numbers& board : boards)
        firsts.insert(least_image(board, puzzle.board.rows(), kinds));
      return firsts;
    };
    const auto expect_all = [&](LevelRequest request, const std::set<Numbers>& boards) {
      if (boards.empty()) return;
      request.distinct = true;
      request.number = families(boards).size();
      EXPECT_EQ(families(generated(puzzle, request)), families(boards));
      const std::string counted = "only " + std::to_string(request.number++) + " such level";
      EXPECT_THAT(refusal(puzzle, request), testing::HasSubstr(counted));
    };
    std::set<Numbers> solvable;
    std::set<Numbers> unsolvable;
    std::set<Numbers> of_two;
    for (const auto& [board, fewest] : all_levels(puzzle, &unsolvable)) {
      solvable.insert(board);
      if (fewest == 2) of_two.insert(board);
    }
    expect_all({}, solvable);
    expect_all({.presses = 2}, of_two);
    expect_all({.unsolvable = true}, unsolvable);
  }
  // One press has 10 places on a 7×7 board, but for symmetry, and 3 on a 3×3 one in any margin.
  EXPECT_THAT(refusal({Board(7, 7)}, {.presses = 1, .number = 11, .distinct = true}),
              testing::HasSubstr("only 10 such levels"));
  EXPECT_THAT(
      refusal({drawn("000_/000_/000_/____/____")}, {.presses = 1, .number = 4, .distinct = true}),
      testing::HasSubstr("only 3 such levels"));
}

TEST(Generate, DrawsUniformly) {
  // The 2×3 board has 16 solvable boards; 60 is past the 1 - 10^-6 quantile of chi-squared.
  std::map<Numbers, int> seen;
  for (std::uint64_t seed = 0; seed < 1600; ++seed) {
    ++seen[cells_of(generate({Board(2, 3)}, {.seed = seed}).front().board)];
  }
  ASSERT_EQ(seen.size(), all_levels({Board(2, 3)}).size());
  double chi_squared = 0;
  for (const auto& [board, times] : seen) chi_squared += (times - 100.0) * (times - 100.0) / 100;
  EXPECT_LT(chi_squared, 60);
}

TEST(Generate, LevelsSolveAgainInJustThatManyPresses) {
  const std::vector<std::pair<Puzzle, std::uint64_t>> cases = {
      {{Board(5, 5)}, 13},
      {{Board(9, 9)}, 30},
      {{Board(39, 39)}, 12},
      {{Board(8, 8), knight()}, 15},
      {{.board = Board(5, 5), .states = 3, .goal = Uniform::kSame}, 14}};
  for (auto [puzzle, presses] : cases) {
    for (const Level& level : generate(puzzle, {.presses = presses, .seed = 7, .number = 3})) {
      puzzle.board = level.board;
      const Solution solution = solve(puzzle, {.fewest = true});
      EXPECT_EQ(solution.total, presses);
      EXPECT_TRUE(solution.optimal);
    }
  }
}

TEST(Generate, TheHardestLevelIsProvedOnlyWhereItCanBe) {
  const Level classic = generate({Board(5, 5)}, {.hardest = true}, {.time_limit = 0}).front();
  EXPECT_EQ(classic.total, 15U);
  EXPECT_TRUE(classic.optimal);
  const Level larger = generate({Board(9, 9)}, {.hardest = true}).front();
  EXPECT_FALSE(larger.optimal);
  EXPECT_EQ(solve({larger.board}).total, larger.total);
  EXPECT_GT(larger.upper_bound, larger.total);
  EXPECT_THAT(refusal({Board(9, 9)}, {.presses = larger.upper_bound}, {.time_limit = 0.01}),
              testing::HasSubstr("no level was found"));
}

TEST(Generate, TheHardestLevelMayMeetTheBound) {
  for (const std::uint64_t side : {11, 17}) {
    // A button that no quiet pattern presses can always be needed, and half of the others.
    const Puzzle puzzle{Board(side, side)};
    std::set<std::size_t> reached;
    for (const Board& pattern : quiet(puzzle)) {
      const Numbers presses = cells_of(pattern);
      for (std::size_t i = 0; i < presses.size(); ++i) {
        if (presses[i] != 0) reached.insert(i);
      }
    }
    const std::uint64_t bound = side * side - (reached.size() + 1) / 2;
    EXPECT_EQ(bound, side == 11 ? 65U : 199U);
    const Level level = generate(puzzle, {.hardest = true}).front();
    EXPECT_TRUE(level.optimal);
    EXPECT_EQ(level.upper_bound, bound);
    EXPECT_EQ(solve({level.board}).total, bound);
    EXPECT_THAT(refusal(puzzle, {.presses = 1, .up_to = bound + 1}),
                testing::HasSubstr("none needs more than " + std::to_string(bound)));
  }
}

TEST(Generate, BriefSearchesIgnoreTheTimeLimit) {
  // The first goes through every level, and the second climbs.
  for (const Board& board : {Board(2, 9), Board(9, 9)}) {
    const LevelRequest request{.hardest = true, .seed = 1};
    const Level hurried = generate({board}, request, {.time_limit = 0}).front();
    const Level patient = generate({board}, request, {.time_limit = 1e9}).front();
    EXPECT_EQ(hurried.board, patient.board);
    EXPECT_EQ(hurried.optimal, patient.optimal);
    EXPECT_FALSE(hurried.cut_short || patient.cut_short);
  }
}

TEST(Generate, SaysWhenTheTimeLimitCutASearchShort) {
  // A pass through 2^28 levels, and a climb among 2^16 quiet patterns.
  for (const Board& board : {Board(2, 15), Board(19, 19)}) {
    const Level level = generate({board}, {.hardest = true}, {.time_limit = 0}).front();
    EXPECT_TRUE(level.cut_short);
    EXPECT_LE(level.total, level.upper_bound);
  }
  EXPECT_FALSE(generate({Board(19, 19)}, {}, {.time_limit = 0}).front().cut_short);
  EXPECT_FALSE(generate({Board(39, 39)}, {.presses = 12}, {.time_limit = 1e9}).front().cut_short);
}

TEST(Generate, ASeedGivesTheStandardEnginesBits) {
  // With the rule `1` a level is its presses, which are the engine's first output.
  const Board level = generate({Board(1, 64), Stencil{drawn("1")}}, {.seed = 5}).front().board;
  const std::uint64_t bits = std::mt19937_64(5)();
  for (int i = 0; i < 64; ++i) EXPECT_EQ(level.get(0, i), static_cast<Cell>(bits >> i & 1));
}

TEST(Generate, AShortageTellsTheLevelsOfEachLength) {
  for (const Puzzle& puzzle :
       {Puzzle{Board(2, 3)}, Puzzle{Board(3, 3)}, Puzzle{.board = Board(2, 2), .states = 3}}) {
    std::map<int, int> levels;
    for (const auto& [board, fewest] : all_levels(puzzle)) ++levels[fewest];
    EXPECT_REFUSED(
        LimitError, generate(puzzle, {.presses = 1, .number = 10, .up_to = 2}),
        "; length 1 has " + std::to_string(levels[1]) + ", 2 has " + std::to_string(levels[2]));
  }
  // No level is drawn for the message, so with symmetries it has only the 9 buttons and 36 pairs.
  EXPECT_REFUSED(LimitError,
                 generate({Board(3, 3)}, {.presses = 1, .number = 5, .up_to = 2, .distinct = true}),
                 "length 1 has at most 9, 2 has at most 36");
}

TEST(Generate, AShortageIsToldBeforeALackOfMemory) {
  const Options small{.memory_limit = 1 << 24};
  for (const LevelRequest& request : {LevelRequest{.number = 1'000'000},
                                      {.presses = 3, .number = 1'000'000},
                                      {.hardest = true, .number = 1'000'000},
                                      {.number = 1'000'000, .unsolvable = true}})
    EXPECT_REFUSED(LimitError, generate({Board(4, 4)}, request, small), "such levels exist");
  EXPECT_REFUSED(LimitError, generate({Board(6, 6)}, {.number = 1'000'000}, small), "memory");
}

TEST(Generate, ManyLevelsAreCountedFirstAndKeepTheTimeLimit) {
  const Options hasty{.time_limit = 0};
  EXPECT_REFUSED(LimitError, generate({Board(5, 5)}, {.presses = 7, .number = 400'000}, hasty),
                 "--time-limit");
  // There are 480,700 ways to choose 7 of 25 buttons, and fewer levels.
  for (const std::uint64_t number : {480'000, 500'000})
    EXPECT_REFUSED(LimitError, generate({Board(5, 5)}, {.presses = 7, .number = number}, hasty),
                   "such levels exist");
}

}  // namespace
}  // namespace xorboard::test
