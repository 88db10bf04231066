// Matrices to test on, and their algebra straight from the definitions.
#pragma once

#include <algorithm>
#include <xorboard/gf2.hpp>

#include "support/random.hpp"

namespace xorboard::test {

using gf2::Matrix;

/// Bits past the last column are random too: the library must ignore them.
inline Matrix random_matrix(Random& random, std::size_t rows, std::size_t cols) {
  Matrix m(rows, cols);
  for (std::size_t i = 0; i < rows; ++i) {
    for (std::uint64_t& word : m.row(i)) word = random.word();
  }
  return m;
}

inline void add_row(std::span<std::uint64_t> to, std::span<const std::uint64_t> from) {
  for (std::size_t i = 0; i < to.size(); ++i) to[i] ^= from[i];
}

inline Matrix naive_product(const Matrix& a, const Matrix& b) {
  Matrix c(a.rows(), b.cols());
  for (std::size_t i = 0; i < a.rows(); ++i) {
    const auto row = a.row(i);
    for (std::size_t k = 0; k < a.cols(); ++k) {
      if ((row[k / 64] >> k % 64 & 1) != 0) add_row(c.row(i), b.row(k));
    }
  }
  return c;
}

inline std::size_t naive_rank(Matrix a) {
  std::size_t rank = 0;
  for (std::size_t j = 0; j < a.cols(); ++j) {
    std::size_t i = rank;
    while (i < a.rows() && !a.get(i, j)) ++i;
    if (i == a.rows()) continue;
    if (i != rank) add_row(a.row(rank), a.row(i));
    for (; i < a.rows(); ++i) {
      if (i != rank && a.get(i, j)) add_row(a.row(i), a.row(rank));
    }
    ++rank;
  }
  return rank;
}

inline Matrix naive_transpose(const Matrix& a) {
  Matrix t(a.cols(), a.rows());
  for (std::size_t i = 0; i < a.rows(); ++i) {
    for (std::size_t j = 0; j < a.cols(); ++j) t.set(j, i, a.get(i, j));
  }
  return t;
}

/// A side near the edge of a byte, a tile, a word, a block, a panel or a choice of tables.
inline std::size_t edge_side(Random& random) {
  const std::size_t edge = random.pick({1, 2, 8, 16, 64, 128, 256, 512, 528, 700, 792, 1024});
  return edge + random.below(3) - 1;
}

/// Random, zero, identity, sparse, low-rank, or with its pivots in late rows or columns.
inline Matrix awkward_matrix(Random& random, std::size_t rows, std::size_t cols) {
  const auto kind = random.below(8);
  if (kind == 0) return random_matrix(random, rows, cols);
  if (kind == 1) {
    const std::size_t rank = random.below(std::min(rows, cols) + 1);
    return naive_product(random_matrix(random, rows, rank), random_matrix(random, rank, cols));
  }
  Matrix m = kind >= 6 ? random_matrix(random, rows, cols) : Matrix(rows, cols);
  const std::size_t late = cols - random.below(cols / 2 + 1);
  for (std::size_t i = 0; i < rows && cols > 0; ++i) {
    if (kind == 3 && i < cols) m.set(i, i, true);
    if (kind == 4 && i < cols) m.set(rows - 1 - i, i, true);
    for (int n = 0; kind == 5 && n < 2; ++n) m.set(i, random.below(cols), true);
    if (kind == 6) std::fill_n(m.row(i).begin(), late / 64, 0);
    if (kind == 7 && i > 0 && i < rows * 3 / 4) std::ranges::copy(m.row(0), m.row(i).begin());
  }
  return m;
}

}  // namespace xorboard::test
