#pragma once

#include <string>

#include "coins/laws/value_table.hpp"
#include "coins/rules.hpp"

namespace xorboard::coins {

inline Range one(std::uint64_t coin) { return {coin, coin}; }

/// "1 coin", "3 coins".
inline std::string coins_text(std::uint64_t number) {
  return std::to_string(number) + (number == 1 ? " coin" : " coins");
}

/// A game on a row whose last coin is its rightmost. `Definition` has
///
///   template <class Turn> bool moves(std::uint64_t n, Range spans, const Turn& turn) const;
///
/// which calls `turn(runs)` for each move that ends at n and spans a number of coins in `spans`,
/// and stops if that returns false. It is compiled once to list moves and once to sum them.
template <class Definition>
class RowRules : public Rules {
  friend Definition;
  explicit RowRules(std::uint64_t largest_named = 0) : Rules(1, largest_named) {}

 public:
  bool list(const Query& query, const MoveVisitor& visit) const override {
    return moves(query, [&](const auto& runs) { return visit(Boxes(runs)); });
  }

  void sum_moves(const Query& query, const ValueTable& table, MoveSums& sums) const override {
    moves(query, [&](const auto& runs) {
      Word sum = 0;
      for (const Range run : runs) sum ^= table.sum(run);
      sums.add(sum);
      return true;
    });
  }

  [[nodiscard]] Verdict check(Boxes runs, Job& /*job*/) const override {
    return {objection(runs), {runs.back().last}};
  }

 protected:
  /// Why these runs are no move; empty if they are one.
  [[nodiscard]] virtual std::string objection(Side runs) const = 0;

  /// For `repeat`, in a game whose moves are alike everywhere and span at most `width` coins.
  static std::optional<Repeat> alike(std::uint64_t width) {
    if (width > kMaxSide) return {};
    return Repeat{.width = width, .start = width - 1};
  }

 private:
  template <class Turn>
  bool moves(const Query& query, const Turn& turn) const {
    const Range spans = query.spans();
    return spans.first > spans.last ||
           static_cast<const Definition&>(*this).moves(query.last[0], spans, turn);
  }
};

}  // namespace xorboard::coins
