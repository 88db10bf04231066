#include <gtest/gtest.h>

#include <set>

#include "coins/positions/live_coins.hpp"
#include "coins/twin.hpp"
#include "support/random.hpp"

namespace xorboard::test {
namespace {

TEST(LiveCoins, RepeatsAreThoseFoundCoinByCoin) {
  Random random(1);
  const Options options;
  Job job(options);
  for (const char* name : {"twins", "twins*twins", "twins*twins*twins"}) {
    const coins::Game game = coins::parse_game(name);
    std::set<bool> outcomes;
    for (int round = 0; round < rounds(100) + 200; ++round) {
      coins::CoinList list;
      std::set<coins::Coin> seen;
      bool repeats = false;
      const std::uint64_t longest = random.between(1, 4);
      for (std::uint64_t entries = random.below(9); entries > 0; --entries) {
        std::vector<coins::Range> box(game.dimensions());
        for (coins::Range& side : box) {
          side.first = random.below(24 / box.size());
          side.last = side.first + random.below(longest);
        }
        list.add_box(box);
        coins::for_each_coin(coins::block_of_box(box), [&](coins::Place coin) {
          repeats |= !seen.emplace(coin.begin(), coin.end()).second;
          return true;
        });
      }
      const coins::Position position = list;
      EXPECT_EQ(coins::LiveCoins(game, position, job).has_repeats(), repeats) << to_string(list);
      outcomes.insert(repeats);
    }
    EXPECT_EQ(outcomes.size(), 2);
  }
}

}  // namespace
}  // namespace xorboard::test
