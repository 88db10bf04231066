#include <gtest/gtest.h>

#include "lights/dials/dials.hpp"
#include "lights/only_lit/breadth_first.hpp"
#include "lights/puzzles.hpp"
#include "support/refusal.hpp"

namespace xorboard::test {
namespace {

bool has_own_lights(const Puzzle& puzzle) {
  const auto* buttons = std::get_if<Buttons>(&puzzle.rule);
  return buttons == nullptr || buttons->on_cells;
}

/// Checks all that a solution says but its shortness.
Solution checked_in_order(const Puzzle& puzzle, const Options& options = {}) {
  const Solution solution = solve_only_lit(puzzle, options);
  if (!solution.count.solvable) return solution;
  const Sequence sequence = solution.sequence.value_or(Sequence());
  Numbers buttons;
  for (const auto& [row, col] : sequence) buttons.push_back(row * puzzle.board.cols() + col);
  const Twin twin(puzzle);
  EXPECT_TRUE(twin.solves_in_order(buttons));
  EXPECT_TRUE(twin.solves(cells_of(solution.presses)));
  EXPECT_TRUE(apply_only_lit(puzzle, sequence).solved);
  EXPECT_EQ(solution.total, sequence.size());
  EXPECT_LE(solution.lower_bound, solution.total);
  return solution;
}

/// The breadth-first search would otherwise be left only what the search for detours gives up on.
std::optional<std::uint64_t> by_breadth_first(const Puzzle& puzzle) {
  const Options options;
  Job job(options);
  Job::Reservation memory(job);
  const lights::Problem problem = lights::make_problem(puzzle, memory);
  const lights::SparseRows reach = lights::Dials(puzzle, true, memory).reach;
  std::uint64_t bound = 0;
  const auto found = search_breadth_first(lights::LitProblem(puzzle, problem, reach, memory),
                                          lights::kNoSequence, bound, job);
  EXPECT_EQ(bound, found ? found->size() : lights::kNoSequence);
  if (!found) return std::nullopt;
  EXPECT_TRUE(Twin(puzzle).solves_in_order(Numbers(found->begin(), found->end())));
  return found->size();
}

TEST(OnlyLit, AgreesWithASearchOfAllBoards) {
  Random random(1);
  for (int round = 0; round < rounds(400) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const unsigned states = random.pick({2, 2, 2, 3, 4, 6});
    Puzzle puzzle = random_puzzle(random, states == 2 ? 3 : 2, states < 4 ? 3 : 2, states);
    if (!has_own_lights(puzzle)) continue;
    if (random.percent(50) && std::holds_alternative<Stencil>(puzzle.rule)) puzzle.rule = Stencil{};
    if (random.percent(80)) make_solvable(random, puzzle);
    const Twin twin(puzzle);
    const std::optional<std::uint64_t> fewest = twin.fewest_in_order();
    const bool plain = twin.by_elimination().solvable;
    const Solution solution = checked_in_order(puzzle);
    ASSERT_EQ(solution.count.solvable, fewest.has_value());
    EXPECT_EQ(solution.total, fewest.value_or(0));
    EXPECT_EQ(solution.optimal, fewest.has_value());
    EXPECT_TRUE(plain ? solution.proof.rows() == 0 : twin.is_proof(cells_of(solution.proof)));
    if (plain && puzzle.goal != Goal(Uniform::kSame)) {
      EXPECT_EQ(by_breadth_first(puzzle), fewest);
    }
  }
}

TEST(OnlyLit, DetoursAgreeWithBreadthFirstOnLargerBoards) {
  Random random(2);
  for (int round = 0; round < rounds(40) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const unsigned states = random.pick({2, 2, 3});
    Puzzle puzzle{.board = Board(states == 2 ? 4 : 2, 5), .states = states};
    if (states == 2) puzzle.rule = random.pick<Rule>({Stencil{}, Stencil{}, knight(), Cross{}});
    make_solvable(random, puzzle);
    EXPECT_EQ(checked_in_order(puzzle).total, by_breadth_first(puzzle));
  }
}

TEST(OnlyLit, ACornerLightNeedsTwoDetours) {
  const Puzzle puzzle{drawn("100/000/000")};
  EXPECT_EQ(solve(puzzle).total, 5U);
  EXPECT_EQ(Twin(puzzle).fewest_in_order(), 9U);
  EXPECT_EQ(checked_in_order(puzzle).total, 9U);
}

TEST(OnlyLit, ClassicBoardsAreProved) {
  for (const Level& level : generate({Board(5, 5)}, {.number = std::uint64_t(rounds(200))}))
    EXPECT_TRUE(checked_in_order({level.board}).optimal);
}

TEST(OnlyLit, LargeBoardsGetASequenceWithNoTimeAtAll) {
  Random random(3);
  for (const unsigned states : {2, 3, 10}) {
    Puzzle dense{.board = Board(20, 21), .states = states};
    make_solvable(random, dense);
    Puzzle lone{.board = Board(12, 12), .states = states};
    lone.board.set(2, 3, 1);
    for (const Puzzle& puzzle : {dense, lone}) {
      const Solution hasty = checked_in_order(puzzle, {.time_limit = 0});
      EXPECT_EQ(hasty.count.solvable, count(puzzle).solvable);
    }
  }
}

TEST(OnlyLit, LookingAheadComesCloseToTheBound) {
  // Past its first play the search can only do better, so a cancellation may end it.
  bool searching = false;
  const Options options{
      .progress = [&](const Progress& now) { searching = now.phase == "searching"; },
      .cancelled = [&] { return searching; }};
  const Puzzle puzzle{generate({Board(60, 60)}).front().board};
  const Solution solution = checked_in_order(puzzle, options);
  EXPECT_GE(solution.lower_bound, solve(puzzle).total);
  EXPECT_LT(solution.total, solve(puzzle).total * 1.1);
}

/// Under `neighbors`, with the goal that so many legal presses lead to.
Puzzle played_at_random(Random& random, int rows, int cols, Wrap wrap, int presses) {
  const Board start = random_board(random, rows, cols, 2);
  Board goal = start;
  while (presses > 0) {
    const int row = random.below(rows);
    const int col = random.below(cols);
    if (goal.get(row, col) == 0) continue;
    --presses;
    for (const auto& [down, right] : {std::pair{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
      const int r = row + down;
      const int c = wrap == Wrap::kHorizontal ? (col + right + cols) % cols : col + right;
      if (r >= 0 && r < rows && c >= 0 && c < cols) goal.set(r, c, 1 - goal.get(r, c));
    }
  }
  return {.board = start, .rule = Stencil{drawn("010/101/010")}, .wrap = wrap, .goal = goal};
}

// These are too long for the search for a proof, and so end by themselves.
TEST(OnlyLit, GoalsThatLegalPressesMadeAreReachedUnderNeighbors) {
  Random random(4);
  const std::pair<int, int> sizes[] = {{1, 3001}, {1, 3000}, {3, 600}, {3000, 1}, {3001, 1}};
  for (int round = 0; round < rounds(2) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const auto [rows, cols] = sizes[round % std::size(sizes)];
    const Wrap wrap = rows == 1 && round % 2 == 1 ? Wrap::kHorizontal : Wrap::kNone;
    const Solution solution = checked_in_order(played_at_random(random, rows, cols, wrap, 20'000));
    EXPECT_TRUE(solution.count.solvable);
    EXPECT_TRUE(wrap != Wrap::kNone || rows == 3 || solution.total <= 20'000);
  }
}

TEST(OnlyLit, SomeLargePuzzlesPlainlyHaveNoSequence) {
  // The last press would leave its own light dark, and the first would need a lit one.
  const Puzzle lighting{
      .board = generate({.board = Board(20, 20), .goal = Uniform::kOn}).front().board,
      .goal = Uniform::kOn};
  const Puzzle dark{.board = Board(20, 20), .goal = generate({Board(20, 20)}).front().board};
  for (const Puzzle& puzzle : {lighting, dark}) {
    ASSERT_TRUE(count(puzzle).solvable);
    const Solution solution = solve_only_lit(puzzle);
    EXPECT_FALSE(solution.count.solvable);
    EXPECT_EQ(solution.proof.rows(), 0U);
  }
}

TEST(OnlyLit, RefusesWhatCannotBePressed) {
  const Puzzle puzzle{.board = drawn("11_/111"), .locked = drawn("000/001")};
  EXPECT_REFUSED(InputError, apply_only_lit(puzzle, {{0, 0}, {0, 1}}),
                 "press 2 is at row 1, column 2, which is dark");
  EXPECT_REFUSED(InputError, apply_only_lit(puzzle, {{0, 2}}), "a hole");
  EXPECT_REFUSED(InputError, apply_only_lit(puzzle, {{1, 2}}), "locked");
  EXPECT_REFUSED(InputError, apply_only_lit(puzzle, {{0, 3}}), "outside the 2x3 board");
  EXPECT_REFUSED(InputError, solve_only_lit({Board(1, 1, 1), Buttons{{{0}}}}), "no lights");
}

}  // namespace
}  // namespace xorboard::test
