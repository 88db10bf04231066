// The questions about a position.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "heaps/analysis.hpp"
#include "impartial/work.hpp"
#include "xorboard/error.hpp"
#include "xorboard/support/heap_solver.hpp"

namespace xorboard::heaps {

struct Solver::State {
  State(const Game& given, Options how)
      : game(given), options(std::move(how)), analysis(Rules::of(given).analyse(job)) {}

  Word grundy(const Heaps& heaps) {
    analysis->cover(largest_of(heaps));
    return analysis->sum(heaps);
  }

  Game game;
  Options options;
  Job job{options};
  std::unique_ptr<Analysis> analysis;
};

Solver::Solver(const Game& game, const Options& options)
    : state_(std::make_unique<State>(game, options)) {}
Solver::~Solver() = default;

Solution Solver::solve(const Heaps& heaps) {
  const Word total = state_->grundy(heaps);
  if (total == 0) return {};
  return {total, state_->analysis->lowering_move(heaps, total)};
}

// A move that raises its heap's value may win too.
Natural Solver::count(const Heaps& heaps) {
  Analysis& analysis = *state_->analysis;
  const Word total = state_->grundy(heaps);
  if (total == 0) return 0;
  const auto memory = state_->job.reserve(16.0 * static_cast<double>(heaps.size()), "the heaps");
  Heaps sorted = heaps;
  std::ranges::sort(sorted);
  double work = 0;
  std::uint64_t sizes = 0;
  std::uint64_t in_reach = 0;
  for (auto at = sorted.begin(); at != sorted.end(); at = std::upper_bound(at, sorted.end(), *at)) {
    work += analysis.matching_cost(*at);
    ++sizes;
    if (work <= impartial::kMostWork) in_reach = sizes;
  }
  if (in_reach < sizes) {
    throw LimitError(fmt::format(
        "counting the winning moves could take {:.2g} steps, but the limit is 10^11; it can go up "
        "to the smallest {} of these {} sizes",
        work, in_reach, sizes));
  }
  DoubleWord moves = 0;
  for (auto at = sorted.begin(); at != sorted.end();) {
    state_->job.report("counting", static_cast<double>(at - sorted.begin()) / sorted.size());
    const auto end = std::upper_bound(at, sorted.end(), *at);
    moves += analysis.matches(*at, analysis.value(*at) ^ total, true).count * (end - at);
    at = end;
  }
  return natural_of(moves);
}

std::optional<Move> Solver::best_move(const Heaps& heaps) {
  std::optional<Move> move = solve(heaps).move;
  for (std::size_t i = 0; !move && i < heaps.size(); ++i) {
    state_->analysis->list(heaps[i], [&](Leaves leaves, std::uint64_t /*times*/) {
      move = Move{i, {leaves.begin(), leaves.end()}};
      return false;
    });
  }
  return move;
}

std::vector<Heaps> Solver::moves(std::uint64_t heap) {
  static_cast<void>(state_->grundy({heap}));
  std::vector<Heaps> all;
  state_->analysis->list(heap, [&](Leaves leaves, std::uint64_t /*times*/) {
    all.emplace_back(leaves.begin(), leaves.end());
    return true;
  });
  return all;
}

Heaps Solver::play(const Heaps& heaps, Move move) {
  if (move.heap >= heaps.size()) {
    throw InputError(fmt::format("there is no heap {}", move.heap + 1));
  }
  std::erase(move.leaves, 0);
  std::ranges::sort(move.leaves);
  if (!state_->analysis->allows(heaps[move.heap], move.leaves)) {
    throw InputError(
        fmt::format("in {}, a heap of {} cannot become {}", state_->game.name(), heaps[move.heap],
                    move.leaves.empty() ? "0" : fmt::format("{}", fmt::join(move.leaves, " + "))));
  }
  Heaps after = heaps;
  const auto place = after.erase(after.begin() + static_cast<std::ptrdiff_t>(move.heap));
  after.insert(place, move.leaves.begin(), move.leaves.end());
  return after;
}

Solution solve(const Game& game, const Heaps& heaps, const Options& options) {
  return Solver(game, options).solve(heaps);
}

Natural count(const Game& game, const Heaps& heaps, const Options& options) {
  return Solver(game, options).count(heaps);
}

}  // namespace xorboard::heaps
