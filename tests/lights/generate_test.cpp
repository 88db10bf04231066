#include <gmock/gmock.h>

#include <set>

#include "lights/puzzles.hpp"

namespace xorboard::test {
namespace {

/// Every solvable board of a tiny puzzle, with its fewest presses by brute force.
std::map<Numbers, int> all_levels(Puzzle puzzle) {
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
    for (i = 0; i < cells && !advance(i);) ++i;
  }
  return levels;
}

std::set<Numbers> generated(Puzzle puzzle, const LevelRequest& request) {
  std::set<Numbers> boards;
  for (const Level& level : generate(puzzle, request)) {
    boards.insert(cells_of(level.board));
    puzzle.board = level.board;
    EXPECT_TRUE(Twin(puzzle).solves(cells_of(level.presses)));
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
    for (const auto& [board, fewest] : all_levels(puzzle)) {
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
  }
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
  EXPECT_THAT(refusal({Board(9, 9)}, {.presses = 70}, {.time_limit = 0.01}),
              testing::HasSubstr("no level was found"));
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
    EXPECT_FALSE(level.optimal);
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

}  // namespace
}  // namespace xorboard::test
