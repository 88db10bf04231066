// Polynomials over GF(2).
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "base/job.hpp"
#include "kernels/carryless.hpp"

namespace xorboard {

class Poly {
 public:
  Poly() = default;
  /// Bit i is the coefficient of x^i.
  explicit Poly(Word bits) : Poly(std::vector<Word>{bits}) {}
  explicit Poly(std::vector<Word> words);

  [[nodiscard]] bool zero() const { return words_.empty(); }
  /// −1 for zero.
  [[nodiscard]] std::int64_t degree() const {
    return zero() ? -1 : std::int64_t{64} * words_.size() - 1 - std::countl_zero(words_.back());
  }
  /// The last is not 0.
  [[nodiscard]] std::span<const Word> words() const { return words_; }
  /// The 64 coefficients from that of x^`first` on. Those of negative powers are 0.
  [[nodiscard]] Word word_at(std::int64_t first) const;

  /// Times x^`by`, dropping negative powers.
  [[nodiscard]] Poly shifted(std::int64_t by) const;
  /// Modulo x^`count`.
  [[nodiscard]] Poly truncated(std::uint64_t count) const;
  [[nodiscard]] Poly squared() const;
  /// Times a polynomial of few terms: a pass for each.
  [[nodiscard]] Poly times(Word terms) const;

  /// Adds `other` times x^`by`. `other` is another object.
  void add_shifted(const Poly& other, std::uint64_t by);
  Poly& operator+=(const Poly& other) {
    add_shifted(other, 0);
    return *this;
  }
  friend Poly operator+(Poly a, const Poly& b) {
    a += b;
    return a;
  }
  bool operator==(const Poly&) const = default;

  /// Replaces the column (a, b) with `matrix` times it.
  friend void transform(const kernels::WordMatrix& matrix, Poly& a, Poly& b);

 private:
  void trim();

  std::vector<Word> words_;
};

/// A column of two polynomials, and a 2×2 matrix as its columns.
using PolyPair = std::array<Poly, 2>;
using PolyMatrix = std::array<PolyPair, 2>;

[[nodiscard]] Poly multiply(const Poly& a, const Poly& b, Job& job);

/// Replaces each of `columns` with `matrix` times it.
void multiply_columns(const PolyMatrix& matrix, std::span<PolyPair> columns, Job& job);

/// The bytes that products, divisions and gcds of polynomials up to this degree need at most.
[[nodiscard]] double poly_work_bytes(double degree);

struct Division {
  Poly quotient;
  Poly remainder;
};

/// `divisor` is not zero. Time: a few products.
[[nodiscard]] Division divide(const Poly& a, const Poly& divisor, Job& job);

/// Arithmetic modulo one polynomial, not zero, at two products a remainder.
class PolyModulus {
 public:
  PolyModulus(Poly modulus, Job& job) : modulus_(std::move(modulus)), job_(&job) {}

  [[nodiscard]] const Poly& poly() const { return modulus_; }
  [[nodiscard]] Poly reduce(Poly a);
  [[nodiscard]] Poly product(const Poly& a, const Poly& b) { return reduce(multiply(a, b, *job_)); }

 private:
  Poly modulus_;
  Job* job_;
  Poly reciprocal_;  // as precise as the longest quotient so far needed
};

/// Time: a product, times the logarithm of the degree.
[[nodiscard]] Poly gcd(Poly a, Poly b, Job& job);

/// gcd = `times_a`·a + `times_b`·b.
struct Bezout {
  Poly gcd;
  Poly times_a;
  Poly times_b;
};

[[nodiscard]] Bezout extended_gcd(Poly a, Poly b, Job& job);

}  // namespace xorboard
