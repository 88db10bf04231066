#include <gtest/gtest.h>

#include <set>
#include <xorboard/error.hpp>

#include <xorboard/support/judges.hpp>
#include "coins/twin.hpp"
#include "support/random.hpp"

namespace xorboard::test {
namespace {

/// A Grundy value, bit by bit.
class Bits {
 public:
  explicit Bits(const Board& board) : words_((board.rows() + board.cols()) / 64 + 1) {}
  void turn(std::uint64_t r, std::uint64_t c) {
    const std::uint64_t bit = r == 0 || c == 0 ? std::countr_zero(r + c + 1) : r + c;
    words_[bit / 64] ^= std::uint64_t{1} << (bit % 64);
  }
  [[nodiscard]] Natural value() const { return Natural::from_words(words_); }

 private:
  std::vector<std::uint64_t> words_;
};

Bits value_of(const Board& board) {
  Bits bits(board);
  for (std::uint64_t r = 0; r < board.rows(); ++r) {
    for (std::uint64_t c = 0; c < board.cols(); ++c) {
      if (board.get(r, c) == 1) bits.turn(r, c);
    }
  }
  return bits;
}

void expect_winning(const Board& board, const coins::Move& move, const Natural& grundy) {
  const std::vector<coins::Coin> turned = coins_of(move);
  ASSERT_EQ(turned.back(), move.last);
  ASSERT_EQ(board.get(move.last[0], move.last[1]), 1);
  std::set<coins::Coin> unreached(turned.begin(), turned.end());
  ASSERT_EQ(unreached.size(), turned.size());
  Bits change(board);
  for (std::vector<coins::Coin> stack = {move.last}; !stack.empty();) {
    const std::uint64_t r = stack.back()[0];
    const std::uint64_t c = stack.back()[1];
    const bool fresh = unreached.erase(stack.back()) == 1;
    stack.pop_back();
    if (!fresh) continue;
    ASSERT_TRUE(r <= move.last[0] && c <= move.last[1]);
    change.turn(r, c);
    stack.insert(stack.end(), {{r - 1, c}, {r + 1, c}, {r, c - 1}, {r, c + 1}});
  }
  EXPECT_TRUE(unreached.empty());
  EXPECT_EQ(change.value(), grundy);
}

Board random_board(Random& random, std::uint64_t rows, std::uint64_t cols) {
  Board board(rows, cols, random.percent(15) ? 1 : 0);
  const std::uint64_t chance = board.get(0, 0) == 1 ? 0 : random.pick({1, 50, 99});
  for (std::uint64_t i = 0; i < rows * cols; ++i) {
    if (random.percent(chance)) board.set(i / cols, i % cols, 1);
  }
  return board;
}

TEST(Connected, RandomBoardsOfEveryShape) {
  Random random(2009);
  for (int round = 0; round < rounds(400); ++round) {
    const auto side = [&] { return random.pick({1, 2, 3, 4, 5, 17, 63, 64, 65, 66, 129, 140}); };
    const std::uint64_t rows = side();
    const Board board = random_board(random, rows, side());
    const coins::Solution solution = coins::solve({}, board);
    ASSERT_EQ(solution.grundy, value_of(board).value());
    ASSERT_EQ(solution.move.has_value(), solution.grundy != 0);
    if (!solution.move) continue;
    expect_winning(board, *solution.move, solution.grundy);
    EXPECT_EQ(coins::why_illegal({}, board, boxes_of(*solution.move)), std::nullopt);
  }
}

TEST(Connected, LargeAndThinBoards) {
  for (const auto& [rows, cols] : {std::pair{10'000, 10'000}, {2, 30'000}, {30'001, 3}}) {
    const Board board(rows, cols, 1);
    // An even number of inner coins on a diagonal cancel.
    Bits expected(board);
    for (int k = 2; k <= rows + cols - 2; ++k) {
      if ((std::min(rows - 1, k - 1) - std::max(1, k - cols + 1)) % 2 == 0) expected.turn(1, k - 1);
    }
    for (int c = 0; c < cols; ++c) expected.turn(0, c);
    for (int r = 1; r < rows; ++r) expected.turn(r, 0);
    const coins::Solution solution = coins::solve({}, board);
    EXPECT_EQ(solution.grundy, expected.value());
    expect_winning(board, solution.move.value_or(coins::Move{{{{{}}, {{}}}}, {0, 0}}),
                   solution.grundy);
  }
  // Both arms of the cross are worth as much, and the corner is counted once.
  EXPECT_EQ(coins::grundy({}, at("1,1..1e18; 1..1e18,1", 2)), 1);
}

std::string judge(const std::string& input) {
  std::string verdicts;
  for (const bool wins : coins::judge_zjoi2009(Source::text(input))) verdicts += wins ? 'W' : 'L';
  return verdicts;
}

// The sample of ZJOI 2009's colouring game (BZOJ 1434).
TEST(Judge, Sample) {
  EXPECT_EQ(judge("3\n2 3\nHHH\nHHH\n2 3\nHHH\nTTH\n2 1\nT\nH\n"), "LWW");
  EXPECT_EQ(judge("\xEF\xBB\xBF"
                  "3\r\n2 3\r\nh h h\r\nHHH 2\t3HHHTTH2 1 t H"),
            "LWW");
  EXPECT_EQ(judge("0"), "");
}

TEST(Judge, RandomInputWithAnyWhiteSpace) {
  Random random(1434);
  std::string input = "120\n";
  std::string expected;
  for (int round = 0; round < 120; ++round) {
    const std::uint64_t rows = random.pick({1, 2, 7, 64, 200});
    Board board = random_board(random, rows, random.pick({1, 3, 63, 64, 65, 250}));
    // A lost position shows a single letter out of place.
    if (const auto move = coins::solve({}, board).move; move && random.percent(70)) {
      board = std::get<Board>(coins::play({}, board, boxes_of(*move)));
    }
    expected += value_of(board).value() == 0 ? 'L' : 'W';
    input += std::to_string(rows) + " " + std::to_string(board.cols()) + "\n";
    const std::uint64_t spacing = random.pick({0, 2, 70});
    for (std::uint64_t i = 0; i < rows * board.cols(); ++i) {
      input += board.get(i / board.cols(), i % board.cols()) == 1 ? 'T' : 'H';
      while (random.percent(spacing)) input += random.pick({' ', '\n', '\t'});
    }
  }
  EXPECT_EQ(judge(input), expected);
}

TEST(Judge, BadInputNamesItsPlace) {
  EXPECT_REFUSED(InputError, judge(""), "ends before the number of cases");
  EXPECT_REFUSED(InputError, judge("1\n2 2\nHH\nH"), "after 3 of the 4 letters");
  EXPECT_REFUSED(InputError, judge("1\n2 2\nHH\nHX"), "line 4: case 1 needs 2x2 letters");
  EXPECT_REFUSED(InputError, judge("2\n1 2\nHHH\n1 1\nT"), "has case 1 more than 1x2");
  EXPECT_REFUSED(InputError, judge("1\n1 1\nH\n1 1\nT"), "line 4: there is more");
  EXPECT_REFUSED(InputError, judge("1\n0 1\n"), "0 rows");
  EXPECT_REFUSED(LimitError, judge("1\n1e9 1e9\n"), "memory");
}

}  // namespace
}  // namespace xorboard::test
