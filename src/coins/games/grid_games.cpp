// Squares, and drawn shapes.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "coins/games/definitions.hpp"
#include "coins/games/row_rules.hpp"
#include "coins/laws/laws.hpp"

namespace xorboard::coins {
namespace {

class Square : public Rules {
 public:
  explicit Square(std::uint64_t largest) : Rules(2, largest), largest_(largest) {}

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

}  // namespace

RulesPtr square(std::uint64_t largest) { return std::make_shared<Square>(largest); }

RulesPtr shapes(const std::vector<std::vector<Coin>>& drawn) {
  return std::make_shared<Shapes>(drawn);
}

}  // namespace xorboard::coins
