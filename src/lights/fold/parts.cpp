#include "lights/fold/parts.hpp"

#include <algorithm>
#include <tuple>

#include "algebra/modulus.hpp"
#include "kernels/residue_rows.hpp"

namespace xorboard::lights {
namespace {

Word reversed(Word word) {
  word = (word & 0x5555'5555'5555'5555) << 1 | (word >> 1 & 0x5555'5555'5555'5555);
  word = (word & 0x3333'3333'3333'3333) << 2 | (word >> 2 & 0x3333'3333'3333'3333);
  word = (word & 0x0F0F'0F0F'0F0F'0F0F) << 4 | (word >> 4 & 0x0F0F'0F0F'0F0F'0F0F);
  return __builtin_bswap64(word);
}

/// Adds `count` cells of a drawn grid to those of another, perhaps in the opposite order.
void add_cells(ValueGrid& to, std::uint64_t to_first, const ValueGrid& from,
               std::uint64_t from_first, std::uint64_t count, bool opposite, unsigned factor) {
  if (!to.binary()) {
    std::vector<std::uint8_t> cells(from.bytes() + from_first, from.bytes() + from_first + count);
    if (opposite) std::ranges::reverse(cells);
    return kernels::add_multiple(to.draw_bytes() + to_first, cells.data(), count, factor,
                                 to.modulus());
  }
  Word* words = to.bits().draw();
  if (!opposite) return xor_bits(words, to_first, from.bits().words(), from_first, count);
  for (std::uint64_t done = 0; done < count; done += 64) {
    const unsigned few = std::min<std::uint64_t>(64, count - done);
    const Word bits =
        reversed(get_bits(from.bits().words(), from_first + count - done - few, few)) >> (64 - few);
    put_bits(words, to_first + done, few, get_bits(words, to_first + done, few) ^ bits);
  }
}

/// Calls `add(in the board, in the piece, count, opposite, factor)` for each stretch of a row.
template <class Add>
void for_each_overlap(const std::vector<Span>& rows, const std::vector<Span>& cols,
                      const ValueGrid& board, const ValueGrid& piece, Add add) {
  for (const Span& down : rows) {
    for (const Span& across : cols) {
      const std::int64_t left = across.falls ? across.place(across.count - 1) : across.start;
      for (std::int64_t row = 0; row < down.count; ++row) {
        add(down.place(row) * board.cols() + left, row * piece.cols(), across.count, across.falls,
            down.factor * across.factor % board.modulus());
      }
    }
  }
}

ValueGrid gathered(const std::vector<Span>& rows, const std::vector<Span>& cols,
                   const ValueGrid& board) {
  const auto sum = [](const std::vector<Span>& spans) {
    unsigned factors = 0;
    for (const Span& span : spans) factors += span.factor;
    return factors;
  };
  const unsigned fill = board.drawn() ? 0 : board.get(0) * sum(rows) * sum(cols) % board.modulus();
  ValueGrid piece(rows[0].count, cols[0].count, board.modulus(), fill);
  if (!board.drawn()) return piece;
  for_each_overlap(rows, cols, board, piece,
                   [&](auto from, auto to, auto count, bool opposite, unsigned factor) {
                     add_cells(piece, to, board, from, count, opposite, factor);
                   });
  return piece.is_zero() ? ValueGrid(piece.rows(), piece.cols(), piece.modulus()) : piece;
}

bool is_mirrored(const BitGrid& marks, bool rows) {
  if (!marks.drawn()) return true;
  const auto side = static_cast<std::int64_t>(rows ? marks.rows() : marks.cols());
  const std::vector<Span> halves = {{0, side / 2}, {side - 1, side / 2, true}};
  const std::vector<Span> all = {
      {0, static_cast<std::int64_t>(rows ? marks.cols() : marks.rows())}};
  return gathered(rows ? halves : all, rows ? all : halves, ValueGrid(marks)).is_zero();
}

}  // namespace

std::vector<Part> parts_of(const Problem& problem, bool rows) {
  const GridWiring& grid = grid_of(problem.wiring);
  const auto side = static_cast<std::int64_t>(rows ? problem.target.rows() : problem.target.cols());
  std::int64_t reach = 0;
  bool mirrored = true;
  for (const Tap& tap : grid.taps) {
    reach = std::max<std::int64_t>(reach, std::abs(rows ? tap.row : tap.col));
    const Tap image{rows ? -tap.row : tap.row, rows ? tap.col : -tap.col, tap.weight};
    mirrored = mirrored && std::ranges::find(grid.taps, image) != grid.taps.end();
  }
  const std::int64_t half = side / 2;
  // A half must hold the stencil, so that no light sees past two creases.
  if (!mirrored || half <= 2 * reach || !is_mirrored(problem.no_light, rows) ||
      !is_mirrored(problem.no_button, rows)) {
    return {{{side, side}, {{0, side}}, {{0, side}}}};
  }
  const unsigned states = problem.modulus();
  const unsigned minus = states - 1;
  const std::int64_t low = (rows ? grid.wrap_rows : grid.wrap_cols) ? reach : 0;
  const Crease odd{half, side, low, reach, minus};
  const Crease even{side - half, side, low, reach + side % 2, 1};
  const auto near = [](std::int64_t count, unsigned factor = 1) {
    return Span{0, count, false, factor};
  };
  const auto far = [&](std::int64_t count, unsigned factor = 1) {
    return Span{side - 1, count, true, factor};
  };
  if (states % 2 != 0) {
    const unsigned halved = (states + 1) / 2;
    return {
        {odd, {near(half), far(half, minus)}, {near(half, halved), far(half, states - halved)}},
        {even, {near(even.size), far(half)}, {near(even.size, halved), far(even.size, halved)}}};
  }
  const Part difference{odd, {far(half)}, {far(half), near(half, minus)}};
  if (states > 2 || side % 2 == 0)
    return {difference, {even, {near(even.size), far(half)}, {near(even.size)}}};
  return {difference,
          {{1, side, 0, 1}, {{half, 1}}, {{half, 1}}, true},
          {odd, {near(half), far(half)}, {near(half)}}};
}

Piece Quarter::piece_of(const Problem& problem, bool masks) const {
  GridWiring grid = grid_of(problem.wiring);
  std::erase_if(grid.taps, [&](const Tap& tap) {
    return (rows->axis && tap.row != 0) || (cols->axis && tap.col != 0);
  });
  grid.wrap_rows = grid.wrap_rows && rows->crease.size == rows->crease.whole;
  grid.wrap_cols = grid.wrap_cols && cols->crease.size == cols->crease.whole;
  const BitGrid none(rows->crease.size, cols->crease.size);
  const auto own = [&](const BitGrid& marks) {
    return masks && marks.drawn()
               ? gathered({rows->presses[0]}, {cols->presses[0]}, ValueGrid(marks)).bits()
               : BitGrid(none.rows(), none.cols(), masks && marks.fill());
  };
  return {{std::move(grid), own(problem.no_light), own(problem.no_button),
           ValueGrid(none.rows(), none.cols(), problem.modulus())},
          {rows->crease, cols->crease}};
}

ValueGrid Quarter::lights_of(const ValueGrid& board) const {
  return gathered(rows->lights, cols->lights, board);
}

void Quarter::add_presses(ValueGrid& board, const ValueGrid& pattern) const {
  if (pattern.is_zero()) return;
  for_each_overlap(rows->presses, cols->presses, board, pattern,
                   [&](auto to, auto from, auto count, bool opposite, unsigned factor) {
                     add_cells(board, to, pattern, from, count, opposite, factor);
                   });
}

bool Quarter::is_like(const Quarter& other) const {
  const auto key = [](const Part* part) {
    return std::tuple(part->crease.size, part->crease.sign, part->axis);
  };
  return key(rows) == key(other.rows) && key(cols) == key(other.cols);
}

}  // namespace xorboard::lights
