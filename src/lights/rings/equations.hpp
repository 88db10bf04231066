// Linear equations over GF(2)[x] modulo one polynomial, which need not be irreducible.
#pragma once

#include <vector>

#include "algebra/poly.hpp"
#include "xorboard/count.hpp"

namespace xorboard::lights {

/// A coefficient for each unknown, and then the constant. They add up to 0.
using Equation = std::vector<Poly>;

class RingEquations {
 public:
  RingEquations(PolyModulus& ring, Job& job) : ring_(&ring), job_(&job) {}

  void add(Equation equation);
  [[nodiscard]] const std::vector<Equation>& all() const { return equations_; }

  /// Leaves the equations that hold just where some value of `unknown` meets them all. There are
  /// then 2^d such values, and d is returned.
  std::uint64_t eliminate(std::size_t unknown);
  /// Leaves the same solutions, with at most one equation for each coefficient.
  void shorten(std::size_t coefficients);

 private:
  /// Takes out the equation whose coefficient at `place` is the gcd of all those and the modulus,
  /// and leaves 0 there in the others. Empty if all were 0.
  Equation take_pivot(std::size_t place);
  void add_multiple(Equation& to, const Equation& from, const Poly& factor);

  PolyModulus* ring_;
  Job* job_;
  std::vector<Equation> equations_;
};

}  // namespace xorboard::lights
