#pragma once

#include <cstdint>
#include <vector>

#include "io/pictures/tiling.hpp"

namespace xorboard::io {

/// The cells of a picture, with their inks. A solid's layers stand side by side, in reading order.
/// Buttons that lie on no cell get a row of their own, below the board.
class Scene {
 public:
  static constexpr Ink kPaper = 0;
  static constexpr Ink kPen = 1;

  /// Refers to both. Throws InputError if the presses are neither empty nor the puzzle's.
  Scene(const Puzzle& puzzle, const Board& pressed);

  /// The colour of each state, if `palette` is that of a scene, and otherwise nothing.
  static std::span<const Colour> shades_in(std::span<const Colour> palette);

  /// Fills `values` and `presses`.
  void load(std::uint64_t row);

  [[nodiscard]] Ink ink(Cell value) const { return ink_of_[value - kAny]; }
  [[nodiscard]] Ink pen_on(Cell value) const { return 2U * value + 1 < states ? kPaper : kPen; }
  /// For a cell of the loaded row that is too small for a mark, and so shows its press by its ink.
  [[nodiscard]] Ink small_ink(std::size_t col) const {
    return presses[col] <= 0 ? ink(values[col]) : values[col] > 0 ? kPressedLit : kPressedOff;
  }

  Tiling tiling;
  unsigned states = 2;
  std::vector<Colour> palette;
  std::vector<std::int16_t> values;
  std::vector<std::int16_t> presses;

 private:
  static constexpr Ink kAnyValue = 2;
  static constexpr Ink kPressedOff = 3;
  static constexpr Ink kPressedLit = 4;
  static constexpr Ink kFirstShade = 5;

  const Board& board_;
  const Board& presses_;
  bool apart_ = false;
  std::uint64_t layers_;
  std::uint64_t layer_rows_;
  std::uint64_t abreast_;  // how many layers stand side by side
  std::vector<Ink> ink_of_;
};

}  // namespace xorboard::io
