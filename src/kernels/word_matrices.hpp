// Products of matrices whose entries are polynomials over GF(2), or their spectra.
#pragma once

#include <cstddef>

#include "base/bits.hpp"

namespace xorboard::kernels {

/// A product reads up to so many words past the end of its right factor.
inline constexpr std::size_t kMatrixSlackWords = 8;

/// A matrix whose entries have `depth` words each. Word w of the entry in row r and column c is at
/// r × `stride` + w × `pitch` + c.
template <class Element>
struct WordMatrixView {
  Element* words = nullptr;
  std::size_t rows = 0;
  std::size_t cols = 0;
  std::size_t depth = 0;
  std::size_t pitch = 0;
  std::size_t stride = 0;

  [[nodiscard]] Element* at(std::size_t row, std::size_t word) const {
    return words + row * stride + word * pitch;
  }
  [[nodiscard]] WordMatrixView row_range(std::size_t first, std::size_t count) const {
    return {at(first, 0), count, cols, depth, pitch, stride};
  }
  [[nodiscard]] WordMatrixView col_range(std::size_t first, std::size_t count) const {
    return {words + first, rows, count, depth, pitch, stride};
  }
  // NOLINTNEXTLINE(google-explicit-constructor): as a pointer converts
  operator WordMatrixView<const Element>() const {
    return {words, rows, cols, depth, pitch, stride};
  }
};

using MatrixIn = WordMatrixView<const Word>;
using MatrixOut = WordMatrixView<Word>;

/// Writes the words of a × b from word `first` on, by the schoolbook's method.
void multiply_word_matrices(MatrixOut to, MatrixIn a, MatrixIn b, std::size_t first);

/// The same for spectra, whose words are values in GF(2^64), at the points from `first` up to
/// `end`. Each pitch is a `spectra_pitch`.
void multiply_spectra(MatrixOut to, MatrixIn a, MatrixIn b, std::size_t first, std::size_t end);

}  // namespace xorboard::kernels
