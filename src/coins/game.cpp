// The public values: games, lists of coins and moves.
#include <fmt/format.h>

#include <algorithm>

#include "algebra/natural_math.hpp"
#include "coins/games/definitions.hpp"
#include "xorboard/error.hpp"

namespace xorboard::coins {
namespace {

/// Work recurs once for each dimension. An expression of the longest length stays below this.
constexpr std::size_t kMostDimensions = 2048;

void require_dimensions(std::size_t dimensions) {
  if (dimensions == 0) throw InputError("a coin needs at least one coordinate");
  if (dimensions > kMostDimensions) {
    throw LimitError(
        fmt::format("{} dimensions are past the limit of {}", dimensions, kMostDimensions));
  }
}

void require_range(Range range) {
  if (range.first > range.last) {
    throw InputError(
        fmt::format("the range {}..{} runs backwards", range.first + 1, range.last + 1));
  }
  if (range.last >= kMaxSide) throw LimitError("a coordinate is past the limit of 10^18");
}

/// The caller may have built the move.
void require_runs(const Move& move) {
  for (const Move::Product& run : move.runs) {
    require_dimensions(run.size());
    for (const std::vector<Range>& side : run)
      std::for_each(side.begin(), side.end(), require_range);
  }
}

/// A move stays in memory while it is listed.
double bytes_of(const Move& move) {
  double bytes = 0;
  for (const Move::Product& run : move.runs) {
    bytes += sizeof(Move::Product);
    for (const std::vector<Range>& side : run)
      bytes += sizeof(std::vector<Range>) + side.size() * sizeof(Range);
  }
  return bytes;
}

void add_boxes(const Move::Product& run, std::vector<Range>& box, CoinList& list) {
  if (box.size() == run.size()) return list.add_box(box);
  for (const Range range : run[box.size()]) {
    box.push_back(range);
    add_boxes(run, box, list);
    box.pop_back();
  }
}

}  // namespace

void CoinList::add(const Coin& coin) {
  std::vector<Range> box(coin.size());
  std::transform(coin.begin(), coin.end(), box.begin(), [](auto at) { return Range{at, at}; });
  add_box(box);
}

void CoinList::add_box(std::span<const Range> sides) {
  require_dimensions(sides.size());
  if (dimensions_ != 0 && sides.size() != dimensions_) {
    throw InputError(fmt::format("this coin has {} coordinates, but those before it have {}",
                                 sides.size(), dimensions_));
  }
  std::for_each(sides.begin(), sides.end(), require_range);
  dimensions_ = sides.size();
  // `sides` may be an entry of this list, which growing would move.
  if (sides_.capacity() - sides_.size() < dimensions_) {
    const std::vector<Range> copy(sides.begin(), sides.end());
    sides_.insert(sides_.end(), copy.begin(), copy.end());
    return;
  }
  for (const Range range : sides) sides_.push_back(range);
}

void CoinList::reserve(std::size_t entries, std::size_t dimensions) {
  sides_.reserve(entries * dimensions);
}

Game::Game() : Game("connected", connected()) {}

Game::Game(std::string name, RulesPtr rules) : name_(std::move(name)), rules_(std::move(rules)) {}

Game::Game(std::string name, std::size_t dimensions, Moves moves) : name_(std::move(name)) {
  require_dimensions(dimensions);
  if (!moves) throw InputError("a game needs a function that lists its moves");
  rules_ = callers_game(dimensions, std::move(moves));
}

std::size_t Game::dimensions() const { return rules_->dimensions(); }

char Game::live_face() const { return is_connected(*rules_) ? 'T' : 'H'; }

Game product(const Game& a, const Game& b) {
  require_dimensions(a.dimensions() + b.dimensions());
  return GameParts::make(a.name() + "*" + b.name(),
                         product(GameParts::rules(a), GameParts::rules(b)));
}

Natural size(const Move& move) {
  require_runs(move);
  Natural coins;
  for (const Move::Product& run : move.runs) {
    Natural part = 1;
    for (const Side side : run) part = part * length(side);
    coins += part;
  }
  return coins;
}

std::vector<Coin> coins_of(const Move& move, const Options& options) {
  require_runs(move);
  Job job(options);
  auto memory = job.reserve(bytes_of(move), "listing the move's coins");
  double total = 0;
  for (const Move::Product& run : move.runs) {
    const double coins = coins_in(block_of(run));
    memory.add(coins * (sizeof(Coin) + 8.0 * (run.size() + 2)), "listing the move's coins");
    total += coins;
  }
  std::vector<Coin> coins;
  coins.reserve(static_cast<std::size_t>(total));
  for (const Move::Product& run : move.runs) {
    for_each_coin(block_of(run), [&](Place coin) {
      coins.emplace_back(coin.begin(), coin.end());
      if (coins.size() % 4096 == 0) job.poll();
      return true;
    });
  }
  if (move.runs.size() > 1) std::sort(coins.begin(), coins.end());
  return coins;
}

CoinList boxes_of(const Move& move, const Options& options) {
  require_runs(move);
  Job job(options);
  double ranges = 0;
  for (const Move::Product& run : move.runs) {
    double boxes = 1;
    for (const Side side : run) boxes *= static_cast<double>(side.size());
    ranges += boxes * static_cast<double>(run.size());
  }
  const auto memory =
      job.reserve(bytes_of(move) + ranges * sizeof(Range), "listing the move's boxes");
  CoinList list;
  list.reserve(static_cast<std::size_t>(ranges), 1);
  for (const Move::Product& run : move.runs) {
    std::vector<Range> box;
    add_boxes(run, box, list);
  }
  // A move that a person may read is joined up, and put in reading order.
  constexpr std::size_t kMostTidied = 1000;
  if (move.runs.size() < 2 || list.size() == 0 || list.size() > kMostTidied) return list;
  return list_of(canonical(ranges_of(list), list.dimensions(), job), list.dimensions());
}

}  // namespace xorboard::coins
