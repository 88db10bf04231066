// What defines a game. A new one lists its moves, bounds their number and checks a player's move;
// values, winning moves and counts then come from the list. A law, where one is known, is an
// Analysis that `analyse` gives in place of that.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "base/bits.hpp"
#include "base/job.hpp"
#include "coins/positions/region.hpp"

namespace xorboard::coins {

class Analysis;
class Tabulated;
class ValueTable;

inline constexpr std::uint64_t kUnbounded = UINT64_MAX;

/// Asks for the moves that end at a coin.
struct Query {
  Place last;
  Job& job;
  std::uint64_t width = kUnbounded;  ///< on a row: only moves that fit in so many coins
  bool anchored = false;             ///< on a row: only moves that turn its first coin

  /// On a row: how many coins a move may span, from its first to its last.
  [[nodiscard]] Range spans() const {
    return {anchored ? last[0] + 1 : 1, std::min(width, last[0] + 1)};
  }
  /// Whether the move with these runs, rising, is one of those asked for.
  [[nodiscard]] bool admits(Boxes runs) const {
    return runs.back().last - runs[0].first < width && (!anchored || runs[0].first == 0);
  }
};

/// Gets all the coins of a move, and returns false to stop the listing.
using MoveVisitor = std::function<bool(Boxes)>;

/// Takes a word for each move, and hands them on in batches.
class MoveSums {
 public:
  using Consumer = std::function<void(std::span<const Word>)>;
  /// With `repeats`, a move may be added twice.
  MoveSums(Consumer consumer, bool repeats) : consumer_(std::move(consumer)), repeats_(repeats) {}

  [[nodiscard]] bool repeats() const { return repeats_; }
  void add(Word sum) {
    sums_[size_++] = sum;
    if (size_ == sums_.size()) flush();
  }
  void flush() { consumer_(std::span(sums_).first(std::exchange(size_, 0))); }

 private:
  Consumer consumer_;
  bool repeats_;
  std::uint32_t size_ = 0;
  std::array<Word, 1024> sums_;
};

struct Verdict {
  std::string objection;  ///< empty for a move of the game
  Coin last;              ///< of such a move

  [[nodiscard]] bool allowed() const { return objection.empty(); }
};

/// From coin `start` on, every move spans at most `width` coins, and the moves that end at coin
/// n + `step` are those that end at n, moved along.
struct Repeat {
  std::uint64_t width = 1;
  std::uint64_t start = 0;
  std::uint64_t step = 1;
};

class Rules {
 public:
  explicit Rules(std::size_t dimensions, std::uint64_t largest_named = 0)
      : dimensions_(dimensions), largest_named_(largest_named) {}
  Rules(const Rules&) = delete;
  Rules& operator=(const Rules&) = delete;
  virtual ~Rules() = default;

  [[nodiscard]] std::size_t dimensions() const { return dimensions_; }
  /// The largest number in its expression, which a table must pass before it shows all the rules.
  [[nodiscard]] std::uint64_t largest_named() const { return largest_named_; }

  /// Visits each move once. Returns false if `visit` stopped it.
  virtual bool list(const Query& query, const MoveVisitor& visit) const = 0;
  /// A bound on how many moves `list` gives, which never falls as the coin moves on.
  [[nodiscard]] virtual double most_moves(const Query& query) const = 0;
  /// Whether these coins, at least one and in `canonical` form, are a move.
  [[nodiscard]] virtual Verdict check(Boxes coins, Job& job) const = 0;

  /// Adds the XOR of the values of each move's coins: `list`, without building the moves.
  virtual void sum_moves(const Query& query, const ValueTable& table, MoveSums& sums) const;
  /// How the game values the coins in a box from the origin with these sides. Throws LimitError at
  /// once if it cannot.
  [[nodiscard]] virtual std::unique_ptr<Analysis> analyse(const Coin& extent, Job& job) const;
  /// The table that it takes where it has no law.
  [[nodiscard]] virtual std::unique_ptr<Tabulated> tabulate(const Coin& extent, Job& job) const;

  /// On a row: how the moves that fit in `width` coins repeat, if they do and their width is
  /// bounded.
  [[nodiscard]] virtual std::optional<Repeat> repeat(std::uint64_t /*width*/) const { return {}; }
  /// Along `axis`, the moves that turn a coin past their last all lie below this; 0 without any.
  [[nodiscard]] virtual std::uint64_t overshoot(std::size_t /*axis*/) const { return 0; }
  /// Along `axis`, a file of moves gives none to a coin from this on; 0 without such a file.
  [[nodiscard]] virtual std::uint64_t end_of_file(std::size_t /*axis*/) const { return 0; }
  /// Whether it runs the caller's code, which must stay on the caller's thread.
  [[nodiscard]] virtual bool calls_back() const { return false; }

 private:
  std::size_t dimensions_;
  std::uint64_t largest_named_;
};

using RulesPtr = std::shared_ptr<const Rules>;

/// The library's way into a Game.
struct GameParts {
  static Game make(std::string name, RulesPtr rules) { return {std::move(name), std::move(rules)}; }
  static const RulesPtr& rules(const Game& game) { return game.rules_; }
};

}  // namespace xorboard::coins
