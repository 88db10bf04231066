#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <xorboard/error.hpp>
#include <xorboard/support/heap_solver.hpp>

#include "heaps/twin.hpp"
#include "support/refusal.hpp"

namespace xorboard::test {
namespace {

using MovesOf = std::function<std::set<Heaps>(std::uint64_t)>;

Heaps after_move(Heaps position, const heaps::Move& move) {
  position.erase(position.begin() + static_cast<std::ptrdiff_t>(move.heap));
  position.insert(position.end(), move.leaves.begin(), move.leaves.end());
  return position;
}

/// Values whole positions, and knows nothing of XOR.
class HeapTree {
 public:
  explicit HeapTree(MovesOf moves) : moves_(std::move(moves)) {}

  [[nodiscard]] std::vector<heaps::Move> moves(const Heaps& position) const {
    std::vector<heaps::Move> all;
    for (std::size_t i = 0; i < position.size(); ++i) {
      for (const Heaps& leaves : moves_(position[i])) all.push_back({i, leaves});
    }
    return all;
  }

  std::uint64_t value(Heaps position) {
    std::ranges::sort(position);
    if (const auto known = values_.find(position); known != values_.end()) return known->second;
    std::set<std::uint64_t> options;
    for (const heaps::Move& move : moves(position)) {
      options.insert(value(after_move(position, move)));
    }
    std::uint64_t least = 0;
    while (options.contains(least)) ++least;
    return values_[position] = least;
  }

 private:
  MovesOf moves_;
  std::map<Heaps, std::uint64_t> values_;
};

void compare_with_tree(const heaps::Game& game, const MovesOf& moves, Random& random) {
  HeapTree tree(moves);
  heaps::Solver solver(game, {});
  for (int round = 0; round < 12; ++round) {
    Heaps position(random.below(4));
    for (std::uint64_t& heap : position) heap = random.below(2 + 13 / position.size());
    SCOPED_TRACE(game.name() + " " + testing::PrintToString(position));
    const std::vector<heaps::Move> legal = tree.moves(position);
    std::vector<heaps::Move> winning = legal;
    std::erase_if(winning, [&](auto& move) { return tree.value(after_move(position, move)) != 0; });

    const heaps::Solution solution = heaps::solve(game, position);
    ASSERT_EQ(solution.grundy, tree.value(position));
    ASSERT_EQ(heaps::count(game, position), winning.size());
    ASSERT_EQ(solution.move.has_value(), !winning.empty());
    const std::optional<heaps::Move> best = solver.best_move(position);
    ASSERT_EQ(best.has_value(), !legal.empty());
    if (!best) continue;
    EXPECT_EQ(std::ranges::count(winning.empty() ? legal : winning, *best), 1);
    EXPECT_TRUE(winning.empty() || best == solution.move);

    for (std::uint64_t b = 0; b <= position[0] + 1; ++b) {
      const heaps::Move tried{0, {b, random.percent(50) ? 0 : random.between(0, b)}};
      heaps::Move plain{0, {tried.leaves[1], b}};
      std::erase(plain.leaves, 0);
      if (std::ranges::count(legal, plain) == 0) {
        EXPECT_REFUSED(InputError, solver.play(position, tried), "cannot become");
        continue;
      }
      EXPECT_TRUE(
          std::ranges::is_permutation(solver.play(position, tried), after_move(position, plain)));
    }
  }
}

TEST(HeapTree, NamedAndRandomGames) {
  Random random(1);
  std::vector<HeapTwin> twins = named_heap_twins();
  for (int round = 0; round < rounds(15); ++round) {
    twins.push_back(random_octal(random, random.between(1, 5)));
    twins.push_back(random_subtraction(random, 7));
  }
  for (const HeapTwin& twin : twins) {
    compare_with_tree(
        twin.game(), [&](std::uint64_t heap) { return twin.moves(heap); }, random);
  }
}

TEST(HeapTree, ACallersOwnGame) {
  Random random(2);
  for (int round = 0; round < rounds(10); ++round) {
    // Moves come in any order, with zeros, and perhaps twice.
    std::vector<std::vector<Heaps>> given(15);
    std::vector<std::set<Heaps>> tidy(15);
    for (std::uint64_t heap = 1; heap < given.size(); ++heap) {
      for (std::uint64_t moves = random.below(5); moves > 0; --moves) {
        Heaps leaves(random.below(4));
        for (std::uint64_t& left : leaves) left = random.below(1 + (heap - 1) / leaves.size());
        given[heap].push_back(leaves);
        std::erase(leaves, 0);
        std::ranges::sort(leaves);
        tidy[heap].insert(leaves);
      }
    }
    compare_with_tree(
        heaps::Game("own", [&](std::uint64_t heap) { return given.at(heap); }),
        [&](std::uint64_t heap) { return tidy.at(heap); }, random);
  }
}

// These heaps lie past the start of most periods, where moves are counted by the period.
TEST(HeapPositions, CountsAgainstListedMoves) {
  constexpr std::uint64_t kLargest = 700;
  Random random(3);
  std::vector<HeapTwin> twins = named_heap_twins();
  for (int round = 0; round < rounds(20); ++round) {
    twins.push_back(random_octal(random, random.between(1, 3)));
    twins.push_back(random_subtraction(random, 40));
  }
  for (const HeapTwin& twin : twins) {
    const std::vector<std::uint64_t> values = twin.values(kLargest);
    const auto sum = [&](const Heaps& position) {
      std::uint64_t total = 0;
      for (const std::uint64_t heap : position) total ^= values[heap];
      return total;
    };
    heaps::Solver solver(twin.game(), {});
    for (int round = 0; round < 4; ++round) {
      Heaps position(random.between(1, 3));
      for (std::uint64_t& heap : position) heap = random.between(1, kLargest);
      if (round == 0) position.push_back(position[0]);
      SCOPED_TRACE(twin.expression + " " + testing::PrintToString(position));
      std::uint64_t winning = 0;
      for (const std::uint64_t heap : position) {
        for (const Heaps& leaves : twin.moves(heap)) {
          winning += (sum(position) ^ values[heap]) == sum(leaves) ? 1 : 0;
        }
      }
      EXPECT_EQ(solver.count(position), winning);
      const auto [grundy, move] = solver.solve(position);
      ASSERT_EQ(grundy, sum(position));
      if (!move) continue;
      EXPECT_TRUE(twin.allows_move(position[move->heap], move->leaves));
      EXPECT_EQ(sum(after_move(position, *move)), 0);
    }
  }
}

// A far heap's value comes from the twin's table and the period that Guy and Smith published.
TEST(HeapPositions, FarHeapsByAPeriod) {
  Random random(4);
  for (const auto& [code, period] : {std::pair{"0.77", 12}, {"0.137", 34}}) {
    const HeapTwin twin = HeapTwin::octal(code);
    const std::vector<std::uint64_t> values = twin.values(200);
    const auto sum = [&, lap = period](const Heaps& position) {
      std::uint64_t total = 0;
      for (const auto heap : position)
        total ^= values[heap < 100 ? heap : 100 + (heap - 100) % lap];
      return total;
    };
    heaps::Solver solver(twin.game(), {});
    for (int round = 0; round < rounds(200); ++round) {
      Heaps position(random.between(1, 4));
      for (std::uint64_t& heap : position) heap = (kMaxSide - random.below(99)) >> random.below(60);
      const auto [grundy, move] = solver.solve(position);
      ASSERT_EQ(grundy, sum(position));
      ASSERT_EQ(move.has_value(), grundy != 0);
      if (!move) continue;
      EXPECT_TRUE(twin.allows_move(position[move->heap], move->leaves));
      EXPECT_EQ(sum(after_move(position, *move)), 0);
    }
  }
}

TEST(HeapPositions, FarHeapsByALaw) {
  const auto solve = [](const char* game, const Heaps& position) {
    return heaps::solve(heaps::parse_game(game), position);
  };
  EXPECT_EQ(solve("nim", {kMaxSide, 5}).grundy, kMaxSide ^ 5);
  EXPECT_EQ(solve("nim", {kMaxSide, 5}).move, (heaps::Move{0, {5}}));
  // Take at most k, and the multiples of k + 1 are lost: 10^18 is 1 past one of 10^9 + 1.
  EXPECT_EQ(solve("subtract(1..1e9)", {kMaxSide}).move, (heaps::Move{0, {kMaxSide - 1}}));
  EXPECT_EQ(solve("subtract(powers(2))", {kMaxSide - 1}).grundy, 0);
  EXPECT_EQ(heaps::count(heaps::parse_game("subtract(odd)"), {kMaxSide - 1}), kMaxSide / 2);
  // In 4.0 a heap of n lasts n - 1 moves, however it is split, so from an even one all moves win.
  // These pass 2^64 in number.
  EXPECT_EQ(to_string(heaps::count(heaps::parse_game("octal(4.0)"), Heaps(41, kMaxSide))),
            "20500000000000000000");
}

TEST(HeapPositions, WorkPastReachIsRefused) {
  EXPECT_REFUSED(LimitError, heaps::solve({}, {kMaxSide + 1}), "10^18");
  for (const char* game : {"grundy", "subtract(squares)", "subtract(1,1e17)"}) {
    EXPECT_REFUSED(LimitError, heaps::solve(heaps::parse_game(game), {kMaxSide}), "can go up to");
  }
  EXPECT_REFUSED(LimitError, heaps::table({}, kMaxSide), "can go up to");
  EXPECT_REFUSED(LimitError,
                 heaps::table(heaps::parse_game("grundy"), 10'000'000, {.memory_limit = 4 << 20}),
                 "the table of values");
}

}  // namespace
}  // namespace xorboard::test
