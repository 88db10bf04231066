// Each game against a search of its whole game tree, which assumes no Grundy theory.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <optional>
#include <xorboard/error.hpp>

#include "coins/twin.hpp"
#include "support/random.hpp"

namespace xorboard::test {
namespace {

/// Positions and moves are sets of bits.
class GameTree {
 public:
  explicit GameTree(const Twin& twin) : won_(std::size_t{1} << twin.coins()) {
    for (const TwinMove& move : twin.moves) last_of_[bits_of_set(move.coins)] = move.last;
  }

  [[nodiscard]] bool legal(std::uint64_t position, std::uint64_t move) const {
    const auto found = last_of_.find(move);
    return found != last_of_.end() && (position >> (found->second - 1) & 1) != 0;
  }

  [[nodiscard]] std::vector<std::uint64_t> moves(std::uint64_t position) const {
    std::vector<std::uint64_t> all;
    for (const auto& [move, last] : last_of_) {
      if ((position >> (last - 1) & 1) != 0) all.push_back(move);
    }
    return all;
  }

  bool won(std::uint64_t position) {
    std::optional<bool>& known = won_[position];
    if (known) return *known;
    const auto all = moves(position);
    return known.emplace(
        std::any_of(all.begin(), all.end(), [&](auto m) { return !won(position ^ m); }));
  }

 private:
  std::map<std::uint64_t, int> last_of_;
  std::vector<std::optional<bool>> won_;
};

void compare(const coins::Game& game, const Twin& twin, int positions) {
  SCOPED_TRACE(game.name() + " on " + std::to_string(twin.rows) + "x" + std::to_string(twin.cols));
  GameTree tree(twin);
  Random random(twin.moves.size());
  const std::uint64_t all = (std::uint64_t{1} << twin.coins()) - 1;
  const auto as_list = [&](std::uint64_t bits, bool boxes) {
    return twin.list(set_of_bits(bits), game.dimensions(), boxes);
  };
  for (int round = 0; round < positions; ++round) {
    std::uint64_t live = round == 0 ? all : random.word() & all;
    if (round % 5 == 1) live &= random.word() >> random.below(64);
    SCOPED_TRACE("live coins " + testing::PrintToString(set_of_bits(live)));
    coins::Position position =
        round == 0 ? Board(twin.rows, twin.cols, 1) : twin.board(set_of_bits(live));
    if (round % 3 != 0) position = as_list(live, round % 3 == 1);

    const std::vector<std::uint64_t> moves = tree.moves(live);
    const coins::Solution solution = coins::solve(game, position);
    ASSERT_EQ(solution.grundy != 0, tree.won(live));
    ASSERT_EQ(solution.move.has_value(), tree.won(live));
    ASSERT_EQ(coins::count(game, position), std::count_if(moves.begin(), moves.end(), [&](auto m) {
                return !tree.won(live ^ m);
              }));

    const auto best = coins::best_move(game, position);
    ASSERT_EQ(best.has_value(), !moves.empty());
    for (const auto& move : {solution.move, best}) {
      if (!move) continue;
      const std::uint64_t turned = bits_of_set(twin.set_of(*move));
      ASSERT_EQ(size(*move), set_of_bits(turned).size());
      ASSERT_TRUE(tree.legal(live, turned));
      ASSERT_NE(tree.won(live ^ turned), tree.won(live));
    }

    // A player's move: one of the game's, that with one coin more or less, or any set.
    std::uint64_t tried = bits_of_set(
        twin.moves.empty() ? Set{1} : twin.moves[random.below(twin.moves.size())].coins);
    if (random.percent(30)) tried ^= std::uint64_t{1} << random.below(twin.coins());
    if (random.percent(20)) tried = random.word() & all;
    const coins::CoinList typed = as_list(tried, random.percent(50));
    ASSERT_EQ(!coins::why_illegal(game, position, typed), tree.legal(live, tried))
        << to_string(typed);
    if (!tree.legal(live, tried)) {
      ASSERT_THROW((void)coins::play(game, position, typed), InputError);
      continue;
    }
    const coins::Position after = coins::play(game, position, typed);
    const Board expected = twin.board(set_of_bits(live ^ tried));
    if (const auto* list = std::get_if<coins::CoinList>(&after)) {
      coins::Move same;
      for (std::size_t i = 0; i < list->size(); ++i) {
        same.runs.emplace_back();
        for (const coins::Range range : (*list)[i]) same.runs.back().push_back({range});
      }
      ASSERT_EQ(twin.set_of(same), set_of_bits(live ^ tried));
    } else {
      ASSERT_EQ(std::get<Board>(after), expected);
    }
  }
}

TEST(GameTree, GamesOnARow) {
  for (const Example& example : row_examples()) {
    compare(coins::parse_game(example.expression), Twin::of(example.is_move, 1, 12), rounds(120));
  }
}

TEST(GameTree, GamesOnAGrid) {
  for (const Example& example : grid_examples()) {
    for (const auto& [rows, cols] : {std::pair{3, 4}, {4, 3}, {2, 6}, {5, 2}, {1, 9}, {9, 1}}) {
      compare(coins::parse_game(example.expression), Twin::of(example.is_move, rows, cols),
              rounds(45));
    }
  }
}

TEST(GameTree, TheExamplesCoverTheCatalogue) {
  std::string all = "moves( shapes( A*B";
  for (const Example& example : row_examples()) all += example.expression;
  for (const Example& example : grid_examples()) all += example.expression;
  for (const coins::CatalogueEntry& entry : coins::games()) {
    EXPECT_PRED_FORMAT2(testing::IsSubstring, entry.name.substr(0, entry.name.find('(')), all);
    const coins::Game game = game_with_file(entry.example, "1\n");
    EXPECT_TRUE(entry.dimensions == 0 || entry.dimensions == game.dimensions()) << entry.name;
  }
}

TEST(GameTree, ListedMovesInAnyOrderOfCoins) {
  Random random(1);
  for (int round = 0; round < rounds(30); ++round) {
    // Each move leads to coins that come earlier in a hidden order.
    Set order = set_of_bits(0x3F);
    for (std::size_t i = 1; i < order.size(); ++i) std::swap(order[i], order[random.below(i + 1)]);
    Twin twin{1, 6};
    std::string file;
    for (int i = 0; i < 14; ++i) {
      const std::size_t last = random.below(order.size());
      TwinMove move{.last = order[last]};
      for (std::size_t j = 0; j <= last; ++j) {
        if (j < last && random.percent(60)) continue;
        move.coins.push_back(order[j]);
        file += std::to_string(order[j]) + (j < last ? " " : "\n");
      }
      std::sort(move.coins.begin(), move.coins.end());
      twin.moves.push_back(move);
    }
    compare(game_with_file("moves(f)", file), twin, 30);
    const Twin pairs{1, 2, {{{1}, 1}, {{1, 2}, 2}, {{2}, 2}}};
    compare(game_with_file("ruler*moves(f)", file), Twin::product(pairs, twin), 10);
    std::erase_if(twin.moves, [](const TwinMove& m) { return m.coins.back() - m.coins[0] >= 4; });
    compare(game_with_file("within(4,moves(f))", file), twin, 10);
  }
}

TEST(GameTree, DrawnShapes) {
  Twin twin{3, 4};
  for (int coin = 1; coin <= 12; ++coin) {
    const bool left = coin % 4 != 1;
    if (left) twin.moves.push_back({{coin - 1, coin}, coin});
    if (left && coin > 4) twin.moves.push_back({{coin - 4, coin - 1, coin}, coin});
    if (left && coin > 8) twin.moves.push_back({{coin - 9, coin}, coin});
  }
  compare(game_with_file("shapes(f)", "##\n\n01\n11\n\n\n#.\n..\n.#\n\n000\n011\n"), twin,
          rounds(100));
}

TEST(GameTree, ACallersOwnGame) {
  // A coin, with or without the one diagonally before it, and with or without the one above it.
  const coins::Game game("mine", 2, [](const coins::Coin& last) {
    std::vector<std::vector<coins::Coin>> moves = {{}, {last}};
    if (last[0] > 0) moves.push_back({{last[0] - 1, last[1]}});
    if (last[0] > 0 && last[1] > 0) moves.push_back({last, {last[0] - 1, last[1] - 1}});
    return moves;
  });
  const auto is_move = [](const Set& s, int cols) {
    const int gap = s.back() - s[0];
    return s.size() <= 2 && (gap == 0 || gap == cols || (gap == cols + 1 && s.back() % cols != 1));
  };
  compare(game, Twin::of(is_move, 4, 3), rounds(100));
}

TEST(GameTree, ThreeDimensions) {
  // The last two dimensions, 2x3, are laid out as one row of 6 for the twin.
  const Twin layers{1, 2, {{{1}, 1}, {{1, 2}, 2}, {{2}, 2}}};
  const auto examples = grid_examples();
  for (const Example& example : {examples[0], examples[2], examples[6]}) {
    Twin layer = Twin::of(example.is_move, 2, 3);
    layer = {1, 6, layer.moves};
    GameTree tree(Twin::product(layers, layer));
    const coins::Game game = coins::parse_game("ruler*" + example.expression);
    Random random(3);
    for (int round = 0; round < rounds(100); ++round) {
      const std::uint64_t live = random.below(1 << 12);
      coins::CoinList list;
      for (const std::uint64_t i : set_of_bits(live))
        list.add({(i - 1) / 6, (i - 1) / 3 % 2, (i - 1) % 3});
      const auto moves = tree.moves(live);
      ASSERT_EQ(coins::count(game, list), std::count_if(moves.begin(), moves.end(), [&](auto m) {
                  return !tree.won(live ^ m);
                }));
      const auto move = coins::solve(game, list).move;
      ASSERT_EQ(move.has_value(), tree.won(live));
      if (!move) continue;
      std::uint64_t turned = 0;
      for (const coins::Coin& c : coins_of(*move)) turned ^= 1U << (6 * c[0] + 3 * c[1] + c[2]);
      ASSERT_TRUE(tree.legal(live, turned) && !tree.won(live ^ turned));
      ASSERT_EQ(coins::grundy(game, coins::play(game, list, boxes_of(*move))), 0);
    }
  }
}

}  // namespace
}  // namespace xorboard::test
