// What makes a grid a piece of a folded board: past a crease, the buttons are its own again.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

namespace xorboard::lights {

/// A row or a column, and a factor for its buttons.
struct Weighted {
  std::int64_t place = 0;
  unsigned factor = 1;
};

/// How a piece ends, along its rows or along its columns.
struct Crease {
  std::int64_t size = 0;   ///< of the piece
  std::int64_t whole = 0;  ///< of the board
  /// The *rim* is so many places at the start and at the end. Only there does a light see past the
  /// crease. A ring has a second crease before its start.
  std::int64_t low = 0;
  std::int64_t high = 0;
  /// The mirror image of a button is pressed this many times as often; 0 where there is no image.
  unsigned sign = 0;

  [[nodiscard]] bool on_rim(std::int64_t place) const {
    return place < low || (place >= size - high && place < size);
  }
  [[nodiscard]] std::int64_t rim_places() const { return low + high; }

  /// The place that `place` stands for. Nothing where the buttons are never pressed.
  [[nodiscard]] std::optional<Weighted> inside(std::int64_t place) const {
    if (sign == 0 || (place >= 0 && place < size)) return Weighted{place};
    if (place < 0) return low > 0 ? std::optional(Weighted{-1 - place, sign}) : std::nullopt;
    const std::int64_t image = whole - 1 - place;
    return image < size ? std::optional(Weighted{image, sign}) : std::nullopt;
  }
};

struct Creases {
  Crease rows;
  Crease cols;
  /// Buttons besides the grid's, which reach only lights on the rim. A pattern of presses has them
  /// after its cells, in rows of their own.
  std::size_t extras = 0;
  /// For each cell of the rim, each extra button's weight there.
  std::vector<std::uint8_t> weights;

  [[nodiscard]] std::size_t rim_cells() const {
    return rows.rim_places() * cols.size + (rows.size - rows.rim_places()) * cols.rim_places();
  }

  /// For a cell of the rim. Its whole rows come first.
  [[nodiscard]] std::size_t rim_index(std::int64_t row, std::int64_t col) const {
    const auto among = [](const Crease& crease, std::int64_t place) {
      return place < crease.low ? place : place - crease.size + crease.rim_places();
    };
    if (rows.on_rim(row)) return among(rows, row) * cols.size + col;
    return rows.rim_places() * cols.size + (row - rows.low) * cols.rim_places() + among(cols, col);
  }

  /// Calls `visit(first, count)` for each stretch of the rim among `count` cells of a row.
  template <class Visit>
  void for_each_stretch(std::int64_t row, std::int64_t first, std::int64_t count,
                        Visit visit) const {
    if (rows.on_rim(row)) return visit(first, count);
    const std::int64_t end = first + count;
    if (first < cols.low) visit(first, std::min(end, cols.low) - first);
    const std::int64_t far = std::max(first, cols.size - cols.high);
    if (far < end) visit(far, end - far);
  }

  /// Calls `visit(row, col)`.
  template <class Visit>
  void for_each_rim_cell(Visit visit) const {
    for (std::int64_t row = 0; row < rows.size; ++row) {
      for_each_stretch(row, 0, cols.size, [&](std::int64_t first, std::int64_t count) {
        for (std::int64_t col = first; col < first + count; ++col) visit(row, col);
      });
    }
  }

  /// The rows of a pattern of presses.
  [[nodiscard]] std::uint64_t pattern_rows() const {
    return rows.size + (extras + cols.size - 1) / cols.size;
  }
};

}  // namespace xorboard::lights
