// The rows of a board, as strings of cells and as polynomials.
#pragma once

#include <array>
#include <vector>

#include "lights/polynomial/mirror_rule.hpp"

namespace xorboard::lights {

/// A bit for each cell, with zeros past the last.
using Row = std::vector<Word>;

/// Rows are the polynomials modulo one of degree `length()`. Along a path, cell j is F_(j+1)(x),
/// modulo F_(n+1). Around a ring it is t^j, modulo t^n + 1, and x is t + 1/t.
class RowRing {
 public:
  explicit RowRing(Side side) : side_(side) {}

  [[nodiscard]] std::uint64_t length() const { return side_.length; }
  [[nodiscard]] Row blank() const { return Row(words_for(length())); }

  [[nodiscard]] Poly modulus(Job& job) const;
  /// `factor`, of degree 1 or less in x, in the ring's own variable.
  [[nodiscard]] Poly element(Word factor) const;
  [[nodiscard]] Poly to_poly(Row row) const;
  /// `poly` is reduced.
  [[nodiscard]] Row to_row(const Poly& poly) const;

  /// to += factor(x) · from.
  void add_times(Row& to, Word factor, const Row& from) const;
  /// to += x^`distance` · from, for a power of two up to `length()`: it adds the cells that far
  /// to either side, reflected at a path's ends.
  void add_distant(Row& to, std::uint64_t distance, const Row& from) const;
  /// The first and last cells of x · row.
  [[nodiscard]] std::array<bool, 2> ends_of_neighbors(const Row& row) const;
  void clear_past_end(Row& row) const { row.back() &= low_bits((length() - 1) % 64 + 1); }

 private:
  Side side_;
};

/// Divides rows by x or x + 1, in one pass.
class RowDivider {
 public:
  /// Where `divisor` has no inverse, not every row is a multiple of it. Such a row is first changed
  /// by a sum of `slack` rows, if any will do.
  RowDivider(const RowRing& ring, Word divisor, const std::vector<Row>& slack);

  /// Gives whether there is a quotient.
  bool divide(Row& quotient, const Row& row) const;
  /// A basis of the rows that the divisor takes to 0.
  [[nodiscard]] const std::vector<Row>& kernel() const { return kernel_; }

 private:
  void divide_inside(Row& quotient, const Row& row, Word first) const;
  [[nodiscard]] unsigned fault(const Row& quotient, const Row& row) const;

  const RowRing& ring_;
  Word divisor_;
  std::array<Row, 4> mends_;  // for each fault, a quotient that has it; empty if none does
  std::vector<Row> kernel_;
};

}  // namespace xorboard::lights
