// Sparse matrices over GF(2), answered by the chase that serves graphs.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "xorboard/gf2.hpp"

namespace xorboard::gf2 {

/// Row i has its 1s in the columns from `columns[starts[i]]` to before `columns[starts[i + 1]]`.
/// The functions below throw InputError for an index that is out of range.
struct SparseView {
  std::size_t cols = 0;
  std::span<const std::int64_t> starts;
  std::span<const std::int64_t> columns;
};

[[nodiscard]] std::size_t sparse_rank(const SparseView& a, const Options& options);
[[nodiscard]] Matrix sparse_kernel(const SparseView& a, const Options& options);
/// Takes a chase for each column of `b`.
[[nodiscard]] std::optional<Matrix> sparse_solve(const SparseView& a, const Matrix& b,
                                                 const Options& options);
[[nodiscard]] Matrix sparse_product(const SparseView& a, const Matrix& b, const Options& options);
/// With a bit for each entry.
[[nodiscard]] Matrix packed(const SparseView& a, const Options& options);

}  // namespace xorboard::gf2
