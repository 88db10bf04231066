#include "kernels/word_matrices.hpp"

#include <algorithm>

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/word_matrices.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "kernels/carryless_ops.hpp"

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {

/// Adds up the 128-bit products of a row of words with a vector's worth of columns.
HWY_INLINE void add_row_products(const Word* row, const Word* cols, const MatrixIn& b, Vector& even,
                                 Vector& odd) {
  const Words d;
  for (std::size_t i = 0; i < b.rows; ++i, cols += b.stride) {
    const Vector left = Set(d, row[i]);
    const Vector right = LoadU(d, cols);
    even = Xor(even, even_products(left, right));
    odd = Xor(odd, odd_products(left, right));
  }
}

HWY_INLINE void store_some(Vector words, Word* to, std::size_t most) {
  if (most >= kLanes) return StoreU(words, Words(), to);
  HWY_ALIGN Word all[kLanes];
  Store(words, Words(), all);
  std::copy_n(all, most, to);
}

void multiply_word_matrices(MatrixOut to, MatrixIn a, MatrixIn b, std::size_t first) {
  const Words d;
  for (std::size_t row = 0; row < to.rows; ++row) {
    for (std::size_t col = 0; col < to.cols; col += kLanes) {
      Vector carried = Zero(d);
      for (std::size_t word = first - (first > 0 ? 1 : 0); word < first + to.depth; ++word) {
        Vector even = Zero(d);
        Vector odd = Zero(d);
        const std::size_t end = std::min(a.depth, word + 1);
        for (std::size_t i = word < b.depth ? 0 : word + 1 - b.depth; i < end; ++i)
          add_row_products(a.at(row, i), b.at(0, word - i) + col, b, even, odd);
        const Vector sum = Xor(carried, InterleaveLower(d, even, odd));
        carried = InterleaveUpper(d, even, odd);
        if (word >= first) store_some(sum, to.at(row, word - first) + col, to.cols - col);
      }
    }
  }
}

void multiply_spectra(MatrixOut to, MatrixIn a, MatrixIn b, std::size_t first, std::size_t end) {
  const Words d;
  for (std::size_t point = first; point < end; ++point) {
    for (std::size_t row = 0; row < to.rows; ++row) {
      for (std::size_t col = 0; col < to.cols; col += kLanes) {
        Vector even = Zero(d);
        Vector odd = Zero(d);
        add_row_products(a.at(row, point), b.at(0, point) + col, b, even, odd);
        Store(field_reduced(even, odd), d, to.at(row, point) + col);
      }
    }
  }
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

void multiply_word_matrices(MatrixOut to, MatrixIn a, MatrixIn b, std::size_t first) {
  XORBOARD_KERNEL(multiply_word_matrices)(to, a, b, first);
}

void multiply_spectra(MatrixOut to, MatrixIn a, MatrixIn b, std::size_t first, std::size_t end) {
  XORBOARD_KERNEL(multiply_spectra)(to, a, b, first, end);
}

}  // namespace xorboard::kernels
#endif
