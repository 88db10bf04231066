#include <gtest/gtest.h>

#include <set>

#include "dials/twin.hpp"
#include "support/refusal.hpp"
#include "xorboard/error.hpp"

// NOLINTBEGIN(bugprone-unchecked-optional-access): a throw fails the test
namespace xorboard::test {
namespace {

Puzzle small_dials(Random& random) {
  Puzzle puzzle = random.percent(30) ? random_dials(random, 2, random.between(1, 3), 4)
                                     : random_dials(random, 1, random.between(1, 4), 7);
  puzzle.ends = random.pick({Ends::kWrap, Ends::kStop, Ends::kBlock});
  return puzzle;
}

/// For a Solution or a Level. Two states that wrap have plain presses.
Position after_answer(const DialTwin& twin, const Position& start, const auto& found) {
  if (found.sequence) return twin.after(start, *found.sequence, found.backward);
  const Position plain = DialTwin::cells_of(found.presses);
  return twin.after(start, found.turns ? found.turns->times
                                       : std::vector<std::int64_t>(plain.begin(), plain.end()));
}

void expect_shortest(const DialTwin& twin, const Solution& solution) {
  const std::optional<std::uint64_t> fewest = twin.fewest(twin.start);
  ASSERT_EQ(solution.count.solvable, fewest.has_value());
  if (!fewest) return;
  EXPECT_EQ(solution.total, fewest);
  EXPECT_TRUE(solution.optimal);
  EXPECT_TRUE(twin.solved(after_answer(twin, twin.start, solution)));
}

/// Calls `visit(times)` for all the presses below the buttons' periods, unless they are too many.
bool for_all_presses(const DialTwin& twin, const auto& visit) {
  std::uint64_t all = 1;
  for (std::size_t button = 0; button < twin.buttons(); ++button) all *= twin.period(button);
  for (std::uint64_t number = 0; all <= 2000 && number < all; ++number) {
    std::vector<std::int64_t> times;
    for (std::uint64_t rest = number; times.size() < twin.buttons();
         rest /= twin.period(times.size() - 1))
      times.push_back(static_cast<std::int64_t>(rest % twin.period(times.size())));
    visit(times);
  }
  return all <= 2000;
}

TEST(Dials, TheFewestPressesAreThoseOfABreadthFirstSearch) {
  for (int seed = 0; seed < rounds(1500); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Puzzle puzzle = small_dials(random);
    const DialTwin twin(puzzle);
    const Solution solution = solve(puzzle);
    expect_shortest(twin, solution);
    EXPECT_EQ(solution.sequence.has_value(), puzzle.ends != Ends::kWrap);
    if (solution.proof.rows() > 0) {
      EXPECT_TRUE(twin.is_invariant(solution.proof));
      EXPECT_FALSE(twin.same_sum(solution.proof, twin.start, twin.goal));
    }
    if (!std::holds_alternative<Buttons>(puzzle.rule) && puzzle.has_dials())
      expect_shortest(DialTwin(puzzle, true), solve_only_lit(puzzle));
  }
}

TEST(Dials, SearchesOfSeveralRowsAndWords) {
  for (int seed = 0; seed < rounds(25); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Puzzle puzzle =
        random.percent(50) ? random_dials(random, 1, 6, 7) : random_dials(random, 1, 3, 40);
    puzzle.ends = random.pick({Ends::kStop, Ends::kBlock});
    expect_shortest(DialTwin(puzzle), solve(puzzle));
  }
}

TEST(Dials, CountsAndCostsAreThoseOfAllThePresses) {
  for (int seed = 0; seed < rounds(400); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Puzzle puzzle = random_dials(random, 1, random.between(1, 3), 9);
    const DialTwin twin(puzzle);
    Board cost(1, twin.buttons());
    for (std::size_t button = 0; button < twin.buttons(); ++button)
      cost.set(0, button, static_cast<Cell>(random.below(5)));
    puzzle.cost = cost;
    std::uint64_t solutions = 0;
    std::optional<std::uint64_t> cheapest;
    const bool tried = for_all_presses(twin, [&](const std::vector<std::int64_t>& times) {
      if (!twin.solved(twin.after(twin.start, times))) return;
      ++solutions;
      std::uint64_t sum = 0;
      for (std::size_t i = 0; i < times.size(); ++i)
        sum += cost.get(0, i) *
               (puzzle.both_ways ? std::min(times[i], twin.period(i) - times[i]) : times[i]);
      cheapest = std::min(cheapest.value_or(sum), sum);
    });
    if (!tried) continue;
    EXPECT_EQ(decimal(count(puzzle)), std::to_string(solutions));
    const Solution solution = solve(puzzle);
    EXPECT_EQ(decimal(solution.count), std::to_string(solutions));
    EXPECT_EQ(solution.cost, cheapest);
  }
}

TEST(Dials, ApplyIsPlainSimulation) {
  for (int seed = 0; seed < rounds(500); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Puzzle puzzle = small_dials(random);
    const DialTwin twin(puzzle);
    const std::uint64_t cols =
        std::holds_alternative<Buttons>(puzzle.rule) ? twin.buttons() : puzzle.board.cols();
    Sequence sequence;
    std::vector<bool> backward;
    for (std::optional<Position> position = twin.start; position && sequence.size() < 6;) {
      const std::size_t button = random.below(twin.buttons());
      sequence.push_back({button / cols, button % cols});
      backward.push_back(random.percent(puzzle.both_ways ? 50 : 5));
      position = twin.pressed(*position, button, backward.back());
      if (position) {
        const Applied applied = apply_in_order(puzzle, sequence, backward);
        EXPECT_EQ(DialTwin::cells_of(applied.board), *position);
        EXPECT_EQ(applied.solved, twin.solved(*position));
      } else {
        EXPECT_REFUSED(InputError, apply_in_order(puzzle, sequence, backward),
                       "press " + std::to_string(sequence.size()));
      }
    }
  }
}

TEST(Dials, HintsLeadToTheGoalByTheFewestPresses) {
  for (int seed = 0; seed < rounds(200); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Puzzle puzzle = small_dials(random);
    const std::optional<std::uint64_t> fewest =
        DialTwin(puzzle).fewest(DialTwin::cells_of(puzzle.board));
    ASSERT_EQ(hint(puzzle).solvable, fewest.has_value());
    for (std::uint64_t left = fewest.value_or(0); left > 0; --left) {
      const Hint next = hint(puzzle);
      ASSERT_EQ(next.total, left);
      puzzle.board = apply_in_order(puzzle, {next.press.value()}, {next.backward}).board;
    }
    EXPECT_FALSE(hint(puzzle).press);
  }
}

/// The fewest presses of each position that has a solution.
std::multiset<std::uint64_t> all_lengths(const DialTwin& twin, std::size_t& positions) {
  std::multiset<std::uint64_t> lengths;
  Position position(twin.states.size());
  for (std::size_t carry = 0; carry < position.size(); ++positions) {
    if (const auto fewest = twin.fewest(position)) lengths.insert(*fewest);
    for (carry = 0; carry < position.size() && ++position[carry] == twin.states[carry]; ++carry)
      position[carry] = 0;
  }
  return lengths;
}

TEST(Dials, LevelsNeedTheirPressesAndAllOfThemAreFound) {
  for (int seed = 0; seed < rounds(120); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Puzzle puzzle = random_dials(random, 1, random.between(1, 3), 5);
    puzzle.ends = random.pick({Ends::kWrap, Ends::kStop, Ends::kBlock});
    if (!puzzle.signs_matter()) puzzle.ends = Ends::kStop;
    const DialTwin twin(puzzle);
    std::size_t positions = 0;
    const std::multiset<std::uint64_t> lengths = all_lengths(twin, positions);
    const std::uint64_t length = random.below(*lengths.rbegin() + 1);
    std::set<Position> boards;
    for (const Level& level :
         generate(puzzle, {.presses = length, .number = lengths.count(length)})) {
      const Position start = *boards.insert(DialTwin::cells_of(level.board)).first;
      EXPECT_EQ(twin.fewest(start), length);
      EXPECT_TRUE(twin.solved(after_answer(twin, start, level)));
    }
    EXPECT_EQ(boards.size(), lengths.count(length));
    EXPECT_REFUSED(LimitError, generate(puzzle, {.number = lengths.size() + 1}),
                   "only " + std::to_string(lengths.size()));
    EXPECT_EQ(generate(puzzle, {.hardest = true}).at(0).total, *lengths.rbegin());
    if (lengths.size() == positions) {
      EXPECT_REFUSED(LimitError, generate(puzzle, {.unsolvable = true}), "every board");
    } else {
      EXPECT_FALSE(
          twin.fewest(DialTwin::cells_of(generate(puzzle, {.unsolvable = true}).at(0).board)));
    }
  }
}

TEST(Dials, LevelsOfABoardWithTooManyPositionsToSort) {
  const Puzzle puzzle{.board = Board(5, 5), .states = 3, .both_ways = true};
  const DialTwin twin(puzzle);
  for (const Level& level : generate(puzzle, {.presses = 1, .number = 3, .up_to = 2}))
    EXPECT_EQ(twin.fewest(DialTwin::cells_of(level.board)), level.total);
  for (const Level& level : generate(puzzle, {.number = 5}))
    EXPECT_TRUE(twin.solved(after_answer(twin, DialTwin::cells_of(level.board), level)));
  const Level none = generate(puzzle, {.unsolvable = true}).at(0);
  EXPECT_TRUE(twin.is_invariant(none.proof));
  EXPECT_FALSE(twin.same_sum(none.proof, DialTwin::cells_of(none.board), twin.goal));
}

TEST(Dials, AButtonMayNeedMorePressesThanACellHolds) {
  // 1000 presses leave 6, 0, 1 and 10 on these lights, which come round after 5544.
  const Puzzle puzzle{.board = Board(1, 4),
                      .rule = Buttons{{{0, 1, 2, 3}}},
                      .goal = Board::from_rows({{6, 0, 1, 10}}),
                      .light_states = {7, 8, 9, 11}};
  EXPECT_EQ(solve(puzzle).turns.value().times, std::vector<std::int64_t>{1000});
}

TEST(Dials, ThreadsShareALargeSearch) {
  // Each plate moves alone, and has four places to go.
  const Puzzle plates{.board = Board(1, 11, 4),
                      .rule = Stencil{Board(1, 1, 255)},
                      .states = 5,
                      .ends = Ends::kBlock};
  const Solution shared = solve(plates, {.threads = 3});
  EXPECT_EQ(shared.total, 44);
  EXPECT_EQ(shared.sequence, solve(plates, {.threads = 1}).sequence);
}

TEST(Dials, TheSearchKeepsItsLimits) {
  Puzzle plates{.board = Board(1, 9, 9), .states = 10, .both_ways = true, .ends = Ends::kStop};
  EXPECT_REFUSED(LimitError, solve(plates, {.memory_limit = 1 << 20}), "positions");
  EXPECT_REFUSED(LimitError, solve(plates, {.time_limit = 0}), "--time-limit");
  plates.board = Board(1, 10, 9);
  EXPECT_REFUSED(LimitError, solve(plates), "the limit is 4e9");
}

}  // namespace
}  // namespace xorboard::test
// NOLINTEND(bugprone-unchecked-optional-access)
