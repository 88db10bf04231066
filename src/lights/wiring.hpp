// Which buttons reach which lights.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <variant>
#include <vector>

#include "base/match.hpp"

namespace xorboard::lights {

/// Light (r, c) gains `weight` times the presses of button (r + row, c + col).
struct Tap {
  int row = 0;
  int col = 0;
  unsigned weight = 1;
  /// Where the lights are of several kinds: a bit for each kind that has this tap.
  unsigned kinds = ~0U;

  [[nodiscard]] bool serves(std::uint64_t kind) const { return (kinds >> kind & 1) != 0; }
  bool operator==(const Tap&) const = default;
};

/// A stencil, as a light sees it. The taps are in reading order, and no weight is 0.
struct GridWiring {
  std::vector<Tap> taps;
  bool wrap_rows = false;  ///< the top edge joins the bottom
  bool wrap_cols = false;  ///< the left edge joins the right
};

struct CrossWiring {};

/// Cells of two kinds, like the squares of a chessboard: a light's is the parity of row + column.
struct AlternatingWiring {
  GridWiring grid;  ///< each tap serves one kind, and they are in any order
};

/// A solid, whose layers lie one below another in the rows. Each tap has the weight 1 and its
/// opposite among the taps, and reaches at most one cell along each axis.
struct SolidWiring {
  /// Each of these goes by layer, row and column.
  std::array<std::uint64_t, 3> sides{};
  std::array<bool, 3> wraps{};
  std::vector<std::array<int, 3>> taps;

  /// The row of the board that a tap reaches from `row`. Past the last, if it leaves the solid.
  [[nodiscard]] std::uint64_t row_reached(std::uint64_t row, const std::array<int, 3>& tap) const;
};

struct Link {
  std::uint32_t index = 0;
  std::uint32_t weight = 1;
};

/// A list of links for each row: no index twice in a list, and no weight 0.
class SparseRows {
 public:
  /// Leaves room for the slots that a chase adds to these indices.
  static constexpr std::uint64_t kMaxIndex = std::uint64_t{1} << 30;

  explicit SparseRows(std::size_t cols) : cols_(cols) {}

  [[nodiscard]] std::size_t rows() const { return starts_.size() - 1; }
  [[nodiscard]] std::size_t cols() const { return cols_; }
  [[nodiscard]] std::size_t links() const { return links_.size(); }
  [[nodiscard]] std::span<const Link> row(std::size_t i) const {
    return {links_.data() + starts_[i], links_.data() + starts_[i + 1]};
  }

  /// For rows that were added before their number of columns was known.
  void set_cols(std::size_t cols) { cols_ = cols; }
  void reserve(std::size_t rows, std::size_t links) {
    starts_.reserve(rows + 1);
    links_.reserve(links);
  }
  /// Appends a row, adding up repeated indices. It reorders `links`.
  void add_row(std::span<Link> links, unsigned modulus);
  [[nodiscard]] SparseRows transposed() const;

  /// An upper bound on the memory, growth included. Throws LimitError past `kMaxIndex`.
  static double bytes_for(double rows, double cols, double links);

 private:
  std::size_t cols_;
  std::vector<std::size_t> starts_ = {0};
  std::vector<Link> links_;
};

/// For each light, the buttons that reach it.
using SparseWiring = std::shared_ptr<const SparseRows>;

/// Look inside with `match`, or with the functions below, so that a new kind is met everywhere.
using Wiring = std::variant<GridWiring, CrossWiring, AlternatingWiring, SolidWiring, SparseWiring>;

/// The stencil, or null, for a method that applies to nothing else.
const GridWiring* grid_if_any(const Wiring& wiring);
bool is_cross(const Wiring& wiring);
/// Whether exchanging rows and columns leaves it as it is.
bool is_own_transpose(const Wiring& wiring);
/// For code that only one kind reaches. Any other is a bug, and throws Error.
const GridWiring& grid_of(const Wiring& wiring);
const SparseRows& sparse_of(const Wiring& wiring);

/// The wiring with lights and buttons exchanged.
Wiring adjoint(const Wiring& wiring);
/// The wiring modulo a divisor of its modulus.
Wiring modulo(const Wiring& wiring, unsigned divisor);
/// The wiring with rows and columns exchanged.
GridWiring transposed(const GridWiring& wiring);
/// Not for a solid or a list.
Wiring transposed(const Wiring& wiring);

/// `place` + `offset` on a side of `size` cells: around it if it wraps, and else `size` if outside.
inline std::uint64_t moved(std::uint64_t place, int offset, std::uint64_t size, bool wraps) {
  const auto side = static_cast<std::int64_t>(size);
  const std::int64_t to = static_cast<std::int64_t>(place) + offset;
  if (to >= 0 && to < side) return to;
  return wraps ? (to % side + side) % side : side;
}

/// Calls `link(row, col, weight)` for each button of a light, on a board of this size.
template <class Visit>
void for_each_button(const AlternatingWiring& wiring, std::uint64_t row, std::uint64_t col,
                     std::uint64_t rows, std::uint64_t cols, Visit link) {
  for (const Tap& tap : wiring.grid.taps) {
    const std::uint64_t down = moved(row, tap.row, rows, wiring.grid.wrap_rows);
    const std::uint64_t across = moved(col, tap.col, cols, wiring.grid.wrap_cols);
    if (tap.serves((row + col) % 2) && down < rows && across < cols) link(down, across, tap.weight);
  }
}

}  // namespace xorboard::lights
