#include "algebra/pade/row_products.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "kernels/additive_fft.hpp"

namespace xorboard {
namespace {

/// Work is counted in products of two words. So many take some tens of microseconds, from which it
/// pays to share them.
constexpr double kSharedFromProducts = 40'000;
/// A transform's cost for each value and level, and a reduction's for each value, in those units:
/// estimates, which agree with a profile of the knight's count at side 10^6 on Zen 3.
constexpr double kLevelWeight = 0.8;
constexpr double kReductionWeight = 2;
/// A task of a product of spectra takes so many points.
constexpr std::size_t kPointsInTask = 64;

/// The spectra of a matrix's entries, inside a larger space.
kernels::MatrixOut spectra_layout(std::size_t rows, std::size_t cols, unsigned order) {
  const std::size_t points = std::size_t{1} << order;
  const std::size_t pitch = kernels::spectra_pitch(cols);
  // Rows that lay a power of 2 apart would compete for the same sets of the cache.
  constexpr std::size_t kStagger = 40;
  return {nullptr, rows,  cols,
          points,  pitch, static_cast<std::size_t>(round_up(points * pitch, 8)) + kStagger};
}

/// Adds to `to` the product of one column of `a` with that row of `b`, a term of `a` at a time.
void add_by_terms(PolyRows& to, const PolyRows& a, const PolyRows& b, std::size_t inner,
                  std::uint64_t length, std::int64_t shift, Job& job) {
  constexpr std::uint64_t kTermsBetweenPolls = 256;
  for (std::uint64_t power = 0; power < length; ++power) {
    if (power % kTermsBetweenPolls == kTermsBetweenPolls - 1) job.poll();
    for (std::size_t row = 0; row < a.rows(); ++row) {
      to.add_row(row, b, inner, shift + static_cast<std::int64_t>(power),
                 a.get({row, inner}, power));
    }
  }
}

}  // namespace

void RowMultiplier::multiply_by_spectra(kernels::MatrixOut to, kernels::MatrixIn a,
                                        kernels::MatrixIn b, std::size_t first, unsigned order,
                                        bool share) {
  kernels::MatrixOut left = spectra_layout(a.rows, a.cols, order);
  kernels::MatrixOut right = spectra_layout(b.rows, b.cols, order);
  kernels::MatrixOut result = spectra_layout(to.rows, to.cols, order);
  const std::uint64_t words = std::uint64_t{left.rows} * left.stride +
                              std::uint64_t{right.rows} * right.stride +
                              std::uint64_t{result.rows} * result.stride;
  if (words > space_.size()) {
    const double more = static_cast<double>(words - space_.size()) * sizeof(Word);
    if (!job_.has_room(more) && (to.rows > 1 || to.cols > 1))
      return multiply_by_halves(to, a, b, first, order, share);
    memory_.add(more, "a product of polynomials");
    space_ = {};
    space_ = Buffer<Word>(words);
  }
  left.words = space_.data();
  right.words = left.at(left.rows, 0);
  result.words = right.at(right.rows, 0);
  const auto for_each = [&](std::size_t count, const auto& task) {
    job_.parallel_for(
        count, [&](std::size_t i, unsigned) { task(i); }, share);
  };
  for_each(a.rows + b.rows, [&](std::size_t i) {
    if (i < a.rows) return kernels::to_spectra(left.at(i, 0), order, a.row_range(i, 1));
    kernels::to_spectra(right.at(i - a.rows, 0), order, b.row_range(i - a.rows, 1));
  });
  for_each(ceil_div(result.depth, kPointsInTask), [&](std::size_t i) {
    kernels::multiply_spectra(result, left, right, i * kPointsInTask,
                              std::min(result.depth, (i + 1) * kPointsInTask));
  });
  for_each(to.rows, [&](std::size_t row) {
    kernels::from_spectra(to.row_range(row, 1), first, result.at(row, 0), order);
  });
}

/// This transforms one factor twice, and holds less at a time.
void RowMultiplier::multiply_by_halves(kernels::MatrixOut to, kernels::MatrixIn a,
                                       kernels::MatrixIn b, std::size_t first, unsigned order,
                                       bool share) {
  const std::size_t side = std::max(to.rows, to.cols);
  for (const auto& [from, count] : {std::pair(side - side / 2, side / 2), {0, side - side / 2}}) {
    if (side == to.rows) {
      multiply_by_spectra(to.row_range(from, count), a.row_range(from, count), b, first, order,
                          share);
    } else {
      multiply_by_spectra(to.col_range(from, count), a, b.col_range(from, count), first, order,
                          share);
    }
  }
}

/// Modulo 2, the words of a × b from `first` on, which lie within the product.
void RowMultiplier::multiply_words(kernels::MatrixOut to, kernels::MatrixIn a, kernels::MatrixIn b,
                                   std::size_t first) {
  // Words of a factor that are too high or too low cannot reach these.
  a.depth = std::min(a.depth, first + to.depth);
  b.depth = std::min(b.depth, first + to.depth);
  const std::size_t skipped = first - std::min(first, a.depth);
  b.words += skipped * b.pitch;
  b.depth -= skipped;
  first -= skipped;

  const double each = static_cast<double>(a.rows) * a.cols * b.cols;
  const double plain = each * std::min(a.depth, b.depth) *
                       std::min(std::max(a.depth, b.depth), to.depth + (first > 0 ? 1 : 0));
  const unsigned order = std::bit_width(2 * (a.depth + b.depth) - 1);
  const double entries = a.rows * a.cols + b.rows * b.cols + to.rows * to.cols;
  const double transformed =
      std::ldexp(each + kReductionWeight * to.rows * to.cols + kLevelWeight * order * entries,
                 static_cast<int>(order));
  const bool share = std::min(plain, transformed) >= kSharedFromProducts;
  if (transformed < plain) return multiply_by_spectra(to, a, b, first, order, share);
  if (!share) return kernels::multiply_word_matrices(to, a, b, first);
  job_.parallel_for(to.rows, [&](std::size_t row, unsigned) {
    kernels::multiply_word_matrices(to.row_range(row, 1), a.row_range(row, 1), b, first);
  });
}

PolyRows RowMultiplier::dense_product(const PolyRows& a, const PolyRows& b, std::uint64_t first,
                                      std::uint64_t count) {
  PolyRows result(2, a.rows(), b.cols(), first % 64 + count);
  multiply_words(result.view(), a.view(), b.view(), first / 64);
  if (first % 64 != 0) return result.slice(static_cast<std::int64_t>(first % 64), count);
  result.cut_to(count);
  return result;
}

// A row of an elimination that never is the pivot leaves a column of constants, and zeros in that
// column of every other row. Both are kept out of the costly part.
PolyRows RowMultiplier::middle(const PolyRows& a, const PolyRows& b, std::uint64_t first,
                               std::uint64_t count) {
  const unsigned prime = a.prime();
  if (a.length() == 0 || b.length() == 0 || first + 1 >= a.length() + b.length() || count == 0)
    return {prime, a.rows(), b.cols(), 0};
  count = std::min(count, a.length() + b.length() - 1 - first);
  const std::vector<std::uint64_t> lengths = a.col_lengths();
  std::vector<std::size_t> dense;
  std::vector<std::size_t> by_terms;
  dense.reserve(a.cols());
  for (std::size_t inner = 0; inner < a.cols(); ++inner) {
    if (lengths[inner] == 0 || b.row_length(inner) == 0) continue;
    (prime == 2 && lengths[inner] > 1 ? dense : by_terms).push_back(inner);
  }

  PolyRows result;
  if (dense.size() == a.cols()) {
    result = dense_product(a, b, first, count);
  } else if (dense.empty()) {
    result = PolyRows(prime, a.rows(), b.cols(), count);
  } else {
    const PolyRows right = b.rows_at(dense);
    const std::vector<std::uint64_t> right_lengths = right.col_lengths();
    std::vector<std::size_t> kept;
    std::vector<std::size_t> places(b.cols(), b.cols());
    for (std::size_t col = 0; col < b.cols(); ++col) {
      if (right_lengths[col] == 0) continue;
      places[col] = kept.size();
      kept.push_back(col);
    }
    result = dense_product(a.cols_at(dense), right.cols_at(kept), first, count)
                 .arranged(a.rows(), b.cols(), [&](std::size_t row, std::size_t col) {
                   return Entry{row, places[col]};
                 });
  }
  for (const std::size_t inner : by_terms)
    add_by_terms(result, a, b, inner, lengths[inner], -static_cast<std::int64_t>(first), job_);
  result.trim();
  return result;
}

}  // namespace xorboard
