#pragma once

#include <cstdint>
#include <map>

#include "algebra/modulus.hpp"
#include "lights/patterns/value_grid.hpp"

namespace xorboard::lights {

/// The sums of some patterns modulo a prime power, in Howell's form: each row starts at its own
/// cell, its pivot, with a divisor of the modulus, and a sum that is 0 before a cell is a sum of
/// the rows that start there or later. Each sum is made in one way, by taking each row fewer times
/// than the modulus over that divisor.
class Echelon {
 public:
  explicit Echelon(PrimePower modulus) : modulus_(modulus) {}

  void insert(ValueGrid pattern);

  /// Subtracts rows that start from cell `first` on, to bring each of their pivots below the row's.
  void reduce(ValueGrid& pattern, std::uint64_t first = 0) const;

  /// By their pivots.
  [[nodiscard]] std::map<std::uint64_t, ValueGrid>& rows() { return rows_; }
  [[nodiscard]] const std::map<std::uint64_t, ValueGrid>& rows() const { return rows_; }
  [[nodiscard]] PrimePower modulus() const { return modulus_; }

 private:
  PrimePower modulus_;
  std::map<std::uint64_t, ValueGrid> rows_;
};

}  // namespace xorboard::lights
