#pragma once

#include <array>
#include <optional>

#include "base/bit_grid.hpp"
#include "xorboard/board.hpp"

namespace xorboard {

/// A board as the library sees it: a grid for each bit of the values, one for the holes and one
/// for the cells that take any value. A value is 0 at both of those, and no cell is both.
class BoardPlanes {
 public:
  BoardPlanes(std::uint64_t rows, std::uint64_t cols, Cell fill = 0);

  /// A board's planes, without a copy. The pointer keeps them alive and unchanged.
  static std::shared_ptr<const BoardPlanes> of(const Board& board);
  /// The board with these planes.
  Board board() &&;

  [[nodiscard]] std::uint64_t rows() const { return holes.rows(); }
  [[nodiscard]] std::uint64_t cols() const { return holes.cols(); }
  [[nodiscard]] double bytes() const;

  /// An index is row × cols + column.
  [[nodiscard]] Cell get(std::uint64_t index) const;
  void read(std::uint64_t first, std::size_t count, std::int16_t* cells) const;
  void write(std::uint64_t first, std::size_t count, const std::int16_t* cells);

  /// The index of the first cell whose value is `bound` or more.
  [[nodiscard]] std::optional<std::uint64_t> first_at_least(unsigned bound) const;

  std::array<BitGrid, 8> value_bits;
  BitGrid holes;
  BitGrid any;
};

/// The board of 0s and 1s with these bits.
Board board_of(BitGrid bits);

}  // namespace xorboard
