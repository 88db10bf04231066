// Heap games. Two players take turns; a move replaces one heap by smaller ones, or by none; whoever
// cannot move loses.
//
// Each function throws LimitError for a heap past 10^18, and for work that needs more memory than
// `options` allows or more than 10^11 steps.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xorboard/coins.hpp"
#include "xorboard/natural.hpp"
#include "xorboard/options.hpp"

namespace xorboard::heaps {

/// Sizes. Equal heaps are separate heaps, and one of size 0 has no moves.
using Heaps = std::vector<std::uint64_t>;

struct Rules;

/// The rules of a game. Copies are cheap, and threads may share one.
class Game {
 public:
  /// Lists what a heap of 1 or more may become: for each move, the heaps that it leaves, each
  /// smaller. Their order and any zeros mean nothing, and a move listed twice counts once.
  using Moves = std::function<std::vector<Heaps>(std::uint64_t heap)>;

  /// Nim.
  Game();
  /// A game of the caller's own. `moves` runs on the thread that asks about the game, perhaps more
  /// than once for a heap; an exception from it passes to the caller.
  Game(std::string name, Moves moves);

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  friend struct Rules;
  Game(std::string name, std::shared_ptr<const Rules> rules);

  std::string name_;
  std::shared_ptr<const Rules> rules_;
};

/// "nim", "subtract(1,3..5)", "octal(.137)", "kayles", "dawson", "officers", "grundy", "lasker" or
/// "divisors". Throws InputError for any other text.
[[nodiscard]] Game parse_game(std::string_view expression);

struct Move {
  std::size_t heap = 0;  ///< its index in the position
  Heaps leaves;          ///< rising, and without zeros
  bool operator==(const Move&) const = default;
};

struct Solution {
  std::uint64_t grundy = 0;  ///< the first player wins unless this is 0
  std::optional<Move> move;  ///< a winning move, if there is one
};

/// The Grundy value, and a move that is checked to leave the value 0.
[[nodiscard]] Solution solve(const Game& game, const Heaps& heaps, const Options& options = {});

/// The number of winning moves.
[[nodiscard]] Natural count(const Game& game, const Heaps& heaps, const Options& options = {});

/// Each heap from `start` on has the value of the heap `period` larger. Both are the least such.
struct Period {
  std::uint64_t period = 0;
  std::uint64_t start = 0;
  bool operator==(const Period&) const = default;
};

/// Searches for `options.time_limit` seconds. Throws LimitError if no period is proved by then, and
/// at once for a game in which no theorem could prove one.
[[nodiscard]] Period period(const Game& game, const Options& options = {});

/// The Grundy values of the heaps up to some size. It holds two bytes for a heap in games that
/// split one, four in others, and nothing past a proved period. Copies share them.
class Table {
 public:
  /// The largest heap.
  [[nodiscard]] std::uint64_t size() const { return size_; }
  /// For a heap from 0 to `size()`; throws InputError for a larger one.
  [[nodiscard]] std::uint64_t value(std::uint64_t heap) const;

 private:
  friend Table table(const Game& game, std::uint64_t size, const Options& options);
  friend std::optional<coins::Law> guess(const Table& table, const Options& options);

  Game game_;
  std::uint64_t size_ = 0;
  std::function<std::uint64_t(std::uint64_t)> value_;
  std::optional<Period> proved_;
};

/// `size` is at most 4 × 10^9.
[[nodiscard]] Table table(const Game& game, std::uint64_t size, const Options& options = {});

using Law = coins::Law;

/// Looks for a law in the values of heaps 1 to `table.size()`. One that is not proved is checked on
/// a longer table, made in about a second, so a game's function may be called again.
[[nodiscard]] std::optional<Law> guess(const Table& table, const Options& options = {});

}  // namespace xorboard::heaps
