// Coin-turning games. Two players take turns; a move turns over a set of coins that the game
// allows, whose last coin must be live; whoever cannot move loses. Coordinates count from 0.
//
// Each function throws InputError for a position that does not fit the game, and LimitError for
// work that needs more memory than `options` allows, or more than 10^11 listed moves.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "xorboard/board.hpp"
#include "xorboard/natural.hpp"
#include "xorboard/options.hpp"

namespace xorboard::coins {

/// A coordinate for each of the game's dimensions: one in a row, (row, column) on a grid.
using Coin = std::vector<std::uint64_t>;

/// From `first` to `last`, both included.
struct Range {
  std::uint64_t first = 0;
  std::uint64_t last = 0;
  bool operator==(const Range&) const = default;
};

/// Coins and boxes of coins. They may overlap: a coin that is listed twice is there once.
class CoinList {
 public:
  /// An empty list fits any game; the first entry sets the number of dimensions.
  CoinList() = default;

  /// These throw InputError for another number of dimensions than the list's or a range that runs
  /// backwards, and LimitError for a coordinate of `kMaxSide` or more.
  void add(const Coin& coin);
  void add_box(std::span<const Range> sides);
  /// Makes room for so many entries of so many dimensions.
  void reserve(std::size_t entries, std::size_t dimensions);

  [[nodiscard]] std::size_t dimensions() const { return dimensions_; }
  /// The number of entries.
  [[nodiscard]] std::size_t size() const {
    return sides_.empty() ? 0 : sides_.size() / dimensions_;
  }
  /// An entry's range in each dimension, for an index below `size()`.
  [[nodiscard]] std::span<const Range> operator[](std::size_t index) const {
    return std::span(sides_).subspan(index * dimensions_, dimensions_);
  }
  bool operator==(const CoinList&) const = default;

 private:
  std::size_t dimensions_ = 0;
  std::vector<Range> sides_;
};

/// The live coins: the 1s of a board, or a list. A game on a row takes a board of one row or one
/// column.
using Position = std::variant<Board, CoinList>;

class Rules;

/// The rules of a game. Copies are cheap, and threads may share one. `parse_game`, in
/// <xorboard/coins_text.hpp>, makes one from a name or an expression.
class Game {
 public:
  /// Lists the moves whose last coin is the one given, each as its coins. The last coin may be
  /// left out, and no other may lie past it in any dimension. A move listed twice counts once.
  using Moves = std::function<std::vector<std::vector<Coin>>(const Coin& last)>;

  /// `connected`.
  Game();
  /// A game of the caller's own. `moves` runs on the thread that asks about the game, perhaps more
  /// than once for a coin; an exception from it passes to the caller.
  Game(std::string name, std::size_t dimensions, Moves moves);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::size_t dimensions() const;
  /// The face that is live in H/T text, by custom: 'T' in `connected`, else 'H'.
  [[nodiscard]] char live_face() const;

 private:
  friend struct GameParts;
  Game(std::string name, std::shared_ptr<const Rules> rules);

  std::string name_;
  std::shared_ptr<const Rules> rules_;
};

/// A move turns the coins where a move of `a` crosses a move of `b`. The dimensions add up.
[[nodiscard]] Game product(const Game& a, const Game& b);

struct CatalogueEntry {
  std::string name;            ///< with its parameters, as in "up-to(t)"
  std::size_t dimensions = 0;  ///< 0 where the parameters decide
  std::string moves;           ///< what a move turns
  std::string law;             ///< for the value of coin n or (r, c), counting from 1; may be empty
  std::string example;         ///< an expression
};

/// Every game that an expression can name.
[[nodiscard]] std::vector<CatalogueEntry> games();

/// A set of coins, held as runs because it can have 10^36 of them.
struct Move {
  /// Rising, disjoint ranges for each dimension. It holds every coin with each coordinate in one.
  using Product = std::vector<std::vector<Range>>;
  std::vector<Product> runs;  ///< disjoint
  Coin last;                  ///< the coin that has to be live
};

/// How many coins `move` turns.
[[nodiscard]] Natural size(const Move& move);
/// Its coins one by one, in reading order.
[[nodiscard]] std::vector<Coin> coins_of(const Move& move, const Options& options = {});
/// Its coins as disjoint boxes, as `play` takes them.
[[nodiscard]] CoinList boxes_of(const Move& move, const Options& options = {});

struct Solution {
  Natural grundy;            ///< the first player wins unless this is 0
  std::optional<Move> move;  ///< a winning move, if there is one
};

/// The position's Grundy value: the XOR of its live coins' values.
[[nodiscard]] Natural grundy(const Game& game, const Position& position,
                             const Options& options = {});

/// The Grundy value, and a move that is checked to leave the value 0.
[[nodiscard]] Solution solve(const Game& game, const Position& position,
                             const Options& options = {});

/// The number of winning moves.
[[nodiscard]] Natural count(const Game& game, const Position& position,
                            const Options& options = {});

/// The move of a perfect player: a winning one, or in a lost position any. None if the game is
/// over.
[[nodiscard]] std::optional<Move> best_move(const Game& game, const Position& position,
                                            const Options& options = {});

/// Why turning `move` is not allowed here, in words for a player; nothing if it is allowed.
[[nodiscard]] std::optional<std::string> why_illegal(const Game& game, const Position& position,
                                                     const CoinList& move,
                                                     const Options& options = {});

/// The position after `move`, in the same form; a row grows if the game's move passes its end.
/// Throws InputError, with the words of `why_illegal`, if the move is not allowed.
[[nodiscard]] Position play(const Game& game, const Position& position, const CoinList& move,
                            const Options& options = {});

struct Table {
  std::vector<std::uint64_t> sides;  ///< one for each dimension
  std::vector<Natural> values;       ///< each lone coin's Grundy value, in reading order
};

[[nodiscard]] Table table(const Game& game, const std::vector<std::uint64_t>& sides,
                          const Options& options = {});

struct Law {
  /// "periodic", "arithmetic-periodic", "formula", "recurrence", "match" or "zeros".
  std::string kind;
  std::string text;  ///< the law in words, counting from 1
  /// Enough values have come round again: as many as a coin's move is wide, or for a heap game, as
  /// its theorem asks.
  bool proved = false;
  std::uint64_t checked = 0;  ///< how many values it was compared with
};

/// Looks for a law in a `table` of `game`, for a row or a grid. One that is not proved is checked
/// on a longer table, made in about a second.
[[nodiscard]] std::optional<Law> guess(const Game& game, const Table& table,
                                       const Options& options = {});

}  // namespace xorboard::coins
