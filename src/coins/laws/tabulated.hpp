#pragma once

#include "coins/analysis.hpp"
#include "coins/laws/value_table.hpp"
#include "coins/work.hpp"

namespace xorboard::coins {

/// The plain answer, which every game has: a coin's value is the least number that is not the XOR
/// of the other coins' values in a move that ends at it.
class Tabulated : public Analysis {
 public:
  Tabulated(const Rules& rules, Coin extent, Job& job);

  void prepare() override;
  [[nodiscard]] double preparing_cost() const override { return cost_; }
  Natural sum(Block block) override { return table_.sum(block); }
  Runs move(Place coin, const Natural& change) override;
  std::uint64_t width(Place /*corner*/) override { return table_.width(); }
  Natural count(Block block, const Natural& change) override;
  void changes(Block block, const ChangeVisitor& visit) override;

  [[nodiscard]] const ValueTable& table() const { return table_; }

 protected:
  /// For a faster way, with its own `cost` of a box from the origin.
  Tabulated(const Rules& rules, Coin extent, Job& job, const Cost& cost);

  /// Values the first coins in some faster way, and says how many.
  virtual std::size_t fill_start() { return 0; }

  ValueTable table_;

 private:
  void fill_in_order(std::size_t first);
  void fill_as_needed();
  [[nodiscard]] Coin coin_at(std::size_t index) const;
  void sum_moves(Block block, const MoveSums::Consumer& consumer);

  Coin extent_;
  bool overshoots_ = false;
  double cost_ = 0;
  Job::Reservation memory_;
};

}  // namespace xorboard::coins
