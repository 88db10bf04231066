// The library's own access to a gf2::Matrix. Inside it, bits past the last column are zero.
#pragma once

#include <vector>

#include "kernels/bit_view.hpp"
#include "xorboard/gf2.hpp"

namespace xorboard::gf2 {

using kernels::BitView;

struct MatrixLayout {
  static BitView view(const Matrix& m) {
    return {m.words_, m.rows_, static_cast<std::size_t>(words_for(m.cols_)), m.stride_};
  }
};

/// All of a matrix. Like a span, a view leaves constness to its user.
inline BitView view(const Matrix& matrix) { return MatrixLayout::view(matrix); }

/// The memory that a matrix takes.
double matrix_bytes(double rows, double cols);

/// Zeros what a caller may have left past the last column.
void clear_padding(Matrix& matrix);

void copy_rows(BitView to, BitView from);
void clear(BitView rows);

/// The columns of `from` that `mask` marks.
Matrix gather_columns(BitView from, const Word* mask);

/// The columns below `cols` that `mask` does not mark.
std::vector<Word> complement(std::vector<Word> mask, std::size_t cols);

/// Calls `visit(n, column)` for the n-th column that `mask` marks.
template <class Visit>
void for_each_column(const std::vector<Word>& mask, Visit visit) {
  std::size_t n = 0;
  for (std::size_t word = 0; word < mask.size(); ++word) {
    for_each_bit(mask[word], [&](unsigned bit) { visit(n++, 64 * word + bit); });
  }
}

}  // namespace xorboard::gf2
