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

/// Each panel of columns as an elimination found it, which decides all that it did to the rows.
using Panels = std::vector<Matrix>;

/// A triangle is the cheaper, and enough for a rank. The functions below need reduced panels.
enum class Form { kReducedPanels, kTriangle };

/// Brings `matrix` to an echelon form, with pivots among its first `cols` columns only. Row i has
/// pivot i, and the rows below the pivots are zero in those columns.
Pivots eliminate(Matrix& matrix, std::size_t cols, Job& job, Form form = Form::kReducedPanels,
                 Panels* kept = nullptr);

/// Does to more columns what that elimination did to its matrix.
void repeat_elimination(const Panels& panels, BitView columns, Job& job);

/// Turns `columns`, which stand beside the pivots' rows of `echelon`, into those of its reduced
/// form.
void substitute_back(BitView echelon, const Pivots& pivots, BitView columns, Job& job);

/// The columns that `wanted` marks, of the reduced form of a matrix that `eliminate` left.
Matrix reduced_columns(const Matrix& echelon, const Pivots& pivots, const std::vector<Word>& wanted,
                       Job& job);

/// What `eliminate` needs beside its matrix.
double elimination_bytes(double rows, double cols);

}  // namespace xorboard::gf2
