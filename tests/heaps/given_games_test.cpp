// Games given as functions, of heaps and of coins: how they are valued, and the laws found in them.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <xorboard/error.hpp>

#include "heaps/twin.hpp"
#include "support/refusal.hpp"

namespace xorboard::test {
namespace {

using CoinMoves = std::vector<std::vector<coins::Coin>>;

coins::CoinList live_coins(const std::vector<std::uint64_t>& places) {
  coins::CoinList list;
  for (const std::uint64_t place : places) list.add({place});
  return list;
}

// A place with one move is worth 1 or 0 by turns, down to the start.
TEST(GivenGames, AreValuedLazily) {
  int calls = 0;
  const heaps::Game halving("halving", [&](std::uint64_t heap) {
    ++calls;
    return std::vector<Heaps>{{heap / 2}};
  });
  EXPECT_EQ(heaps::solve(halving, {1'000'000}).grundy, 0);
  EXPECT_EQ(calls, 20);
  EXPECT_EQ(heaps::solve(halving, {kMaxSide / 2}).move, (heaps::Move{0, {kMaxSide / 4}}));

  calls = 0;
  const coins::Game halves("halves", 1, [&](const coins::Coin& last) {
    ++calls;
    return last[0] == 0 ? CoinMoves() : CoinMoves{{last, {last[0] / 2}}};
  });
  EXPECT_EQ(coins::grundy(halves, live_coins({500'000})), 1);
  EXPECT_EQ(calls, 20);
}

// Short steps outgrow the memo, and a table takes over.
TEST(GivenGames, LazyValuesAreThoseOfTheTable) {
  constexpr std::uint64_t kLargest = 3000;
  Random random(8);
  for (int round = 0; round < rounds(12); ++round) {
    const std::uint64_t divisor = random.between(2, 5);
    const std::uint64_t step = random.pick({1, 2, 7, 300});
    const auto moves = [=](std::uint64_t n) {
      return std::vector<Heaps>{{n / divisor}, {n - std::min(n, step)}, {n / 2, n / 7}};
    };
    std::vector<std::uint64_t> values = {0};
    for (std::uint64_t n = 1; n <= kLargest; ++n) {
      std::set<std::uint64_t> options;
      for (const Heaps& left : moves(n)) {
        options.insert(values[left[0]] ^ (left.size() > 1 ? values[left[1]] : 0));
      }
      for (values.push_back(0); options.contains(values[n]);) ++values[n];
    }
    const heaps::Game of_heaps("heaps", moves);
    const coins::Game of_coins("coins", 1, [&](const coins::Coin& last) {
      CoinMoves listed;
      for (const Heaps& left : last[0] == 0 ? std::vector<Heaps>() : moves(last[0])) {
        listed.push_back({last});
        for (const std::uint64_t n : left) listed.back().push_back({n});
      }
      return listed;
    });
    EXPECT_EQ(values_of(heaps::table(of_heaps, kLargest)), values);
    const std::uint64_t a = random.between(1, kLargest - 1);
    const std::uint64_t b = random.between(a + 1, kLargest);
    EXPECT_EQ(heaps::solve(of_heaps, {a, b}).grundy, values[a] ^ values[b]);
    const coins::Solution solution = coins::solve(of_coins, live_coins({a, b}));
    ASSERT_EQ(solution.grundy, values[a] ^ values[b]);
    if (!solution.move) continue;
    std::uint64_t change = 0;
    for (const coins::Coin& coin : coins_of(*solution.move)) change ^= values[coin[0]];
    EXPECT_EQ(solution.grundy, change);
  }
}

TEST(GivenGames, MustShrinkTheHeap) {
  const heaps::Game stuck("stuck", [](std::uint64_t heap) { return std::vector<Heaps>{{heap}}; });
  EXPECT_REFUSED(InputError, heaps::solve(stuck, {5}), "no smaller");
  EXPECT_REFUSED(InputError, heaps::Game("none", heaps::Game::Moves()), "needs a function");
}

/// The law of a game in which a heap may lose any amount that `allows` lets it.
std::string law_where(std::uint64_t size, bool (*allows)(std::uint64_t heap, std::uint64_t left)) {
  const heaps::Game game("own", [=](std::uint64_t heap) {
    std::vector<Heaps> moves;
    for (std::uint64_t left = 0; left < heap; ++left) {
      if (allows(heap, left)) moves.push_back({left});
    }
    return moves;
  });
  const std::optional<heaps::Law> law = heaps::guess(heaps::table(game, size));
  EXPECT_FALSE(law && law->proved);
  return law ? law->text : "none";
}

TEST(Guess, ChecksAFunctionsLawOnALongerTable) {
  using U = std::uint64_t;
  // Take a divisor: each factor 2 adds 1 to the value.
  EXPECT_EQ(law_where(40, [](U n, U left) { return n % (n - left) == 0; }),
            "g(n) = the bit length of (the lowest bit of n)");
  // Take 1, or take 100.
  EXPECT_TRUE(law_where(40, [](U n, U left) {
                return n - left == 1 || n - left == 100;
              }).starts_with("period 101"));
}

/// Every set of coins that is joined side to side, and has `last` at its bottom right.
CoinMoves connected_sets(const coins::Coin& last) {
  // A spare column keeps the rows of a mask apart.
  constexpr unsigned kStride = 6;
  unsigned box = 0;
  for (unsigned r = 0; r <= last[0]; ++r) box |= ((2U << last[1]) - 1) << r * kStride;
  const unsigned corner = std::bit_floor(box);
  CoinMoves moves;
  for (unsigned set = box; set >= corner; set = (set - 1) & box) {
    unsigned reached = corner;
    for (int step = std::popcount(set); step > 0; --step) {
      reached |= (reached << 1 | reached >> 1 | reached << kStride | reached >> kStride) & set;
    }
    if (reached != set) continue;
    moves.emplace_back();
    for (; reached != 0; reached &= reached - 1) {
      const unsigned at = std::countr_zero(reached);
      moves.back().push_back({at / kStride, at % kStride});
    }
  }
  return moves;
}

TEST(Guess, StopsAFunctionWhoseMovesExplode) {
  const coins::Game listed("listed", 2, [](const coins::Coin& last) {
    EXPECT_LT(last[0] + last[1], 8) << "this coin has 2^24 sets to try";
    return connected_sets(last);
  });
  const coins::Law law = coins::guess(listed, coins::table(listed, {4, 4})).value_or(coins::Law());
  EXPECT_EQ(
      law.text,
      "g(r, c) = 2^(r + c - 2); along the first row and column, the lowest bit of (r + c - 1)");
  EXPECT_FALSE(law.proved);
}

}  // namespace
}  // namespace xorboard::test
