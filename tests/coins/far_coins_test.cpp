// Far coins and wide ranges, against the published laws and the tables.
#include <gtest/gtest.h>

#include <algorithm>
#include <xorboard/nim.hpp>

#include "coins/twin.hpp"
#include "support/random.hpp"

namespace xorboard::test {
namespace {

using Law = std::function<Natural(std::uint64_t n)>;

std::uint64_t ruler_law(std::uint64_t n) { return n & (0 - n); }
std::uint64_t mock_turtles_law(std::uint64_t n) {
  return std::popcount(2 * n - 2) % 2 == 1 ? 2 * n - 2 : 2 * n - 1;
}
std::uint64_t turnips_law(std::uint64_t n) {
  for (std::uint64_t k = 1, rest = n - 1; rest != 0; ++k, rest /= 3) {
    if (rest % 3 == 2) return mock_turtles_law(k);
  }
  return 0;
}

std::vector<std::pair<std::string, Law>> far_laws() {
  return {{"turning-turtles", [](std::uint64_t n) { return n; }},
          {"mock-turtles", mock_turtles_law},
          {"triplets", [](std::uint64_t n) { return n < 3 ? 0 : mock_turtles_law(n - 2); }},
          {"ruler", ruler_law},
          {"turnips", turnips_law},
          {"subtract(1,3,4)", [](std::uint64_t n) { return "1012320"[(n - 1) % 7] - '0'; }},
          {"subtract(3..)", [](std::uint64_t n) { return n / 3; }},
          {"subtract(7..1e9)", [](std::uint64_t n) { return n % 1'000'000'007 / 7; }},
          {"within(5,mock-turtles)",
           [](std::uint64_t n) { return mock_turtles_law((n - 1) % 5 + 1); }}};
}

/// Leans to the coins that `ruler` and `turnips` value highly.
std::uint64_t far_coin(Random& random) {
  const std::uint64_t base = random.pick({2, 3});
  std::uint64_t unit = 1;
  for (std::uint64_t i = random.below(60); i > 0 && unit < kMaxSide / 9; --i) unit *= base;
  return random.between(1, kMaxSide / unit - 1) * unit + (base == 3 ? 1 : 0);
}

void expect_winning_move(const coins::Game& game, const coins::Position& live) {
  const coins::Solution solution = coins::solve(game, live);
  ASSERT_EQ(solution.move.has_value(), solution.grundy != 0);
  if (!solution.move) return;
  ASSERT_EQ(coins::grundy(game, coins::play(game, live, boxes_of(*solution.move))), 0)
      << game.name();
}

TEST(FarCoins, InRowsAndTheirProducts) {
  Random random(7);
  const auto laws = far_laws();
  for (int round = 0; round < rounds(600); ++round) {
    std::vector<std::size_t> chosen(1 + round % 3);
    std::string expression;
    for (std::size_t& law : chosen) {
      law = random.below(laws.size());
      expression += (expression.empty() ? "" : "*") + laws[law].first;
    }
    coins::CoinList live;
    Natural expected;
    for (std::uint64_t i = random.between(1, 3); i > 0; --i) {
      std::vector<coins::Range> box;
      Natural worth = 1;
      for (const std::size_t law : chosen) {
        const std::uint64_t last = far_coin(random);
        const std::uint64_t first = last - (round % 2 == 0 ? 0 : random.below(40));
        Natural side;
        for (std::uint64_t n = first; n <= last; ++n) side ^= laws[law].second(n);
        box.push_back({first - 1, last - 1});
        worth = nim::multiply(worth, side);
      }
      // Round coordinates can recur, so each box gets its own stretch of the first dimension.
      bool apart = true;
      for (std::size_t j = 0; j < live.size(); ++j) {
        apart = apart && (live[j][0].last < box[0].first || box[0].last < live[j][0].first);
      }
      if (!apart) continue;
      live.add_box(box);
      expected ^= worth;
    }
    const coins::Game game = coins::parse_game(expression);
    ASSERT_EQ(coins::grundy(game, live), expected) << expression << " at " << to_string(live);
    expect_winning_move(game, live);
  }
}

TEST(FarCoins, OnGrids) {
  const coins::Game rugs = coins::parse_game("rugs");
  const coins::CoinList two = at("2^32,2^32; 12345,2^20", 2);
  EXPECT_EQ(coins::grundy(rugs, two), Natural(0x180000000) ^ 1 << 20);
  expect_winning_move(rugs, two);
  expect_winning_move(coins::parse_game("motley*motley"), at("300,500; 7,130; 299,1..70", 2));
  expect_winning_move(coins::parse_game("motley*twins"), at("5000,1e18; 7,130", 2));
  expect_winning_move(coins::parse_game("exactly(1e9)"), at("1000000070; 1000000003", 1));

  Random random(9);
  for (int round = 0; round < rounds(100); ++round) {
    const std::uint64_t r = far_coin(random);
    const std::uint64_t c = far_coin(random);
    coins::CoinList live;
    live.add({r - 1, c - 1});
    const coins::Game squares = coins::parse_game("square(1e12)");
    const coins::Game lines = coins::parse_game("acrostic-twins");
    EXPECT_EQ(coins::grundy(squares, live),
              std::min({ruler_law(r), ruler_law(c), std::uint64_t{1} << 39}));
    EXPECT_EQ(coins::grundy(lines, live), (r - 1) ^ (c - 1));
    live.add_box({{{r / 3, r / 2}, {c / 5, c - 1}}});
    expect_winning_move(squares, live);
    expect_winning_move(lines, live);
  }
}

TEST(FarCoins, Counts) {
  // Coins 1 to 2^k - 1 cancel, so with coin 2^k only that one can be lowered.
  EXPECT_EQ(coins::count(coins::parse_game("turning-turtles"), Board(1, 1ULL << 59, 1)), 1);
  // Whole periods of 1 0 1 2 3 2 0 sum to 3, and an odd number of them to 3 again. A whole period
  // has the same winning moves wherever it lies, once the row's start is out of reach.
  const coins::Game game = coins::parse_game("subtract(1,3,4)");
  const auto moves = [&](std::uint64_t periods) {
    return coins::count(game, Board(1, 7 * periods, 1)).words()[0];
  };
  const std::uint64_t far = 100'000'000'000'000'001;
  EXPECT_EQ(moves(far), moves(1) + (far - 1) / 2 * (moves(3) - moves(1)));
  // (2^40, 2^40) of acrostic-twins is worth 0, so the 1 at (2^40, 2^40 - 1) is the whole value.
  EXPECT_EQ(coins::count(coins::parse_game("acrostic-twins"), at("2^40,1099511627775..2^40", 2)),
            3);
}

TEST(FarCoins, ManyOverlappingRectangles) {
  constexpr std::uint64_t kSide = 150;
  Random random(11);
  for (const char* expression :
       {"square(40)", "rugs", "motley*turnips", "acrostic-twins", "connected"}) {
    const coins::Game game = coins::parse_game(expression);
    const coins::Table table = coins::table(game, {kSide, kSide});
    for (int round = 0; round < rounds(6); ++round) {
      coins::CoinList live;
      std::vector<bool> covered(kSide * kSide);
      for (std::uint64_t i = random.between(2, 60); i > 0; --i) {
        const coins::Range down{random.below(kSide - 40), 0};
        const coins::Range across{random.below(kSide - 40), 0};
        const std::vector<coins::Range> box = {{down.first, down.first + random.below(40)},
                                               {across.first, across.first + random.below(40)}};
        live.add_box(box);
        for (std::uint64_t r = box[0].first; r <= box[0].last; ++r) {
          for (std::uint64_t c = box[1].first; c <= box[1].last; ++c) covered[r * kSide + c] = true;
        }
      }
      Natural expected;
      for (std::size_t i = 0; i < covered.size(); ++i) expected ^= covered[i] ? table.values[i] : 0;
      ASSERT_EQ(coins::grundy(game, live), expected) << expression;
      expect_winning_move(game, live);
    }
  }
}

}  // namespace
}  // namespace xorboard::test
