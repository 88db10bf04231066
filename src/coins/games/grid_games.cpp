// Squares, drawn shapes, and moves along one line of a grid.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "coins/games/definitions.hpp"
#include "coins/games/row_rules.hpp"
#include "coins/laws/laws.hpp"
#include "coins/laws/separable.hpp"

namespace xorboard::coins {
namespace {

class Square : public Rules {
 public:
  explicit Square(std::uint64_t largest) : Rules(2), largest_(largest) {}

  bool list(const Query& query, const MoveVisitor& visit) const override {
    const Place last = query.last;
    for (std::uint64_t back = 0; back < sides(last); ++back) {
      if (!visit(std::array{Range{last[0] - back, last[0]}, Range{last[1] - back, last[1]}})) {
        return false;
      }
    }
    return true;
  }

  [[nodiscard]] double most_moves(const Query& query) const override {
    return static_cast<double>(sides(query.last));
  }

  [[nodiscard]] Verdict check(Boxes coins, Job& /*job*/) const override {
    if (coins.size() > 2 || length(coins[0]) != length(coins[1])) {
      return {"a move turns a whole square, and this is not one"};
    }
    if (length(coins[0]) <= largest_) return {"", corner(coins, 2)};
    return {fmt::format("a square's side is at most {}, not {}", largest_, length(coins[0]))};
  }

  [[nodiscard]] std::unique_ptr<Analysis> analyse(const Coin& /*extent*/, Job& job) const override {
    return square_law(*this, largest_, job);
  }

 private:
  [[nodiscard]] std::uint64_t sides(Place last) const {
    return std::min({largest_, last[0] + 1, last[1] + 1});
  }

  std::uint64_t largest_;
};

class Shapes : public Rules {
 public:
  explicit Shapes(const std::vector<std::vector<Coin>>& drawn) : Rules(2) {
    const Options options;
    Job job(options);
    for (const std::vector<Coin>& cells : drawn) {
      std::vector<Range> boxes;
      for (const Coin& cell : cells) boxes.insert(boxes.end(), {one(cell[0]), one(cell[1])});
      boxes = at_origin(canonical(boxes, 2, job));
      if (!known(boxes)) shapes_.push_back({corner(boxes, 2), std::move(boxes)});
    }
  }

  bool list(const Query& query, const MoveVisitor& visit) const override {
    std::vector<Range> placed;
    for (const Shape& shape : shapes_) {
      if (shape.last[0] > query.last[0] || shape.last[1] > query.last[1]) continue;
      placed = shape.boxes;
      shift(placed, {query.last[0] - shape.last[0], query.last[1] - shape.last[1]});
      if (!visit(placed)) return false;
    }
    return true;
  }

  [[nodiscard]] double most_moves(const Query& /*query*/) const override {
    return static_cast<double>(shapes_.size());
  }

  [[nodiscard]] Verdict check(Boxes coins, Job& /*job*/) const override {
    if (known(at_origin({coins.begin(), coins.end()}))) return {"", corner(coins, 2)};
    return {"those coins make none of the game's shapes"};
  }

 private:
  struct Shape {
    Coin last;
    std::vector<Range> boxes;
  };

  /// Modulo 2^64.
  static void shift(std::vector<Range>& boxes, std::array<std::uint64_t, 2> by) {
    for (std::size_t i = 0; i < boxes.size(); ++i) {
      boxes[i] = {boxes[i].first + by[i % 2], boxes[i].last + by[i % 2]};
    }
  }

  static std::vector<Range> at_origin(std::vector<Range> boxes) {
    std::uint64_t left = kUnbounded;
    for (std::size_t i = 1; i < boxes.size(); i += 2) left = std::min(left, boxes[i].first);
    shift(boxes, {0 - boxes[0].first, 0 - left});
    return boxes;
  }

  [[nodiscard]] bool known(const std::vector<Range>& boxes) const {
    return std::any_of(shapes_.begin(), shapes_.end(),
                       [&](const Shape& shape) { return shape.boxes == boxes; });
  }

  std::vector<Shape> shapes_;
};

/// Coin (r, c) is two nim heaps, r and c. A side's weight is the XOR of its numbers, and below it
/// the parity of its length.
class AcrosticTwinsLaw : public Separable {
 public:
  using Separable::Separable;

  Runs move(Place coin, const Natural& change) override {
    const std::size_t axis = (coin[0] ^ low_word(change)) < coin[0] ? 0 : 1;
    Move::Product pair = {{one(coin[0])}, {one(coin[1])}};
    pair[axis].push_back(one(coin[axis] ^ low_word(change)));
    merge(pair[axis]);
    return {pair};
  }
  std::uint64_t width(Place corner) override { return std::bit_width(corner[0] | corner[1]); }
  Natural count(Block block, const Natural& change) override {
    return Natural(lowered_by(change, block[0], 0)) * length(block[1]) +
           Natural(lowered_by(change, block[1], 0)) * length(block[0]);
  }
  double count_cost(Block block) override {
    return static_cast<double>(block[0].size() + block[1].size());
  }

 private:
  Natural weight(std::size_t /*axis*/, Side side) override {
    Word total = 0;
    for (const Range range : side) total ^= 2 * xor_of(range) + length(range) % 2;
    return total;
  }
  Natural cross(const Natural& rows, const Natural& cols) override {
    return (low_word(rows) / 2 * (low_word(cols) % 2)) ^
           (low_word(cols) / 2 * (low_word(rows) % 2));
  }
};

class Acrostic : public Rules {
 public:
  Acrostic(RulesPtr in_column, RulesPtr in_row)
      : Rules(2), along_{std::move(in_column), std::move(in_row)} {}

  bool list(const Query& query, const MoveVisitor& visit) const override {
    bool turned_alone = false;  // the one move that both games can make
    std::vector<Range> boxes;
    for (std::size_t axis = 0; axis < 2; ++axis) {
      const bool more = along_[axis]->list(line(query, axis), [&](Boxes runs) {
        if (length(runs) == 1 && std::exchange(turned_alone, true)) return true;
        boxes.assign(2 * runs.size(), one(query.last[1 - axis]));
        for (std::size_t i = 0; i < runs.size(); ++i) boxes[2 * i + axis] = runs[i];
        return visit(boxes);
      });
      if (!more) return false;
    }
    return true;
  }

  [[nodiscard]] double most_moves(const Query& query) const override {
    return along_[0]->most_moves(line(query, 0)) + along_[1]->most_moves(line(query, 1));
  }

  [[nodiscard]] Verdict check(Boxes coins, Job& job) const override {
    Verdict verdict{"a move lies in one row or in one column"};
    for (std::size_t axis = 0; axis < 2 && !verdict.allowed(); ++axis) {
      std::array<std::vector<Range>, 2> shadows;
      for (std::size_t i = 0; i < coins.size(); ++i) shadows[i % 2].push_back(coins[i]);
      merge(shadows[1 - axis]);
      if (length(shadows[1 - axis]) > 1) continue;
      verdict = along_[axis]->check(shadows[axis], job);
      if (verdict.allowed()) {
        verdict.last.insert(axis == 0 ? verdict.last.end() : verdict.last.begin(),
                            shadows[1 - axis][0].first);
      } else {
        verdict.objection =
            (axis == 0 ? "within a column, " : "within a row, ") + verdict.objection;
      }
    }
    return verdict;
  }

  [[nodiscard]] std::unique_ptr<Analysis> analyse(const Coin& extent, Job& job) const override {
    if (!is_twins(*along_[0]) || !is_twins(*along_[1])) return Rules::analyse(extent, job);
    return std::make_unique<AcrosticTwinsLaw>(*this, job);
  }
  [[nodiscard]] std::uint64_t overshoot(std::size_t axis) const override {
    return along_[axis]->overshoot(0);
  }
  [[nodiscard]] std::uint64_t end_of_file(std::size_t axis) const override {
    return along_[axis]->end_of_file(0);
  }
  [[nodiscard]] bool calls_back() const override {
    return along_[0]->calls_back() || along_[1]->calls_back();
  }

 private:
  static Query line(const Query& query, std::size_t axis) {
    return {query.last.subspan(axis, 1), query.job};
  }

  std::array<RulesPtr, 2> along_;
};

}  // namespace

RulesPtr square(std::uint64_t largest) { return std::make_shared<Square>(largest); }

RulesPtr shapes(const std::vector<std::vector<Coin>>& drawn) {
  return std::make_shared<Shapes>(drawn);
}

RulesPtr acrostic(RulesPtr in_column, RulesPtr in_row) {
  return std::make_shared<Acrostic>(std::move(in_column), std::move(in_row));
}

}  // namespace xorboard::coins
