#include <gtest/gtest.h>

#include "lights/puzzles.hpp"

namespace xorboard::test {
namespace {

std::string nullity(const Puzzle& puzzle) {
  return decimal(count(puzzle, kChase).nullity.value_or(-1));
}

TEST(Published, TopCodersKnightsOut) {
  const std::uint64_t cases[][3] = {{1, 1, 1},          {2, 3, 4},           {3, 3, 1},
                                    {7, 5, 16},         {6, 6, 16},          {8, 8, 256},
                                    {16, 16, 4096},     {33, 33, 16384},     {34, 34, 21521878},
                                    {69, 69, 86087512}, {69, 142, 77502052}, {150, 150, 16}};
  for (const auto& [rows, cols, expected] : cases) {
    EXPECT_EQ(residue(count({Board(rows, cols, 1), knight()}), 123456789), expected);
  }
}

TEST(Published, KnightBoardsComputedByIndependentPrograms) {
  EXPECT_EQ(nullity({Board(69, 142, 1), knight()}), "36");
  for (const int side : {500, 1000, 2000}) {
    EXPECT_EQ(factored(count({Board(side, side, 1), knight()})), "1");
  }
  EXPECT_EQ(nullity({Board(10, 1'000'000, 1), knight()}), "4");
}

TEST(Published, NullitiesOfSquares) {
  // OEIS A159257 (Vallet, Alekseyev, Buchholz, Boyles) and, on the torus, A165738 (Alekseyev).
  const Numbers plain = {0, 0, 0,  4, 2, 0, 0, 0, 8,  0,  6, 0,  0,  4, 0, 8, 2, 0, 16, 0,
                         0, 0, 14, 4, 0, 0, 0, 0, 10, 20, 0, 20, 16, 4, 6, 0, 0, 0, 32, 0};
  const Numbers torus = {0, 0, 4, 0,  8, 8, 0, 0, 4, 16, 0,  16, 0,  0,  12, 0,  16, 8, 0, 32,
                         4, 0, 0, 32, 8, 0, 4, 0, 0, 24, 40, 0,  44, 32, 8,  16, 0,  0, 4, 64};
  for (int n = 1; n <= 40; ++n) {
    EXPECT_EQ(nullity({Board(n, n, 1)}), std::to_string(plain[n - 1]));
    EXPECT_EQ(nullity({.board = Board(n, n, 1), .wrap = Wrap::kBoth}),
              std::to_string(torus[n - 1]));
  }
  EXPECT_EQ(factored(count({.board = Board(5, 5, 1), .states = 3})), "3^3");
}

TEST(Published, FewestPressesOfSquares) {
  // OEIS A075464 (Weisstein, Reid, Alekseyev, Du).
  const Numbers fewest = {1,    4,    5,   4,    15,   28,   33,   40,   25,   44,  55,
                          72,   105,  56,  117,  104,  147,  188,  141,  224,  245, 276,
                          231,  270,  353, 356,  405,  416,  345,  376,  553,  428, 469,
                          520,  563,  600, 761,  772,  561,  696,  891,  940,  953, 772,
                          1069, 1188, 971, 1096, 1165, 1220, 1317, 1256, 1487, 1400};
  for (int n = 1; n <= std::ssize(fewest); ++n) {
    const bool searched = n == 39 || n == 47;  // 2^32 and 2^30 solutions
    if (searched && rounds(100) < 100) continue;
    const Solution solution = solve({Board(n, n, 1)}, {.fewest = searched, .time_limit = 1e9});
    EXPECT_EQ(solution.total, fewest[n - 1]) << n;
    EXPECT_TRUE(solution.optimal);
  }
}

TEST(Published, ContestPuzzles) {
  const auto fewest = [](const Puzzle& puzzle) {
    const Solution solution = solve(puzzle);
    return solution.optimal ? static_cast<int>(solution.total) : -1;
  };
  EXPECT_EQ(fewest({drawn("1001/0110/0110/1001")}), 4);  // POJ 3279
  EXPECT_EQ(fewest({.board = drawn("1001/1101/1001/1000"), .goal = Uniform::kSame}),
            4);  // POJ 1753
  EXPECT_EQ(fewest({.board = drawn("1010/0000/1101/1001"), .goal = Uniform::kSame}), -1);
  EXPECT_EQ(fewest({.board = drawn("011/100/101"), .goal = Uniform::kOn}), 2);  // Luogu P2040
  EXPECT_EQ(fewest({drawn("01000/11100/01010/00111/00010")}), 2);
  EXPECT_EQ(fewest({drawn("11000/11110/00110/01111/01010")}), -1);
  EXPECT_EQ(fewest({drawn("1111/1111/111_")}), 5);
  EXPECT_EQ(fewest({.board = drawn("11111111"), .wrap = Wrap::kHorizontal}), 8);
  EXPECT_EQ(solve({.board = drawn("111/111/001"), .goal = Uniform::kOn}).presses,
            drawn("001/011/101"));
  const Buttons boxes{{{0, 2}, {0, 1, 2}, {0, 2, 4}, {2, 3, 4}, {2, 4}}};
  EXPECT_EQ(solve({drawn("30212"), boxes, 4}).presses, drawn("00132"));
  const Buttons machine{{{3}, {1, 3}, {2}, {2, 3}, {0, 2}, {0, 1}}};  // Advent of Code 2025, day 10
  EXPECT_EQ(fewest({.board = drawn("0000"), .rule = machine, .goal = drawn("0110")}), 2);
}

}  // namespace
}  // namespace xorboard::test
