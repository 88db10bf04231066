#include "coins/analysis.hpp"

#include <cmath>
#include <map>

#include "coins/work.hpp"
#include "xorboard/error.hpp"

namespace xorboard::coins {

Natural Analysis::value(Place coin) {
  std::vector<Range> box;
  for (const std::uint64_t at : coin) box.push_back({at, at});
  return sum(block_of_box(box));
}

Natural Analysis::change_of(Boxes move) {
  box_.resize(rules_.dimensions());
  Natural change;
  for (std::size_t i = 0; i < move.size();) {
    for (Side& side : box_) side = move.subspan(i++, 1);
    change ^= sum(box_);
  }
  return change;
}

Move Analysis::lowering_move(const LiveCoins& live, const Natural& change) {
  Move found{.last = find(live, change.bit_width() - 1)};
  found.runs = move(found.last, change);
  Natural made;
  for (const Move::Product& run : found.runs) made ^= sum(block_of(run));
  if (made != change || !live.contains(found.last)) missing_move();
  return found;
}

void Analysis::list_changes(Block block, const std::function<void(const Natural&)>& visit) {
  constexpr std::uint64_t kStepsBetweenPolls = 1 << 12;
  const double coins = coins_in(block);
  double done = 0;
  std::uint64_t steps = 0;
  const auto step = [&] {
    if (++steps % kStepsBetweenPolls == 0) job_.report("counting", done / coins);
  };
  const MoveVisitor add_up = [&](Boxes move) {
    visit(change_of(move));
    step();
    return true;
  };
  for_each_coin(block, [&](Place coin) {
    ++done;
    step();
    return rules_.list({coin, job_}, add_up);
  });
}

Natural Analysis::count(Block block, const Natural& change) {
  std::uint64_t moves = 0;
  list_changes(block, [&](const Natural& made) { moves += made == change ? 1 : 0; });
  return moves;
}

double Analysis::count_cost(Block block) { return listing_cost(rules_, block, job_); }

double Analysis::cost_of_trying_changes(Block block) {
  return std::exp2(static_cast<double>(width(corner(block)))) * count_cost(block);
}

double Analysis::changes_cost(Block block) {
  return std::min(listing_cost(rules_, block, job_), cost_of_trying_changes(block));
}

double Analysis::most_changes(Block block) {
  return std::min(listing_cost(rules_, block, job_),
                  std::exp2(static_cast<double>(width(corner(block)))));
}

void Analysis::changes(Block block, const ChangeVisitor& visit) {
  const std::uint64_t bits = width(corner(block));
  if (cost_of_trying_changes(block) < listing_cost(rules_, block, job_)) {
    for (Word change = 1; change >> bits == 0; ++change) {
      if (change % 1024 == 0) job_.report("counting", std::ldexp(change, -static_cast<int>(bits)));
      const Natural moves = count(block, change);
      if (moves != 0) visit(change, moves);
    }
    return;
  }
  constexpr double kNodeBytes = 96;
  const auto memory =
      job_.reserve(most_changes(block) * (kNodeBytes + static_cast<double>(bits) / 8),
                   "counting the winning moves");
  std::map<Natural, std::uint64_t> tally;
  list_changes(block, [&](const Natural& change) { ++tally[change]; });
  for (const auto& [change, moves] : tally) visit(change, moves);
}

Natural Analysis::total(const LiveCoins& live) {
  NimSum result;
  live.for_each_block([&](Block block) {
    add(block, result);
    return true;
  });
  return std::move(result).take();
}

Coin Analysis::find(const LiveCoins& live, std::uint64_t bit) {
  Coin found;
  live.for_each_block([&](Block block) {
    if (sum_has_bit(block, bit)) found = narrow(block, bit);
    return found.empty();
  });
  if (found.empty()) missing_move();
  return found;
}

Coin Analysis::narrow(Block block, std::uint64_t bit) {
  std::vector<Side> part(block.begin(), block.end());
  std::vector<Range> ranges(block.size());
  for (std::size_t axis = 0; axis < part.size(); ++axis) {
    Side& side = part[axis];
    while (side.size() > 1) {
      const Side whole = side;
      side = whole.first(whole.size() / 2);
      if (!sum_has_bit(part, bit)) side = whole.subspan(side.size());
    }
    Range& range = ranges[axis];
    range = side[0];
    side = {&range, 1};
    while (range.first < range.last) {
      const Range whole = range;
      range.last = whole.first + (whole.last - whole.first) / 2;
      if (!sum_has_bit(part, bit)) range = {range.last + 1, whole.last};
    }
  }
  return corner(part);
}

std::unique_ptr<Analysis> prepared_analysis(const Rules& rules, const Coin& extent, Job& job) {
  std::unique_ptr<Analysis> analysis = rules.analyse(extent, job);
  analysis->prepare();
  return analysis;
}

void visit_tally(std::span<const std::uint64_t> moves, const ChangeVisitor& visit) {
  for (std::size_t change = 0; change < moves.size(); ++change) {
    if (moves[change] != 0) visit(change, moves[change]);
  }
}

void missing_move() {
  throw Error("the winning move failed its own check; this is a bug in xorboard");
}

}  // namespace xorboard::coins
