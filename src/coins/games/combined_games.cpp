// Games that keep some of another game's moves, or join those of two.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "coins/games/definitions.hpp"

namespace xorboard::coins {
namespace {

class Restricted : public Rules {
 public:
  Restricted(RulesPtr game, std::uint64_t width, bool anchored)
      : Rules(1, std::max(game->largest_named(), width == kUnbounded ? 0 : width)),
        game_(std::move(game)),
        width_(width),
        anchored_(anchored) {}

  bool list(const Query& query, const MoveVisitor& visit) const override {
    return game_->list(narrowed(query), visit);
  }
  void sum_moves(const Query& query, const ValueTable& table, MoveSums& sums) const override {
    game_->sum_moves(narrowed(query), table, sums);
  }
  [[nodiscard]] double most_moves(const Query& query) const override {
    return game_->most_moves(narrowed(query));
  }

  [[nodiscard]] Verdict check(Boxes runs, Job& job) const override {
    const std::uint64_t span = runs.back().last - runs[0].first + 1;
    if (span > width_) {
      return {fmt::format("a move fits in {} neighbouring coins, but this spans {}", width_, span)};
    }
    if (anchored_ && runs[0].first != 0) return {"a move turns coin 1"};
    return game_->check(runs, job);
  }

  [[nodiscard]] std::optional<Repeat> repeat(std::uint64_t width) const override {
    width = std::min(width, width_);
    const std::optional<Repeat> inner = game_->repeat(width);
    if (!anchored_) return inner;
    // Anchored moves of bounded width run out.
    if (inner) return Repeat{.start = std::min(width, std::max(inner->start, inner->width))};
    if (width <= kMaxSide) return Repeat{.start = width};
    return {};
  }
  [[nodiscard]] std::uint64_t overshoot(std::size_t axis) const override {
    return game_->overshoot(axis);
  }
  [[nodiscard]] std::uint64_t end_of_file(std::size_t axis) const override {
    return game_->end_of_file(axis);
  }
  [[nodiscard]] bool calls_back() const override { return game_->calls_back(); }

 private:
  [[nodiscard]] Query narrowed(const Query& query) const {
    return {query.last, query.job, std::min(query.width, width_), query.anchored || anchored_};
  }

  RulesPtr game_;
  std::uint64_t width_;
  bool anchored_;
};

class Either : public Rules {
 public:
  Either(RulesPtr a, RulesPtr b)
      : Rules(a->dimensions(), std::max(a->largest_named(), b->largest_named())),
        a_(std::move(a)),
        b_(std::move(b)) {}

  bool list(const Query& query, const MoveVisitor& visit) const override {
    return a_->list(query, visit) && b_->list(query, [&](Boxes move) {
      const Verdict in_a = a_->check(canonical(move, dimensions(), query.job), query.job);
      const bool listed =
          in_a.allowed() && std::equal(in_a.last.begin(), in_a.last.end(), query.last.begin());
      return listed || visit(move);
    });
  }
  void sum_moves(const Query& query, const ValueTable& table, MoveSums& sums) const override {
    if (!sums.repeats()) return Rules::sum_moves(query, table, sums);
    a_->sum_moves(query, table, sums);
    b_->sum_moves(query, table, sums);
  }
  [[nodiscard]] double most_moves(const Query& query) const override {
    return a_->most_moves(query) + b_->most_moves(query);
  }

  [[nodiscard]] Verdict check(Boxes coins, Job& job) const override {
    Verdict first = a_->check(coins, job);
    if (first.allowed()) return first;
    Verdict second = b_->check(coins, job);
    if (second.allowed() || second.objection == first.objection) return second;
    return {
        fmt::format("in the first game, {}; in the second, {}", first.objection, second.objection)};
  }

  [[nodiscard]] std::optional<Repeat> repeat(std::uint64_t width) const override {
    const std::optional<Repeat> a = a_->repeat(width);
    const std::optional<Repeat> b = b_->repeat(width);
    if (!a || !b) return {};
    return Repeat{std::max(a->width, b->width), std::max(a->start, b->start),
                  std::lcm(a->step, b->step)};
  }
  [[nodiscard]] std::uint64_t overshoot(std::size_t axis) const override {
    return std::max(a_->overshoot(axis), b_->overshoot(axis));
  }
  [[nodiscard]] std::uint64_t end_of_file(std::size_t axis) const override {
    return std::max(a_->end_of_file(axis), b_->end_of_file(axis));
  }
  [[nodiscard]] bool calls_back() const override { return a_->calls_back() || b_->calls_back(); }

 private:
  RulesPtr a_;
  RulesPtr b_;
};

}  // namespace

RulesPtr within(std::uint64_t width, RulesPtr game) {
  return std::make_shared<Restricted>(std::move(game), width, false);
}

RulesPtr anchored(RulesPtr game) {
  return std::make_shared<Restricted>(std::move(game), kUnbounded, true);
}

RulesPtr either(RulesPtr a, RulesPtr b) {
  return std::make_shared<Either>(std::move(a), std::move(b));
}

}  // namespace xorboard::coins
