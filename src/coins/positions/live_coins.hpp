#pragma once

#include <memory>

#include "base/board_planes.hpp"
#include "base/job.hpp"
#include "coins/positions/region.hpp"

namespace xorboard::coins {

/// A position that is known to fit its game.
class LiveCoins {
 public:
  /// `position` must outlive this. Throws InputError if it does not fit.
  LiveCoins(const Game& game, const Position& position, Job& job);

  [[nodiscard]] std::size_t dimensions() const { return extent_.size(); }
  [[nodiscard]] bool empty() const { return extent_[0] == 0; }
  /// The sides of the smallest box from the origin that holds the live coins.
  [[nodiscard]] const Coin& extent() const { return extent_; }
  [[nodiscard]] bool contains(Place coin) const;
  /// Whether a list gives some coin more than once.
  [[nodiscard]] bool has_repeats() const;

  /// The bits of a board whose cells are stored, or null.
  [[nodiscard]] const BitGrid* drawn() const;
  /// The entries of a list in which boxes may overlap, or null.
  [[nodiscard]] const CoinList* overlapping() const;

  /// Disjoint blocks that hold the live coins. Each row of a board gives its own.
  bool for_each_block(const BlockVisitor& visit) const;

 private:
  void take_board(const Game& game, const Board& board);
  void take_list(const Game& game, const CoinList& list);
  void find_repeats();
  bool for_each_lone_coin(const BlockVisitor& visit) const;
  bool for_each_row(const BlockVisitor& visit) const;

  Job& job_;
  Job::Reservation memory_;
  Coin extent_;
  std::shared_ptr<const BoardPlanes> planes_;
  const CoinList* list_ = nullptr;
  bool lone_coins_ = false;     // each entry of the list is one coin
  std::vector<bool> repeated_;  // of those, the ones that were listed before
};

}  // namespace xorboard::coins
