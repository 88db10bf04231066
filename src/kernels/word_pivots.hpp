#pragma once

#include <array>
#include <cstddef>

#include "kernels/bit_view.hpp"

namespace xorboard::kernels {

/// The reduced echelon form of a column of words.
struct WordPivots {
  Word columns = 0;  ///< those that hold a pivot
  unsigned count = 0;
  /// The first rows that span the rest, rising.
  std::array<std::size_t, 64> rows;
  /// For each pivot, left to right: which of those rows add up to its reduced row.
  std::array<Word, 64> sums;
};

/// Looks at these `columns` of each row's first word.
WordPivots find_word_pivots(BitView rows, Word columns);

}  // namespace xorboard::kernels
