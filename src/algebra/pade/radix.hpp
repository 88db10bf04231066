// Polynomials in z, written in the base t = A(z)/B(z).
#pragma once

#include <cstdint>
#include <vector>

#include "algebra/pade/poly_rows.hpp"
#include "base/job.hpp"

namespace xorboard {

/// Let k be the larger degree of A and B. A polynomial of degree below k·L is, in just one way,
/// B^(L−1)·(c₀(t) + z·c₁(t) + … + z^(k−1)·cₖ₋₁(t)), where each cᵢ has L *digits*: the powers of t
/// below L. The cᵢ are its *coordinates*. Either conversion takes time L·log L.
class Radix {
 public:
  /// `fraction` is the column (A, B), trimmed. They have no common factor, and k is at least 1.
  Radix(PolyRows fraction, Job& job);

  [[nodiscard]] std::size_t degree() const { return fraction_.length() - 1; }

  /// A row of k coordinates for each of a column of polynomials, and the reverse.
  [[nodiscard]] PolyRows coordinates(const PolyRows& polys, std::uint64_t digits, Job& job) const;
  [[nodiscard]] PolyRows polys(const PolyRows& coordinates, std::uint64_t digits, Job& job) const;

  /// The polynomials z^`shift`·f with deg f below `length` are just the sums of k generators, each
  /// times a polynomial in t within its room. Their coordinates are short where k × `digits` is
  /// close to `shift` + `length`, which it must reach.
  struct Span {
    PolyRows generators;
    std::vector<std::uint64_t> rooms;
  };
  [[nodiscard]] Span span(std::uint64_t shift, std::uint64_t length, std::uint64_t digits,
                          Job& job) const;

 private:
  [[nodiscard]] std::uint64_t padded(std::uint64_t digits) const;

  PolyRows fraction_;
  /// The constant matrices that take p digits to the polynomial, and back, where p is the prime.
  PolyRows joining_;
  PolyRows parting_;
  /// For each remainder of a length by k, its generators as polynomials in z.
  std::vector<PolyRows> spans_;
};

}  // namespace xorboard
