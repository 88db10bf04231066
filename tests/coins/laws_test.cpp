// Each law against listed moves, on boards too large for a game tree.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "coins/twin.hpp"
#include "support/random.hpp"

namespace xorboard::test {
namespace {

using Lister = std::function<void(int n, std::vector<Set>& moves)>;

Twin row_of(int coins, const Lister& list) {
  Twin twin{1, coins};
  for (int n = 1; n <= coins; ++n) {
    std::vector<Set> moves;
    list(n, moves);
    for (const Set& move : moves) twin.moves.push_back({move, n});
  }
  return twin;
}

Set from_to(int first, int last) {
  Set coins;
  for (int coin = first; coin <= last; ++coin) coins.push_back(coin);
  return coins;
}

Lister subsets(std::size_t fewest, std::size_t most, int width = 1000) {
  return [=](int n, std::vector<Set>& moves) {
    moves = {{n}};
    for (std::size_t i = 0; i < moves.size(); ++i) {
      for (int coin = std::max(1, n + 1 - width); moves[i].size() < most && coin < moves[i][0];
           ++coin) {
        Set more = moves[i];
        more.insert(more.begin(), coin);
        moves.push_back(more);
      }
    }
    std::erase_if(moves, [&](const Set& move) { return move.size() < fewest; });
  };
}

Lister runs(const std::function<bool(int)>& allowed) {
  return [=](int n, std::vector<Set>& moves) {
    for (int length = 1; length <= n; ++length) {
      if (allowed(length)) moves.push_back(from_to(n + 1 - length, n));
    }
  };
}

Lister subtraction(const std::function<bool(int)>& allowed, int width = 1000) {
  return [=](int n, std::vector<Set>& moves) {
    for (int s = 1; s < n && s < width; ++s) {
      if (allowed(s)) moves.push_back({n - s, n});
    }
    if (allowed(n)) moves.push_back({n});
  };
}

void turnips(int n, std::vector<Set>& moves) {
  for (int gap = 1; 2 * gap < n; ++gap) moves.push_back({n - 2 * gap, n - gap, n});
}

bool is_square(int n) {
  int root = 1;
  while (root * root < n) ++root;
  return root * root == n;
}
bool any(int /*n*/) { return true; }

void compare(const std::string& expression, const Twin& twin) {
  SCOPED_TRACE(expression);
  const coins::Game game = coins::parse_game(expression);
  const std::vector<std::uint64_t> values = twin.values();
  std::vector<std::uint64_t> sides = {std::uint64_t(twin.rows), std::uint64_t(twin.cols)};
  if (game.dimensions() == 1) sides.erase(sides.begin());
  ASSERT_EQ(coins::table(game, sides).values,
            std::vector<Natural>(values.begin() + 1, values.end()));

  const auto sum = [&](const Set& coins) {
    std::uint64_t total = 0;
    for (const int coin : coins) total ^= values[coin];
    return total;
  };
  std::vector<std::uint64_t> changes(twin.moves.size());
  std::transform(twin.moves.begin(), twin.moves.end(), changes.begin(),
                 [&](const TwinMove& move) { return sum(move.coins); });
  Random random(twin.moves.size());
  for (int round = 0; round < rounds(24); ++round) {
    const int end = round == 0 ? twin.coins() : static_cast<int>(random.between(1, twin.coins()));
    Set live = from_to(round < 4 ? 1 : static_cast<int>(random.between(1, end)), end);
    if (round % 2 != 0) std::erase_if(live, [&](int) { return random.percent(round * 4 % 100); });
    coins::Position position = twin.board(live);
    if (round % 3 != 0) position = twin.list(live, game.dimensions(), round % 3 == 1);
    SCOPED_TRACE("round " + std::to_string(round));

    std::vector<Set> winning;
    for (std::size_t i = 0, value = sum(live); i < changes.size(); ++i) {
      if (changes[i] == value && std::binary_search(live.begin(), live.end(), twin.moves[i].last)) {
        winning.push_back(twin.moves[i].coins);
      }
    }
    const coins::Solution solution = coins::solve(game, position);
    ASSERT_EQ(solution.grundy, sum(live));
    ASSERT_EQ(coins::count(game, position), winning.size());
    ASSERT_EQ(
        solution.move ? std::count(winning.begin(), winning.end(), twin.set_of(*solution.move)) : 0,
        winning.empty() ? 0 : 1);
  }
}

TEST(Laws, RowsAgainstListedMoves) {
  compare("turning-turtles", row_of(150, subsets(1, 2)));
  compare("twins", row_of(150, subsets(2, 2)));
  compare("mock-turtles", row_of(70, subsets(1, 3)));
  compare("triplets", row_of(70, subsets(3, 3)));
  compare("up-to(4)", row_of(36, subsets(1, 4)));
  compare("moebius", row_of(24, subsets(1, 5)));
  compare("exactly(6)", row_of(20, subsets(6, 6)));
  compare("ruler", row_of(140, runs(any)));
  compare("run(squares)", row_of(700, runs(is_square)));
  compare("run(17..)", row_of(120, runs([](int n) { return n >= 17; })));
  compare("turnips", row_of(800, turnips));
}

TEST(Laws, SubtractionAgainstListedMoves) {
  const std::pair<const char*, bool (*)(int)> sets[] = {
      {"3..", [](int n) { return n >= 3; }},
      {"4..1e9", [](int n) { return n >= 4; }},
      {"5..11", [](int n) { return n >= 5 && n <= 11; }},
      {"60..61", [](int n) { return n == 60 || n == 61; }},
      {"odd", [](int n) { return n % 2 == 1; }},
      {"even", [](int n) { return n % 2 == 0; }},
      {"powers(4)", [](int n) { return n == 1 || n == 4 || n == 16 || n == 64 || n == 256; }},
      {"powers(7)", [](int n) { return n == 1 || n == 7 || n == 49 || n == 343; }},
      {"2,5..", [](int n) { return n == 2 || n >= 5; }},
      {"1..20,31..60", [](int n) { return n <= 20 || (n >= 31 && n <= 60); }}};
  for (const auto& [set, holds] : sets)
    compare(fmt::format("subtract({})", set), row_of(400, subtraction(holds)));
  compare("subtract(1,2)*subtract(30..)",
          Twin::product(row_of(3, subtraction([](int n) { return n <= 2; })),
                        row_of(270, subtraction([](int n) { return n >= 30; }))));
  compare("subtract(1,2)*subtract(3..9)",
          Twin::product(row_of(3, subtraction([](int n) { return n <= 2; })),
                        row_of(270, subtraction([](int n) { return n >= 3 && n <= 9; }))));
}

// `within` bars no move here, but has no law, and so takes the period of a table.
TEST(Laws, SubtractionCountsWholeLapsAtOnce) {
  Random random(8);
  for (int round = 0; round < rounds(40); ++round) {
    const std::uint64_t least = random.between(1, 40);
    const std::string game = fmt::format("subtract({}..{})", least, least + random.below(40));
    const std::uint64_t first = random.below(round % 2 == 0 ? 200 : kMaxSide / 2);
    coins::CoinList live;
    live.add_box(std::vector<coins::Range>{{first, first + random.below(kMaxSide / 2)}});
    EXPECT_EQ(coins::count(coins::parse_game(game), live),
              coins::count(coins::parse_game("within(100," + game + ")"), live))
        << game << " at " << to_string(live);
  }
}

TEST(Laws, ALongRangeOfSubtractionsNeedsNoTable) {
  coins::CoinList live;
  live.add_box(std::vector<coins::Range>{{999'999'999'999, 999'999'999'999}});
  EXPECT_EQ(coins::grundy(coins::parse_game("subtract(3..4e6)"), live, {.memory_limit = 1 << 20}),
            1'000'000'000'000 % 4'000'003 / 3);
}

TEST(Laws, PeriodsAgainstListedMoves) {
  compare("run(2,5)", row_of(500, runs([](int n) { return n == 2 || n == 5; })));
  compare("subtract(2,4,7)",
          row_of(500, subtraction([](int n) { return n == 2 || n == 4 || n == 7; })));
  compare("subtract(4,9,12)",
          row_of(500, subtraction([](int n) { return n == 4 || n == 9 || n == 12; })));
  compare("within(6,triplets)", row_of(300, subsets(3, 3, 6)));
  compare("within(4,subtract(odd))", row_of(300, subtraction([](int n) { return n % 2 == 1; }, 4)));
  compare("within(3,subtract(squares))", row_of(500, subtraction(is_square, 3)));
  compare("within(3,subtract(1,90..))",
          row_of(400, subtraction([](int n) { return n == 1 || n >= 90; }, 3)));
}

TEST(Laws, GridsAgainstListedMoves) {
  const Twin ruler = row_of(17, runs(any));
  compare("rugs", Twin::product(ruler, ruler));
  compare("mock-turtles*twins",
          Twin::product(row_of(11, subsets(1, 3)), row_of(18, subsets(2, 2))));
  compare("motley*motley", Twin::product(row_of(6, subsets(1, 9)), row_of(7, subsets(1, 9))));
  compare("exactly(4)*ruler", Twin::product(row_of(11, subsets(4, 4)), row_of(9, runs(any))));
  compare("windows", Twin::product(row_of(24, turnips), row_of(28, turnips)));
  compare("subtract(1,2)*run(squares)",
          Twin::product(row_of(60, subtraction([](int n) { return n <= 2; })),
                        row_of(20, runs(is_square))));

  Twin squares = Twin::product(ruler, ruler);
  std::erase_if(squares.moves, [](const TwinMove& move) {
    const int height = (move.coins.back() - 1) / 17 - (move.coins[0] - 1) / 17 + 1;
    return height > 11 || height * height != static_cast<int>(move.coins.size());
  });
  compare("square(11)", squares);

  Twin lines{13, 19};
  for (int coin = 1; coin <= lines.coins(); ++coin) {
    for (int other = 1; other < coin; ++other) {
      if ((coin - other) % 19 == 0 || (coin - 1) / 19 == (other - 1) / 19) {
        lines.moves.push_back({{other, coin}, coin});
      }
    }
  }
  compare("acrostic-twins", lines);
  compare("connected", Twin::of(grid_examples()[0].is_move, 4, 4));
}

// Joined to a game whose moves do not fit, a game keeps its moves and loses its laws.
TEST(Laws, AgainstTheListingEngine) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"turnips", "1..1500; 2000..2200"},
      {"run(1..6000)", "1..4200"},  // a value of 4096 ends the fast table
      {"run(triangular)", "1..3000"},
      {"mock-turtles*twins*ruler", "1..5,2..6,1..5"},
      {"(moebius*ruler)*turnips", "3..7,1..3,1..9; 2,2,3"}};
  for (const auto& [expression, text] : cases) {
    const coins::Game game = coins::parse_game(expression);
    const std::string none = game.dimensions() == 1 ? "run(9999)" : "run(99)*run(99)*run(99)";
    const coins::Game listed = coins::parse_game(fmt::format("either({},{})", none, expression));
    const coins::CoinList live = at(text, game.dimensions());
    EXPECT_EQ(coins::grundy(game, live), coins::grundy(listed, live)) << expression;
    if (expression == "run(1..6000)") {
      EXPECT_EQ(coins::count(game, live), coins::count(coins::parse_game("ruler"), live));
    } else {
      EXPECT_EQ(coins::count(game, live), coins::count(listed, live)) << expression;
    }
  }
}

/// Each row's and each column's own moves, with the lone coin once.
Twin acrostic_of(const Twin& down, const Twin& across) {
  Twin grid{down.coins(), across.coins()};
  const auto lay = [&](const Twin& line, int last, int origin, int step) {
    for (TwinMove move : line.moves) {
      if (move.last != last) continue;
      for (int& coin : move.coins) coin = origin + (coin - 1) * step;
      move.last = move.coins.back();
      const auto same = [&](const TwinMove& other) { return other.coins == move.coins; };
      if (move.coins.size() > 1 || std::ranges::none_of(grid.moves, same))
        grid.moves.push_back(move);
    }
  };
  for (int row = 0; row < grid.rows; ++row) {
    for (int col = 0; col < grid.cols; ++col) {
      lay(down, row + 1, col + 1, grid.cols);
      lay(across, col + 1, row * grid.cols + 1, 1);
    }
  }
  return grid;
}

TEST(Laws, AcrosticsAgainstListedMoves) {
  compare("acrostic(ruler,mock-turtles)",
          acrostic_of(row_of(6, runs(any)), row_of(18, subsets(1, 3))));
  compare("acrostic(exactly(4),turnips)",
          acrostic_of(row_of(13, subsets(4, 4)), row_of(7, turnips)));
  compare("acrostic(moebius,up-to(4))",
          acrostic_of(row_of(9, subsets(1, 5)), row_of(10, subsets(1, 4))));

  // Joined to a game whose moves do not fit, the grid's moves are listed one by one.
  Random random(7);
  const auto games = {"ruler",      "twins",    "mock-turtles",  "triplets", "up-to(1)",
                      "exactly(4)", "up-to(4)", "subtract(1,3)", "grunt",    "within(5,moebius)"};
  for (int round = 0; round < rounds(30); ++round) {
    const std::string game = fmt::format("acrostic({},{})", random.pick(games), random.pick(games));
    const std::vector sides = {random.between(1, 22), random.between(1, 22)};
    EXPECT_EQ(values_text(game, sides),
              values_text(fmt::format("either(run(99)*run(99),{})", game), sides))
        << game;
  }
}

TEST(Laws, SquaresAreCountedByDigits) {
  constexpr std::size_t kSide = 120;
  Random random(6);
  for (int round = 0; round < rounds(30); ++round) {
    const std::size_t largest = random.pick({1, 2, 7, 16, 23, 99});
    const coins::Game game = coins::parse_game(fmt::format("square({})", largest));
    const coins::Table table = coins::table(game, {kSide, kSide});
    std::vector before(kSide + 1, std::vector<std::uint64_t>(kSide + 1));
    for (std::size_t i = 0; i < table.values.size(); ++i) {
      const std::size_t r = i / kSide;
      const std::size_t c = i % kSide;
      before[r + 1][c + 1] =
          before[r][c + 1] ^ before[r + 1][c] ^ before[r][c] ^ table.values[i].words()[0];
    }
    const auto sum = [&](coins::Range down, coins::Range across) {
      return before[down.first][across.first] ^ before[down.first][across.last + 1] ^
             before[down.last + 1][across.first] ^ before[down.last + 1][across.last + 1];
    };
    const coins::Range rows{random.below(20), random.between(80, kSide - 1)};
    const coins::Range cols{random.below(20), random.between(80, kSide - 1)};
    std::uint64_t winning = 0;
    for (std::uint64_t r = rows.first; r <= rows.last; ++r) {
      for (std::uint64_t c = cols.first; c <= cols.last; ++c) {
        for (std::uint64_t back = 0; back < largest && back <= std::min(r, c); ++back) {
          winning += sum({r - back, r}, {c - back, c}) == sum(rows, cols) ? 1 : 0;
        }
      }
    }
    coins::CoinList live;
    live.add_box({{rows, cols}});
    ASSERT_EQ(coins::count(game, live), winning) << game.name() << " at " << to_string(live);
  }
  // With lone coins as the only moves, an odd number of them all win.
  EXPECT_EQ(
      to_string(coins::count(coins::parse_game("square(1)"), Board(kMaxSide - 1, kMaxSide - 1, 1))),
      "999999999999999998000000000000000001");
}

}  // namespace
}  // namespace xorboard::test
