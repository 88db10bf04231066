#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>

namespace xorboard {

/// The largest side or coordinate.
inline constexpr std::uint64_t kMaxSide = 1'000'000'000'000'000'000;

/// A value from 0 to 255, `kHole` or `kAny`.
using Cell = int;
inline constexpr Cell kHole = -1;  ///< no light and no button; `_` in text
inline constexpr Cell kAny = -2;   ///< in a goal, any value; `?` in text

/// A rectangle of cells: lights, presses, a goal, a stencil or coins. A board whose cells are all
/// alike takes no memory, and one of 0s and 1s a bit for each cell. Copies share their cells until
/// one of them changes.
class Board {
 public:
  /// No rows and no columns.
  Board() = default;
  /// Throws LimitError for a side past `kMaxSide`.
  Board(std::uint64_t rows, std::uint64_t cols, Cell fill = 0);
  /// `Board::from_rows({{1, 0}, {0, kHole}})`. Throws InputError if the rows differ in length.
  static Board from_rows(std::initializer_list<std::initializer_list<Cell>> rows);

  [[nodiscard]] std::uint64_t rows() const { return rows_; }
  [[nodiscard]] std::uint64_t cols() const { return cols_; }

  /// These four throw InputError for a place outside the board, or a value that is no Cell.
  [[nodiscard]] Cell get(std::uint64_t row, std::uint64_t col) const;
  void set(std::uint64_t row, std::uint64_t col, Cell value);
  /// `count` cells in reading order, from the one with index `first`: the fast way in and out.
  void read(std::uint64_t first, std::size_t count, std::int16_t* cells) const;
  void write(std::uint64_t first, std::size_t count, const std::int16_t* cells);

  bool operator==(const Board& other) const;

 private:
  friend class BoardPlanes;
  struct Storage;

  std::uint64_t rows_ = 0;
  std::uint64_t cols_ = 0;
  Cell fill_ = 0;
  std::shared_ptr<Storage> storage_;  // null while every cell is fill_
};

}  // namespace xorboard
