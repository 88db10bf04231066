// Games whose moves are given: in a list, or by the caller's function.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "coins/games/definitions.hpp"
#include "coins/games/row_rules.hpp"
#include "coins/laws/laws.hpp"
#include "xorboard/error.hpp"

namespace xorboard::coins {
namespace {

struct RunsBefore {
  bool operator()(const std::vector<Range>& a, const std::vector<Range>& b) const {
    return std::lexicographical_compare(
        a.begin(), a.end(), b.begin(), b.end(),
        [](Range x, Range y) { return std::tie(x.first, x.last) < std::tie(y.first, y.last); });
  }
};

/// Moves in `canonical` form.
using MoveSet = std::set<std::vector<Range>, RunsBefore>;

class Listed : public Rules {
 public:
  explicit Listed(const std::vector<std::vector<std::uint64_t>>& moves) : Rules(1) {
    for (const std::vector<std::uint64_t>& coins : moves) {
      std::vector<Range> runs(coins.size());
      std::transform(coins.begin(), coins.end(), runs.begin(), one);
      merge(runs);
      if (runs.back().last > coins.back()) overshoot_ = std::max(overshoot_, runs.back().last + 1);
      MoveSet& ending = by_last_[coins.back()];
      ending.insert(std::move(runs));
      most_ = std::max(most_, ending.size());
    }
  }

  bool list(const Query& query, const MoveVisitor& visit) const override {
    const auto ending = by_last_.find(query.last[0]);
    return ending == by_last_.end() ||
           std::all_of(ending->second.begin(), ending->second.end(),
                       [&](Boxes runs) { return !query.admits(runs) || visit(runs); });
  }

  [[nodiscard]] double most_moves(const Query& /*query*/) const override {
    return static_cast<double>(most_);
  }

  [[nodiscard]] Verdict check(Boxes coins, Job& /*job*/) const override {
    const std::vector<Range> runs(coins.begin(), coins.end());
    for (const Range run : runs) {
      for (auto at = by_last_.lower_bound(run.first); at != by_last_.end() && at->first <= run.last;
           ++at) {
        if (at->second.contains(runs)) return {"", {at->first}};
      }
    }
    return {"those coins are none of the listed moves"};
  }

  [[nodiscard]] std::optional<Repeat> repeat(std::uint64_t /*width*/) const override {
    return Repeat{.start = end_of_file(0)};
  }
  [[nodiscard]] std::uint64_t overshoot(std::size_t /*axis*/) const override { return overshoot_; }
  [[nodiscard]] std::uint64_t end_of_file(std::size_t /*axis*/) const override {
    return by_last_.empty() ? 0 : by_last_.rbegin()->first + 1;
  }

 private:
  std::map<std::uint64_t, MoveSet> by_last_;
  std::size_t most_ = 0;
  std::uint64_t overshoot_ = 0;
};

class CallersGame : public Rules {
 public:
  CallersGame(std::size_t dimensions, Game::Moves moves)
      : Rules(dimensions), moves_(std::move(moves)) {}

  bool list(const Query& query, const MoveVisitor& visit) const override {
    const MoveSet moves = ask({query.last.begin(), query.last.end()}, query.job);
    return std::all_of(moves.begin(), moves.end(), [&](Boxes move) { return visit(move); });
  }

  // Nothing is known beforehand, so the table counts the moves as they come.
  [[nodiscard]] double most_moves(const Query& /*query*/) const override { return 1; }

  [[nodiscard]] Verdict check(Boxes coins, Job& job) const override {
    const Coin last = corner(coins, dimensions());
    if (ask(last, job).contains({coins.begin(), coins.end()})) return {"", last};
    return {"those coins are none of the moves that end at " + describe(last)};
  }

  [[nodiscard]] std::unique_ptr<Analysis> analyse(const Coin& extent, Job& job) const override {
    return lazy_analysis(*this, extent, job);
  }
  [[nodiscard]] bool calls_back() const override { return true; }

 private:
  [[nodiscard]] MoveSet ask(const Coin& last, Job& job) const {
    job.poll();
    MoveSet moves;
    std::vector<Range> boxes;
    for (const std::vector<Coin>& move : moves_(last)) {
      boxes.resize(last.size());
      std::transform(last.begin(), last.end(), boxes.begin(), one);
      for (const Coin& coin : move) {
        require_before(coin, last);
        std::transform(coin.begin(), coin.end(), std::back_inserter(boxes), one);
      }
      moves.insert(canonical(boxes, dimensions(), job));
    }
    return moves;
  }

  static void require_before(const Coin& coin, const Coin& last) {
    if (coin.size() != last.size()) {
      throw InputError(
          fmt::format("a move that ends at coin {} has a coin of {} coordinates, not {}",
                      describe(last), coin.size(), last.size()));
    }
    if (!std::equal(coin.begin(), coin.end(), last.begin(), std::less_equal())) {
      throw InputError(fmt::format(
          "a move that ends at coin {} turns coin {}, which lies past it (counting from 1)",
          describe(last), describe(coin)));
    }
  }

  Game::Moves moves_;
};

}  // namespace

RulesPtr listed_moves(const std::vector<std::vector<std::uint64_t>>& moves) {
  return std::make_shared<Listed>(moves);
}

RulesPtr callers_game(std::size_t dimensions, Game::Moves moves) {
  return std::make_shared<CallersGame>(dimensions, std::move(moves));
}

}  // namespace xorboard::coins
