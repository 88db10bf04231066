// What one call knows of a game's values. A move's *change* is the XOR of the values of all its
// coins, and it wins when that is the position's value. A change *lowers* a value that has its top
// bit; from a coin, some move makes each change that lowers its value.
#pragma once

#include <functional>

#include "algebra/natural_math.hpp"
#include "coins/positions/live_coins.hpp"
#include "coins/rules.hpp"

namespace xorboard::coins {

/// Gets a change, and how many moves make it.
using ChangeVisitor = std::function<void(const Natural& change, const Natural& moves)>;

/// Answers for the coins within the extent that it was made for. Costs are in the unit of
/// `kMostWork`, and may be asked of any block.
class Analysis {
 public:
  Analysis(const Rules& rules, Job& job) : rules_(rules), job_(job) {}
  Analysis(const Analysis&) = delete;
  Analysis& operator=(const Analysis&) = delete;
  virtual ~Analysis() = default;

  /// Does the work that the answers need, such as filling a table. Call it once, before the rest.
  virtual void prepare() {}
  [[nodiscard]] virtual double preparing_cost() const { return 0; }

  /// The XOR of the coins' values.
  virtual Natural sum(Block block) = 0;
  /// A move from `coin` with a `change` that lowers its value.
  virtual Runs move(Place coin, const Natural& change) = 0;
  /// A bound on the bits of a value, for the coins up to `corner`.
  virtual std::uint64_t width(Place corner) = 0;

  /// How many moves that end in `block` make `change`. Without a law, it lists them.
  virtual Natural count(Block block, const Natural& change);
  virtual double count_cost(Block block);
  /// Every change that a move ending in `block` makes, rising.
  virtual void changes(Block block, const ChangeVisitor& visit);
  virtual double changes_cost(Block block);
  /// A bound on how many those are.
  double most_changes(Block block);

  virtual Natural total(const LiveCoins& live);
  /// A live coin whose value has `bit`, which their total has.
  virtual Coin find(const LiveCoins& live, std::uint64_t bit);

  Natural value(Place coin);
  Natural change_of(Boxes move);
  /// A move, checked, that makes a `change` which lowers the total of `live`.
  Move lowering_move(const LiveCoins& live, const Natural& change);

 protected:
  /// These two are `sum` again, for a law that can spare building a wide number.
  virtual void add(Block block, NimSum& total) { total.add(sum(block)); }
  virtual bool sum_has_bit(Block block, std::uint64_t bit) { return has_bit(sum(block), bit); }

  /// Halves a block whose sum has `bit`, down to one coin.
  Coin narrow(Block block, std::uint64_t bit);

  const Rules& rules_;
  Job& job_;

 private:
  void list_changes(Block block, const std::function<void(const Natural&)>& visit);
  double cost_of_trying_changes(Block block);

  std::vector<Side> box_;  // spares `change_of` an allocation for each move
};

/// `rules.analyse`, prepared.
std::unique_ptr<Analysis> prepared_analysis(const Rules& rules, const Coin& extent, Job& job);

/// Visits the entries above 0 of a table of moves by their change.
void visit_tally(std::span<const std::uint64_t> moves, const ChangeVisitor& visit);

/// Throws the Error for a move that the theory promised.
[[noreturn]] void missing_move();

}  // namespace xorboard::coins
