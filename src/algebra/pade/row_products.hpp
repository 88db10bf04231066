// Products of matrices of polynomials. Their time is near-linear in the lengths modulo 2, and
// otherwise the product of the lengths.
#pragma once

#include <cstdint>

#include "algebra/pade/poly_rows.hpp"
#include "base/job.hpp"
#include "base/memory.hpp"

namespace xorboard {

/// Keeps the space for spectra from one product to the next, since new pages cost a fifth as much
/// as the transforms that fill them.
class RowMultiplier {
 public:
  explicit RowMultiplier(Job& job) : job_(job), memory_(job) {}

  /// The `count` powers of a × b from `first` on, divided by t^`first`, and trimmed.
  [[nodiscard]] PolyRows middle(const PolyRows& a, const PolyRows& b, std::uint64_t first,
                                std::uint64_t count);
  [[nodiscard]] PolyRows whole(const PolyRows& a, const PolyRows& b) {
    return middle(a, b, 0, a.length() + b.length());
  }

 private:
  PolyRows dense_product(const PolyRows& a, const PolyRows& b, std::uint64_t first,
                         std::uint64_t count);
  void multiply_words(kernels::MatrixOut to, kernels::MatrixIn a, kernels::MatrixIn b,
                      std::size_t first);
  void multiply_by_spectra(kernels::MatrixOut to, kernels::MatrixIn a, kernels::MatrixIn b,
                           std::size_t first, unsigned order, bool share);
  void multiply_by_halves(kernels::MatrixOut to, kernels::MatrixIn a, kernels::MatrixIn b,
                          std::size_t first, unsigned order, bool share);

  Job& job_;
  Job::Reservation memory_;
  Buffer<Word> space_;
};

[[nodiscard]] inline PolyRows product(const PolyRows& a, const PolyRows& b, Job& job) {
  return RowMultiplier(job).whole(a, b);
}

}  // namespace xorboard
