#include "coins/laws/tabulated.hpp"

#include <algorithm>
#include <cmath>

#include "coins/laws/periodic.hpp"
#include "coins/work.hpp"
#include "impartial/mex.hpp"
#include "xorboard/error.hpp"

namespace xorboard::coins {
namespace {

/// Reports progress every so many moves, and stops a caller's game, which has no bound beforehand,
/// at the limit.
class Meter {
 public:
  Meter(Job& job, std::string_view phase, double expected)
      : job_(job), phase_(phase), expected_(expected) {}

  void add(std::size_t moves) {
    constexpr std::uint64_t kMovesBetweenReports = 512;
    moves_ += std::max<std::size_t>(moves, 1);
    if (moves_ < next_report_) return;
    next_report_ = moves_ + (moves > kMovesBetweenReports ? 16 : 1) * kMovesBetweenReports;
    job_.report(phase_, static_cast<double>(moves_) / expected_);
    if (static_cast<double>(moves_) > 2 * kMostWork) {
      throw LimitError("this game has listed more than the limit of 10^11 moves");
    }
  }

 private:
  Job& job_;
  std::string_view phase_;
  double expected_;
  std::uint64_t moves_ = 0;
  std::uint64_t next_report_ = 0;
};

}  // namespace

void Rules::sum_moves(const Query& query, const ValueTable& table, MoveSums& sums) const {
  list(query, [&](Boxes move) {
    sums.add(table.sum_boxes(move));
    return true;
  });
}

std::unique_ptr<Analysis> Rules::analyse(const Coin& extent, Job& job) const {
  if (const auto repeating = repeat(kUnbounded)) {
    return periodic_analysis(*this, *repeating, extent[0], job);
  }
  return tabulate(extent, job);
}

std::unique_ptr<Tabulated> Rules::tabulate(const Coin& extent, Job& job) const {
  return std::make_unique<Tabulated>(*this, extent, job);
}

Tabulated::Tabulated(const Rules& rules, Coin extent, Job& job)
    : Tabulated(rules, std::move(extent), job,
                [&](Block all) { return listing_cost(rules, all, job); }) {}

Tabulated::Tabulated(const Rules& rules, Coin extent, Job& job, const Cost& cost)
    : Analysis(rules, job), extent_(std::move(extent)), memory_(job) {
  double coins = 1;
  for (std::size_t axis = 0; axis < extent_.size(); ++axis) {
    overshoots_ = overshoots_ || rules.overshoot(axis) > 0;
    extent_[axis] = std::max(extent_[axis], rules.overshoot(axis));
    coins *= static_cast<double>(extent_[axis]);
  }
  cost_ = require_values_in_reach(extent_, cost);
  memory_.add(coins * (2 * sizeof(Word) + 2), "a table of " + describe_sides(extent_) + " values");
  table_ = ValueTable(extent_, static_cast<std::uint64_t>(coins));
}

void Tabulated::prepare() {
  if (overshoots_) {
    fill_as_needed();
  } else {
    fill_in_order(fill_start());
  }
}

Coin Tabulated::coin_at(std::size_t index) const {
  Coin coin(extent_.size());
  for (std::size_t axis = coin.size(); axis-- > 0; index /= extent_[axis]) {
    coin[axis] = index % extent_[axis];
  }
  return coin;
}

void Tabulated::fill_in_order(std::size_t first) {
  impartial::Mex marks(job_);
  Meter meter(job_, "valuing", cost_);
  MoveSums sums(
      [&](std::span<const Word> batch) {
        marks.mark(batch);
        meter.add(batch.size());
      },
      true);
  Coin coin = coin_at(first);
  for (std::size_t at = first; at < table_.size(); ++at) {
    table_.set(at, 0);
    marks.reset(table_.width());
    rules_.sum_moves({coin, job_}, table_, sums);
    sums.flush();
    table_.set(at, marks.least_unmarked());
    for (std::size_t axis = coin.size(); axis-- > 0;) {
      if (++coin[axis] < extent_[axis]) break;
      coin[axis] = 0;
    }
  }
}

// Depth first: a coin is opened, the coins of its moves are valued, and then it is.
void Tabulated::fill_as_needed() {
  enum State : std::uint8_t { kNew, kOpen, kValued };
  std::vector<State> states(table_.size(), kNew);
  impartial::Mex marks(job_);
  Meter meter(job_, "valuing", 2 * cost_);
  std::vector<std::size_t> stack;
  std::vector<bool> stacked(table_.size());
  const std::size_t dimensions = extent_.size();
  // Calls `visit` with each move's other coins, by index.
  const auto for_each_move = [&](std::size_t at, const auto& visit) {
    const Coin last = coin_at(at);
    std::vector<std::size_t> others;
    meter.add(1);
    rules_.list({last, job_}, [&](Boxes move) {
      others.clear();
      for (std::size_t i = 0; i < move.size(); i += dimensions) {
        for_each_coin(block_of_box(move.subspan(i, dimensions)), [&](Place coin) {
          if (table_.index(coin) != at) others.push_back(table_.index(coin));
          return true;
        });
      }
      visit(others);
      meter.add(1);
      return true;
    });
  };
  const auto open = [&](std::size_t at) {
    const std::size_t before = stack.size();
    states[at] = kOpen;
    for_each_move(at, [&](const std::vector<std::size_t>& others) {
      for (const std::size_t other : others) {
        if (states[other] == kOpen) {
          throw InputError("coin " + describe(coin_at(other)) +
                           " leads back to itself through the game's moves, so play need not end");
        }
        if (states[other] == kNew && !stacked[other]) stack.push_back(other);
        stacked[other] = states[other] == kNew;
      }
    });
    for (std::size_t i = before; i < stack.size(); ++i) stacked[stack[i]] = false;
  };
  const auto close = [&](std::size_t at) {
    marks.reset(table_.width());
    for_each_move(at, [&](const std::vector<std::size_t>& others) {
      Word option = 0;
      for (const std::size_t other : others) option ^= table_.values()[other];
      marks.mark(option);
    });
    table_.set(at, marks.least_unmarked());
    states[at] = kValued;
  };
  for (std::size_t root = 0; root < table_.size(); ++root) {
    for (stack = {root}; !stack.empty();) {
      const std::size_t at = stack.back();
      if (states[at] == kNew) {
        open(at);
        continue;
      }
      if (states[at] == kOpen) close(at);
      stack.pop_back();
    }
  }
  for (std::size_t at = 0; at < table_.size(); ++at) table_.set(at, table_.values()[at]);
}

Runs Tabulated::move(Place coin, const Natural& change) {
  Runs found;
  Meter meter(job_, "finding a move", rules_.most_moves({coin, job_}));
  rules_.list({coin, job_}, [&](Boxes move) {
    meter.add(1);
    if (table_.sum_boxes(move) == low_word(change)) found = runs_of(move, coin.size());
    return found.empty();
  });
  if (found.empty()) missing_move();
  return found;
}

void Tabulated::sum_moves(Block block, const MoveSums::Consumer& consumer) {
  Meter meter(job_, "counting", count_cost(block));
  MoveSums sums(
      [&](std::span<const Word> batch) {
        consumer(batch);
        meter.add(batch.size());
      },
      false);
  for_each_coin(block, [&](Place coin) {
    rules_.sum_moves({coin, job_}, table_, sums);
    sums.flush();
    return true;
  });
}

Natural Tabulated::count(Block block, const Natural& change) {
  if (change.bit_width() > table_.width()) return 0;
  std::uint64_t moves = 0;
  sum_moves(block, [&, wanted = low_word(change)](std::span<const Word> batch) {
    moves += std::count(batch.begin(), batch.end(), wanted);
  });
  return moves;
}

void Tabulated::changes(Block block, const ChangeVisitor& visit) {
  const auto memory = job_.reserve(std::exp2(table_.width() + 3), "counting the winning moves");
  Buffer<std::uint64_t> moves(Word{1} << table_.width());
  sum_moves(block, [&](std::span<const Word> batch) {
    for (const Word change : batch) ++moves[change];
  });
  visit_tally(moves, visit);
}

}  // namespace xorboard::coins
