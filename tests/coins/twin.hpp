// Slow twins for the coin games, written from their definitions alone.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>
#include <xorboard/coins_text.hpp>

#include "support/refusal.hpp"

namespace xorboard::test {

/// Rising coin numbers: from 1 on a row, and row × columns + column + 1 on a grid.
using Set = std::vector<int>;

/// Whether a set of coins is a move, on a board with so many columns.
using Definition = std::function<bool(const Set& coins, int cols)>;

struct Example {
  std::string expression;
  Definition is_move;
};

/// Between them, they use every name in the catalogue but the two that read files.
std::vector<Example> row_examples();
std::vector<Example> grid_examples();

struct TwinMove {
  Set coins;
  int last = 0;
};

/// A game on a small board, as all its moves.
struct Twin {
  int rows = 1;
  int cols = 1;
  std::vector<TwinMove> moves;

  /// Tries every set of coins.
  static Twin of(const Definition& is_move, int rows, int cols);
  /// The product of two games on a row.
  static Twin product(const Twin& down, const Twin& across);

  [[nodiscard]] int coins() const { return rows * cols; }
  /// By the mex rule, for moves that come in the order of their last coins. Entry 0 is not used.
  [[nodiscard]] std::vector<std::uint64_t> values() const;

  [[nodiscard]] Board board(const Set& live) const;
  /// Each coin, or with `boxes` overlapping rectangles where they fit.
  [[nodiscard]] coins::CoinList list(const Set& live, std::size_t dimensions, bool boxes) const;
  [[nodiscard]] Set set_of(const coins::Move& move) const;
};

Set set_of_bits(std::uint64_t bits);
std::uint64_t bits_of_set(const Set& coins);

/// With `file` as the text of any file that it names.
coins::Game game_with_file(const std::string& expression, const std::string& file);
/// From text, counting from 1.
coins::CoinList at(const std::string& text, std::size_t dimensions);
/// A table's values, with spaces between them.
std::string values_text(const std::string& expression, const std::vector<std::uint64_t>& sides);

}  // namespace xorboard::test
