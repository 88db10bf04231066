// Moves along one line of a grid: one game down the columns, and another along the rows.
#include <algorithm>
#include <array>

#include "coins/games/definitions.hpp"
#include "coins/games/row_rules.hpp"
#include "coins/laws/acrostic_table.hpp"
#include "coins/laws/laws.hpp"
#include "coins/laws/separable.hpp"

namespace xorboard::coins {
namespace {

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
      : Rules(2, std::max(in_column->largest_named(), in_row->largest_named())),
        along_{std::move(in_column), std::move(in_row)} {}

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

  // Each game sums its moves far faster on a copy of the line than they are listed on the grid.
  void sum_moves(const Query& query, const ValueTable& table, MoveSums& sums) const override {
    constexpr double kCoinsCopiedPerMove = 8;
    if (overshoot(0) + overshoot(1) > 0 || calls_back() ||
        kCoinsCopiedPerMove * most_moves(query) <
            static_cast<double>(query.last[0] + query.last[1])) {
      return Rules::sum_moves(query, table, sums);
    }
    along_[0]->sum_moves(line(query, 0), copy_line(table, query.last, 0), sums);
    const ValueTable row = copy_line(table, query.last, 1);
    if (sums.repeats() || !turns_alone(query, 0) || !turns_alone(query, 1)) {
      return along_[1]->sum_moves(line(query, 1), row, sums);
    }
    // That move has been added already, and any one with its sum may be left out in its place.
    bool left_out = false;
    MoveSums others(
        [&, alone = row.values().back()](std::span<const Word> batch) {
          for (const Word sum : batch) {
            if (sum != alone || std::exchange(left_out, true)) sums.add(sum);
          }
        },
        false);
    along_[1]->sum_moves(line(query, 1), row, others);
    others.flush();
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
    const std::array lines = {LineGame{along_[0].get(), any_coins(*along_[0])},
                              LineGame{along_[1].get(), any_coins(*along_[1])}};
    const auto is_twins = [](const LineGame& each) {
      return each.any_coins && each.any_coins->first == 2;
    };
    if (std::ranges::all_of(lines, is_twins)) return std::make_unique<AcrosticTwinsLaw>(*this, job);
    if (overshoot(0) + overshoot(1) > 0 || calls_back()) return Rules::analyse(extent, job);
    return acrostic_table(*this, lines, extent, job);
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

  /// The values up to `last`, of the line through it.
  static ValueTable copy_line(const ValueTable& table, Place last, std::size_t axis) {
    ValueTable copy({last[axis] + 1}, last[axis] + 1);
    std::array coin = {last[0], last[1]};
    for (coin[axis] = 0; coin[axis] <= last[axis]; ++coin[axis]) {
      copy.set(coin[axis], table.values()[table.index(coin)]);
    }
    return copy;
  }

  [[nodiscard]] bool turns_alone(const Query& query, std::size_t axis) const {
    Query one_coin = line(query, axis);
    one_coin.width = 1;
    return !along_[axis]->list(one_coin, [](Boxes) { return false; });
  }

  std::array<RulesPtr, 2> along_;
};

}  // namespace

RulesPtr acrostic(RulesPtr in_column, RulesPtr in_row) {
  return std::make_shared<Acrostic>(std::move(in_column), std::move(in_row));
}

}  // namespace xorboard::coins
