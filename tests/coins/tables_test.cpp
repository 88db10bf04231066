#include <gtest/gtest.h>

#include <thread>
#include <xorboard/error.hpp>

#include "coins/twin.hpp"

namespace xorboard::test {
namespace {

using coins::parse_game;

// Found by listing all moves; the games are those of Winning Ways (Berlekamp, Conway and Guy).
TEST(Tables, KnownValues) {
  EXPECT_EQ(values_text("mock-turtles", {12}), "1 2 4 7 8 11 13 14 16 19 21 22");
  EXPECT_EQ(values_text("moebius", {18}),
            "1 2 4 8 16 31 32 64 103 128 171 213 256 301 342 439 475 494");
  EXPECT_EQ(values_text("mogul", {18}),
            "1 2 4 8 16 32 64 127 128 256 512 911 1024 1459 1749 1897 2048 2518");
  EXPECT_EQ(values_text("triplets", {10}), "0 0 1 2 4 7 8 11 13 14");
  EXPECT_EQ(values_text("turnips", {20}), "0 0 1 0 0 1 2 2 1 0 0 1 0 0 1 2 2 1 4 4");
  EXPECT_EQ(values_text("grunt", {20}), "0 0 0 1 0 2 1 0 2 1 0 2 1 3 2 1 3 2 4 3");
  EXPECT_EQ(values_text("sym", {20}), "1 2 4 3 6 7 8 16 18 25 32 11 64 31 128 10 256 5 512 28");
  EXPECT_EQ(values_text("subtract(1,3,4)", {14}), "1 0 1 2 3 2 0 1 0 1 2 3 2 0");
  EXPECT_EQ(values_text("within(5,mock-turtles)", {10}), "1 2 4 7 8 1 2 4 7 8");
  EXPECT_EQ(values_text("connected", {3, 4}), "1 2 1 4 2 4 8 16 1 8 16 32");
}

// Within 22 coins these are one game, so values past 2^20 have a law to be checked against.
TEST(Tables, WideListedValues) {
  EXPECT_EQ(values_text("within(22,motley)", {22}), values_text("motley", {22}));
}

// Project Euler, problem 459.
TEST(Tables, FlippingGame) {
  const coins::Game game = parse_game("run(triangular)*run(squares)");
  for (const auto& [side, moves] : {std::pair{1, 1}, {2, 0}, {5, 8}, {100, 31395}}) {
    EXPECT_EQ(coins::count(game, Board(side, side, 1)), moves);
  }
  // Past 2^16 coins, on two threads, and with the rows in two parts that are listed apart.
  EXPECT_EQ(coins::count(game, Board(70'000, 70'000, 1), {.threads = 2}),
            coins::count(game, at("1..999,1..70000; 1000..70000,1..70000", 2), {.threads = 1}));
}

std::string guessed(const std::string& expression, const std::vector<std::uint64_t>& sides) {
  const coins::Game game = parse_game(expression);
  const auto law = coins::guess(game, coins::table(game, sides));
  return law ? law->kind + (law->proved ? ", proved: " : ": ") + law->text : "none";
}

TEST(Guess, FindsEachKindOfLaw) {
  EXPECT_EQ(guessed("subtract(1,3,4)", {30}),
            "periodic, proved: period 7 from coin 1: 1 0 1 2 3 2 0");
  EXPECT_EQ(guessed("subtract(odd)", {30}), "periodic: period 2 from coin 1: 1 0");
  EXPECT_EQ(guessed("subtract(2..)", {30}),
            "arithmetic-periodic: period 2 from coin 1: 0 1, rising by 1 each period");
  EXPECT_EQ(guessed("twins", {30}), "arithmetic-periodic: g(n) = n - 1");
  EXPECT_EQ(guessed("run(3..)", {30}), "formula: g(3n) = the lowest bit of n; otherwise 0");
  EXPECT_EQ(guessed("acrostic(turning-turtles,turning-turtles)", {4, 4}),
            "formula: g(r, c) = ((r - 1) XOR (c - 1)) + 1");
  EXPECT_EQ(guessed("up-to(4)", {30}),
            "match: coin n is worth half of coin n + 1 of moebius, rounded down");
  // This goes 1 0 1 0 until its largest move first fits.
  EXPECT_TRUE(guessed("subtract(1,100)", {60}).starts_with("periodic: period 101 from coin 1"));
}

TEST(Guess, APeriodThatWillBreakIsNeverProved) {
  int proved = 0;
  for (const char* expression :
       {"subtract(1,100)", "within(2,subtract(1,100))", "run(1,2,101)",
        "within(2,subtract(squares))", "either(subtract(1),anchored(run(90)))"}) {
    const coins::Game game = parse_game(expression);
    const coins::Table longer = coins::table(game, {1500});
    for (std::size_t size = 1; size < 400; size += 1 + size / 20) {
      std::optional<coins::Law> law;
      try {
        // There is room for a proof, but not for a long search.
        law = coins::guess(game, coins::table(game, {size}), {.memory_limit = 1 << 15});
      } catch (const LimitError&) {
        continue;
      }
      if (!law || !law->proved) continue;
      ++proved;
      const std::size_t period = std::stoul(law->text.substr(law->text.find(' ')));
      const std::size_t start = std::stoul(law->text.substr(law->text.find("coin") + 4));
      for (std::size_t i = start - 1; i + period < longer.values.size(); ++i) {
        ASSERT_EQ(longer.values[i], longer.values[i + period]) << expression << " " << size;
      }
    }
  }
  EXPECT_GT(proved, 0);
}

TEST(Limits, EndlessWorkIsRefusedWithItsReach) {
  // In sym, about 10 × 2^33 moves end in the first 67 coins, and 14 × 2^33 in the first 68.
  EXPECT_REFUSED(LimitError, coins::table(parse_game("sym"), {500}), "up to 67 coins");
  EXPECT_REFUSED(LimitError, coins::count({}, Board(50, 50, 1)), "up to 6x6 coins");
  EXPECT_REFUSED(LimitError, coins::solve(parse_game("grunt"), at("1e18", 1)), "it can go up to");
  EXPECT_REFUSED(LimitError, coins::solve(parse_game("moebius"), at("1e6", 1)), "it can go up to");
  EXPECT_REFUSED(LimitError, coins::solve(parse_game("within(2,subtract(squares))"), at("1e18", 1)),
                 "10^11");
  EXPECT_REFUSED(LimitError, coins::count(parse_game("rugs"), Board(kMaxSide, kMaxSide, 1)),
                 "10^11");
  EXPECT_REFUSED(LimitError, coins::solve(parse_game("motley"), at("1e18", 1)), "memory");
  EXPECT_REFUSED(LimitError, coins::solve({}, Board(2, kMaxSide, 1)), "memory");
  EXPECT_REFUSED(LimitError, coins::table({}, {2000, 2000}, {.memory_limit = 1 << 28}), "memory");
}

TEST(Limits, LongWorkCanBeCancelled) {
  const Options stop = {.cancelled = [] { return true; }};
  EXPECT_THROW((void)coins::table(parse_game("sym"), {60}, stop), Cancelled);
  EXPECT_THROW((void)coins::table(parse_game("moebius"), {1500}, stop), Cancelled);
  EXPECT_THROW((void)coins::count({}, Board(6, 6, 1), stop), Cancelled);
  EXPECT_THROW((void)coins::count(parse_game("run(squares)*run(triangular)"),
                                  Board(3'000'000, 3'000'000, 1), stop),
               Cancelled);
}

TEST(Positions, MustFitTheGame) {
  EXPECT_REFUSED(InputError, coins::solve(parse_game("ruler"), Board(2, 3, 1)), "played on a row");
  EXPECT_REFUSED(InputError, coins::solve(parse_game("rugs*ruler"), Board(2, 3, 1)),
                 "3 dimensions");
  EXPECT_REFUSED(InputError, coins::solve({}, at("3", 1)), "2 coordinates");
  EXPECT_REFUSED(InputError, coins::solve({}, Board::from_rows({{1, kHole}})), "hole");
  EXPECT_REFUSED(InputError, coins::solve({}, Board::from_rows({{1, 2}})), "row 1, column 2 is 2");
  EXPECT_EQ(coins::grundy(parse_game("twins"), Board::from_rows({{0}, {0}, {1}})), 2);
  EXPECT_FALSE(coins::solve({}, coins::CoinList()).move);
}

TEST(CallersGame, IsCheckedAndStaysOnItsThread) {
  const auto with = [](const coins::Coin& other) {
    return coins::Game("bad", 1, [other](const coins::Coin&) {
      return std::vector<std::vector<coins::Coin>>{{other}};
    });
  };
  EXPECT_REFUSED(InputError, coins::table(with({5}), {3}), "lies past it");
  EXPECT_REFUSED(InputError, coins::table(with({0, 0}), {3}), "2 coordinates");
  const auto caller = std::this_thread::get_id();
  bool strayed = false;
  const coins::Game lone("lone", 1, [&](const coins::Coin&) {
    strayed = strayed || std::this_thread::get_id() != caller;
    return std::vector<std::vector<coins::Coin>>{};
  });
  EXPECT_EQ(coins::grundy(product(parse_game("run(squares)"), lone), at("2e4,1100000", 2),
                          {.threads = 2}),
            0);
  EXPECT_FALSE(strayed);
}

}  // namespace
}  // namespace xorboard::test
