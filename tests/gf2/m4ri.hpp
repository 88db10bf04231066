// M4RI's matrices, for the tests and the benchmarks.
#pragma once

#include <m4ri/m4ri.h>

#include <memory>
#include <xorboard/gf2.hpp>

namespace xorboard::test {

using M4ri = std::unique_ptr<mzd_t, decltype(&mzd_free)>;

inline M4ri owned(mzd_t* matrix) { return {matrix, mzd_free}; }

inline M4ri to_m4ri(const gf2::Matrix& matrix) {
  M4ri copy = owned(mzd_init(matrix.rows(), matrix.cols()));
  for (std::size_t i = 0; i < matrix.rows(); ++i) {
    word* row = mzd_row(copy.get(), i);
    std::ranges::copy(matrix.row(i), row);
    row[copy->width - 1] &= copy->high_bitmask;
  }
  return copy;
}

}  // namespace xorboard::test
