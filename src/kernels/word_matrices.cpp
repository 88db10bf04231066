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

/// Sums of 128-bit products, for a vector's worth of columns in each of `kRows` rows. The rows
/// share their loads of the right factor.
template <class Tag, std::size_t kRows>
class ProductSums {
 public:
  HWY_INLINE ProductSums() {
    for (std::size_t i = 0; i < kRows; ++i) even_[i] = odd_[i] = Zero(Tag());
  }

  /// `left` and `right` are words of the first row of `a` and of `b`.
  HWY_INLINE void add(const Word* left, const MatrixIn& a, const Word* right, const MatrixIn& b) {
    const Tag d;
    for (std::size_t inner = 0; inner < b.rows; ++inner, right += b.stride) {
      const auto cols = LoadU(d, right);
      for (std::size_t i = 0; i < kRows; ++i) {
        const auto word = Set(d, left[i * a.stride + inner]);
        even_[i] = Xor(even_[i], even_products(word, cols));
        odd_[i] = Xor(odd_[i], odd_products(word, cols));
      }
    }
  }

  [[nodiscard]] HWY_INLINE hn::Vec<Tag> low(std::size_t i) const {
    return InterleaveLower(Tag(), even_[i], odd_[i]);
  }
  [[nodiscard]] HWY_INLINE hn::Vec<Tag> high(std::size_t i) const {
    return InterleaveUpper(Tag(), even_[i], odd_[i]);
  }
  [[nodiscard]] HWY_INLINE hn::Vec<Tag> reduced(std::size_t i) const {
    return field_reduced(even_[i], odd_[i]);
  }

 private:
  hn::Vec<Tag> even_[kRows];
  hn::Vec<Tag> odd_[kRows];
};

template <class Tag>
HWY_INLINE void store_some(hn::Vec<Tag> words, Word* to, std::size_t most) {
  const Tag d;
  if (most >= Lanes(d)) return StoreU(words, d, to);
  HWY_ALIGN Word all[MaxLanes(d)];
  Store(words, d, all);
  for (std::size_t i = 0; i + 1 < Lanes(d); ++i) {
    if (i < most) to[i] = all[i];
  }
}

template <class Tag, std::size_t kRows>
HWY_INLINE void multiply_rows(const MatrixOut& to, const MatrixIn& a, const MatrixIn& b,
                              std::size_t row, std::size_t first) {
  for (std::size_t col = 0; col < to.cols; col += Lanes(Tag())) {
    ProductSums<Tag, kRows> before;
    for (std::size_t word = first - (first > 0 ? 1 : 0); word < first + to.depth; ++word) {
      ProductSums<Tag, kRows> sums;
      const std::size_t end = std::min(a.depth, word + 1);
      for (std::size_t i = word < b.depth ? 0 : word + 1 - b.depth; i < end; ++i)
        sums.add(a.at(row, i), a, b.at(0, word - i) + col, b);
      for (std::size_t i = 0; i < kRows && word >= first; ++i) {
        store_some<Tag>(Xor(sums.low(i), before.high(i)), to.at(row + i, word - first) + col,
                        to.cols - col);
      }
      before = sums;
    }
  }
}

template <class Tag, std::size_t kRows>
HWY_INLINE void multiply_rows_at(const MatrixOut& to, const MatrixIn& a, const MatrixIn& b,
                                 std::size_t row, std::size_t point) {
  for (std::size_t col = 0; col < to.cols; col += Lanes(Tag())) {
    ProductSums<Tag, kRows> sums;
    sums.add(a.at(row, point), a, b.at(0, point) + col, b);
    for (std::size_t i = 0; i < kRows; ++i)
      Store(sums.reduced(i), Tag(), to.at(row + i, point) + col);
  }
}

void multiply_word_matrices(MatrixOut to, MatrixIn a, MatrixIn b, std::size_t first) {
  with_widest([=]<class Tag>(Tag) HWY_ATTR {
    for (std::size_t row = 0; row + 1 < to.rows; row += 2)
      multiply_rows<Tag, 2>(to, a, b, row, first);
    if (to.rows % 2 != 0) multiply_rows<Tag, 1>(to, a, b, to.rows - 1, first);
  });
}

void multiply_spectra(MatrixOut to, MatrixIn a, MatrixIn b, std::size_t first, std::size_t end) {
  with_widest([=]<class Tag>(Tag) HWY_ATTR {
    for (std::size_t point = first; point < end; ++point) {
      for (std::size_t row = 0; row + 1 < to.rows; row += 2)
        multiply_rows_at<Tag, 2>(to, a, b, row, point);
      if (to.rows % 2 != 0) multiply_rows_at<Tag, 1>(to, a, b, to.rows - 1, point);
    }
  });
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
