// The questions about a position, and tables of values.
#include <fmt/format.h>

#include <algorithm>

#include "coins/analysis.hpp"
#include "coins/work.hpp"
#include "xorboard/error.hpp"

namespace xorboard::coins {
namespace {

/// A position with its game's analysis and its Grundy value.
struct Valued {
  Valued(const Game& game, const Position& position, const Options& options)
      : job(options), live(game, position, job) {
    if (live.empty()) return;
    analysis = prepared_analysis(*GameParts::rules(game), live.extent(), job);
    grundy = analysis->total(live);
  }

  Job job;
  LiveCoins live;
  std::unique_ptr<Analysis> analysis;
  Natural grundy;
};

Move winning_move(Valued& position) {
  return position.analysis->lowering_move(position.live, position.grundy);
}

std::optional<Move> any_move(const Rules& rules, Valued& position) {
  // A far range can hold coins without end that have no move.
  constexpr std::uint64_t kMostTried = 100'000'000;
  std::optional<Move> found;
  std::uint64_t tried = 0;
  const PlaceVisitor try_coin = [&](Place coin) {
    if (++tried % 4096 == 0) position.job.poll();
    if (tried > kMostTried) throw LimitError("none of the first 10^8 live coins has a move");
    return rules.list({coin, position.job}, [&](Boxes coins) {
      found = Move{runs_of(coins, coin.size()), {coin.begin(), coin.end()}};
      return false;
    });
  };
  position.live.for_each_block(
      [&](Block block) { return try_coin(corner(block)) && for_each_coin(block, try_coin); });
  return found;
}

}  // namespace

Natural grundy(const Game& game, const Position& position, const Options& options) {
  return Valued(game, position, options).grundy;
}

Solution solve(const Game& game, const Position& position, const Options& options) {
  Valued valued(game, position, options);
  Solution solution;
  if (valued.grundy != 0) solution.move = winning_move(valued);
  solution.grundy = std::move(valued.grundy);
  return solution;
}

std::optional<Move> best_move(const Game& game, const Position& position, const Options& options) {
  Valued valued(game, position, options);
  return valued.grundy != 0 ? winning_move(valued) : any_move(*GameParts::rules(game), valued);
}

Natural count(const Game& game, const Position& position, const Options& options) {
  Valued valued(game, position, options);
  if (valued.grundy == 0) return 0;
  Analysis& analysis = *valued.analysis;
  double work = 0;
  valued.live.for_each_block([&](Block block) {
    work += analysis.count_cost(block);
    return work <= kMostWork;
  });
  if (work > kMostWork) {
    refuse("counting the winning moves", work, game.dimensions(),
           [&](Block block) { return analysis.count_cost(block); });
  }
  Natural moves;
  valued.live.for_each_block([&](Block block) {
    valued.job.poll();
    moves += analysis.count(block, valued.grundy);
    return true;
  });
  return moves;
}

Table table(const Game& game, const std::vector<std::uint64_t>& sides, const Options& options) {
  if (sides.size() != game.dimensions()) {
    throw InputError(fmt::format("a table of {} has {} side{}, but this size has {}", game.name(),
                                 game.dimensions(), game.dimensions() == 1 ? "" : "s",
                                 sides.size()));
  }
  if (*std::max_element(sides.begin(), sides.end()) > kMaxSide) {
    throw LimitError("a side is past the limit of 10^18");
  }
  Table result{.sides = sides};
  if (std::find(sides.begin(), sides.end(), 0) != sides.end()) return result;

  Job job(options);
  const std::vector<Range> all = box_with_sides(sides);
  const std::vector<Side> whole = block_of_box(all);
  const double coins = coins_in(whole);
  const std::string what = "a table of " + describe_sides(sides) + " values";
  const auto analysis = GameParts::rules(game)->analyse(sides, job);
  auto memory = job.reserve(coins * sizeof(Natural), what);
  analysis->prepare();
  if (const std::uint64_t bits = analysis->width(corner(whole)); bits > 64) {
    memory.add(coins * (static_cast<double>(bits) / 8 + 32), what);
  }
  result.values.reserve(static_cast<std::size_t>(coins));
  std::vector<Range> box(sides.size());
  const std::vector<Side> lone = block_of_box(box);
  for_each_coin(whole, [&](Place coin) {
    for (std::size_t axis = 0; axis < box.size(); ++axis) box[axis] = {coin[axis], coin[axis]};
    result.values.push_back(analysis->sum(lone));
    if (result.values.size() % 1024 == 0) job.report("tabulating", result.values.size() / coins);
    return true;
  });
  return result;
}

}  // namespace xorboard::coins
