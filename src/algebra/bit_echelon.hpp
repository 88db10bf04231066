// Gaussian elimination over GF(2), in blocks.
#pragma once

#include <vector>

#include "algebra/bit_matrix.hpp"
#include "base/job.hpp"

namespace xorboard::gf2 {

/// The columns that are no sum of those to their left.
struct Pivots {
  std::vector<Word> columns;
  std::size_t count = 0;
};

/// A triangle is the cheaper, and enough for a rank. `reduced_columns` needs reduced panels.
enum class Form { kReducedPanels, kTriangle };

/// Brings `matrix` to an echelon form, with pivots among its first `cols` columns only. Row i has
/// pivot i, and the rows below the pivots are zero in those columns.
Pivots eliminate(Matrix& matrix, std::size_t cols, Job& job, Form form = Form::kReducedPanels);

/// The columns that `wanted` marks, of the reduced form of a matrix that `eliminate` left.
Matrix reduced_columns(const Matrix& echelon, const Pivots& pivots, const std::vector<Word>& wanted,
                       Job& job);

/// What `eliminate` needs beside its matrix.
double elimination_bytes(double rows, double cols);

}  // namespace xorboard::gf2
