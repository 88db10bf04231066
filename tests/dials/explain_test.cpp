#include "xorboard/explain.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "dials/twin.hpp"
#include "support/refusal.hpp"
#include "xorboard/error.hpp"

namespace xorboard::test {
namespace {

/// Does what the method says, one press at a time.
class Person {
 public:
  Person(const Puzzle& puzzle, const DialTwin& twin, const Explanation& method)
      : cols_(puzzle.board.cols()), twin_(twin), method_(method) {}

  bool solves(const Position& start) {
    board_ = start;
    aim_ = 0;
    sweep();
    for (const Explanation::Row& row : method_.table) {
      if (method_.complete && row.left == leftover()) {
        use(row);
        break;
      }
      if (method_.complete) continue;
      std::size_t first = 0;
      while (row.left[first] == twin_.goal[cell(method_.checks[first])]) ++first;
      for (int tries = 0; tries < 20 && !is_right(method_.checks[first]); ++tries) use(row);
    }
    return twin_.solved(board_);
  }

 private:
  [[nodiscard]] std::size_t cell(Explanation::Place place) const {
    return place[0] * cols_ + place[1];
  }
  [[nodiscard]] bool is_right(Explanation::Place light) const {
    return board_[cell(light)] == (twin_.goal[cell(light)] + aim_) % twin_.states[cell(light)];
  }
  [[nodiscard]] std::vector<Cell> leftover() const {
    std::vector<Cell> values;
    values.reserve(method_.checks.size());
    for (const Explanation::Place check : method_.checks) values.push_back(board_[cell(check)]);
    return values;
  }
  void sweep() {
    for (const auto& [light, button] : method_.steps) {
      for (int tries = 0; tries < 20 && !is_right(light); ++tries)
        board_ = twin_.after(board_, {button}, {});
    }
  }
  void use(const Explanation::Row& row) {
    board_ = twin_.after(board_, row.presses.times);
    aim_ += static_cast<int>(row.raise);
    sweep();
  }

  std::size_t cols_;
  const DialTwin& twin_;
  const Explanation& method_;
  Position board_;
  int aim_ = 0;
};

bool passes_tests(const DialTwin& twin, const Explanation& method, const Position& board) {
  return std::ranges::all_of(
      method.tests, [&](const Board& weights) { return twin.same_sum(weights, board, twin.goal); });
}

TEST(Explain, APersonSolvesJustTheBoardsThatPassTheTests) {
  for (int seed = 0; seed < rounds(300); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Puzzle puzzle = random_dials(random, random.between(1, 5), random.between(1, 5), 6);
    const bool same = puzzle.goal == Goal(Uniform::kSame);
    if (same && !puzzle.light_states.empty()) puzzle.goal = Uniform::kOff;
    const DialTwin twin(puzzle);
    const Explanation method = explain(puzzle, true);
    Person person(puzzle, twin, method);
    for (const Board& weights : method.tests) EXPECT_TRUE(twin.is_invariant(weights));
    // An invariant that the start fails proves it unsolvable, and the person proves the rest
    // solvable.
    EXPECT_EQ(person.solves(twin.start), passes_tests(twin, method, twin.start));
    EXPECT_EQ(method.solved, passes_tests(twin, method, twin.start));

    Position board = twin.start;
    for (const Explanation::Stage& stage : method.stages) {
      board = twin.after(board, stage.presses.times);
      EXPECT_EQ(board, DialTwin::cells_of(stage.board));
    }
    const int common =
        puzzle.goal == Goal(Uniform::kSame) ? static_cast<int>(random.below(puzzle.states)) : 0;
    for (std::size_t i = 0; i < board.size(); ++i)
      board[i] = twin.goal[i] == kAny ? twin.start[i] : twin.goal[i] + common;
    std::vector<std::int64_t> times(twin.buttons());
    for (std::size_t i = 0; i < times.size(); ++i)
      times[i] = static_cast<std::int64_t>(random.below(twin.period(i)));
    board = twin.after(board, times);
    EXPECT_TRUE(person.solves(board));
    EXPECT_TRUE(passes_tests(twin, method, board));
    EXPECT_TRUE(!method.complete || method.table.size() <= 32);
  }
}

// The table that players pass around, found by trying all 32 top rows.
TEST(Explain, TheClassicTable) {
  const Explanation method = explain({.board = Board(5, 5, 1)});
  ASSERT_EQ(method.steps.size(), 20);
  for (const auto& [light, button] : method.steps)
    EXPECT_EQ(button, (Explanation::Place{light[0] + 1, light[1]}));
  std::map<std::vector<Cell>, std::int64_t> presses;
  for (const Explanation::Row& row : method.table)
    presses[row.left] =
        std::accumulate(row.presses.times.begin(), row.presses.times.end(), std::int64_t{0});
  EXPECT_EQ(presses, (decltype(presses){{{0, 0, 0, 0, 0}, 0},
                                        {{1, 0, 0, 0, 1}, 2},
                                        {{0, 1, 0, 1, 0}, 2},
                                        {{1, 1, 1, 0, 0}, 1},
                                        {{0, 0, 1, 1, 1}, 1},
                                        {{1, 0, 1, 1, 0}, 1},
                                        {{0, 1, 1, 0, 1}, 1},
                                        {{1, 1, 0, 1, 1}, 1}}));
  EXPECT_TRUE(method.complete);
  EXPECT_EQ(method.tests.size(), 2);
  EXPECT_TRUE(method.stages.empty());
  EXPECT_EQ(explain({.board = Board(5, 5), .states = 3}).table.size(), 9);
}

TEST(Explain, RefusesWhatNoPersonCouldFollow) {
  EXPECT_REFUSED(LimitError, explain({.board = Board(33, 32)}), "1024 lights");
  EXPECT_REFUSED(LimitError, explain({.board = Board(kMaxSide, kMaxSide)}), "1024 lights");
  EXPECT_REFUSED(LimitError, explain({.board = Board(20, 20), .rule = Cross()}),
                 "the limit is 128");
  EXPECT_REFUSED(InputError, explain({.board = Board(2, 2), .ends = Ends::kStop}), "--ends");
}

}  // namespace
}  // namespace xorboard::test
