#include "xorboard/gf2.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "algebra/bit_echelon.hpp"
#include "algebra/bit_product.hpp"
#include "base/memory.hpp"
#include "xorboard/error.hpp"

namespace xorboard::gf2 {
namespace {

double bytes_of(const Matrix& matrix) { return matrix_bytes(matrix.rows(), matrix.cols()); }

}  // namespace

std::size_t rank(Matrix a, const Options& options) {
  Job job(options);
  auto memory = job.reserve(bytes_of(a), "the matrix");
  // The left end of a wide matrix usually shows that its rows are independent.
  if (const std::size_t words = words_for(a.rows()) + 1; a.cols() / 256 > words) {
    memory.add(matrix_bytes(a.rows(), 64.0 * words), "the matrix");
    Matrix left(a.rows(), 64 * words);
    copy_rows(view(left), view(a).word_range(0, words));
    if (eliminate(left, left.cols(), job, Form::kTriangle).count == a.rows()) return a.rows();
  }
  return eliminate(a, a.cols(), job, Form::kTriangle).count;
}

Matrix multiply(const Matrix& a, const Matrix& b, const Options& options) {
  if (a.cols() != b.rows()) {
    throw InputError(fmt::format("cannot multiply {}x{} by {}x{}: {} columns, but {} rows",
                                 a.rows(), a.cols(), b.rows(), b.cols(), a.cols(), b.rows()));
  }
  Job job(options);
  const auto memory =
      job.reserve(bytes_of(a) + bytes_of(b) + matrix_bytes(a.rows(), b.cols()), "the product");
  Matrix product(a.rows(), b.cols());
  multiply_add(view(product), view(a), view(b), job);
  clear_padding(product);
  return product;
}

Matrix kernel(Matrix a, const Options& options) {
  Job job(options);
  auto memory = job.reserve(bytes_of(a), "the matrix");
  const Pivots pivots = eliminate(a, a.cols(), job);
  const std::size_t nullity = a.cols() - pivots.count;
  memory.add(matrix_bytes(pivots.count + a.cols(), nullity) + matrix_bytes(nullity, a.cols()),
             "the kernel");
  const std::vector<Word> free = complement(pivots.columns, a.cols());
  const Matrix reduced = reduced_columns(a, pivots, free, job);
  Matrix columns(a.cols(), nullity);
  for_each_column(pivots.columns, [&](std::size_t n, std::size_t column) {
    std::ranges::copy(reduced.row(n), columns.row(column).begin());
  });
  for_each_column(free, [&](std::size_t n, std::size_t column) { columns.set(column, n, true); });
  return transpose(columns, options);
}

std::optional<Matrix> solve(Matrix a, Matrix b, const Options& options) {
  if (a.rows() != b.rows()) {
    throw InputError(
        fmt::format("cannot solve a x = b: a has {} rows, but b has {}", a.rows(), b.rows()));
  }
  Job job(options);
  const auto memory = job.reserve(
      2 * (bytes_of(a) + bytes_of(b) + matrix_bytes(a.cols(), b.cols())), "solving the system");
  clear_padding(b);
  const std::size_t left = view(a).words;
  Matrix both(a.rows(), 64 * left + b.cols());
  copy_rows(view(both), view(a));
  copy_rows(view(both).words_from(left), view(b));
  const std::size_t unknowns = a.cols();
  a = Matrix();
  const Pivots pivots = eliminate(both, unknowns, job);
  for (std::size_t i = pivots.count; i < both.rows(); ++i) {
    const auto wanted = both.row(i).subspan(left);
    if (std::ranges::any_of(wanted, [](Word word) { return word != 0; })) return std::nullopt;
  }
  const Matrix reduced =
      reduced_columns(both, pivots, complement(std::vector(left, ~Word{0}), both.cols()), job);
  Matrix x(unknowns, b.cols());
  for_each_column(pivots.columns, [&](std::size_t n, std::size_t column) {
    std::ranges::copy(reduced.row(n), x.row(column).begin());
  });
  return x;
}

Echelon echelon(Matrix a, const Options& options) {
  Job job(options);
  auto memory = job.reserve(bytes_of(a), "the matrix");
  clear_padding(a);
  const Pivots pivots = eliminate(a, a.cols(), job);
  // A word of pivots alone is known beforehand, so only the other words are worked out.
  std::vector<Word> wanted = complement(pivots.columns, a.cols());
  std::vector<std::size_t> words;
  for (std::size_t word = 0; word < wanted.size(); ++word) {
    if (wanted[word] == 0) continue;
    wanted[word] = low_bits(a.cols() - 64 * word);
    words.push_back(word);
  }
  memory.add(matrix_bytes(pivots.count, 64.0 * words.size()) + 8.0 * pivots.count,
             "the echelon form");
  const Matrix reduced = reduced_columns(a, pivots, wanted, job);
  const std::size_t cols = a.cols();
  a = Matrix();
  Echelon form{Matrix(pivots.count, cols)};
  form.pivots.reserve(pivots.count);
  for_each_column(pivots.columns, [&](std::size_t n, std::size_t column) {
    Word* row = view(form.rows).row(n);
    flip_bit(row, column);
    const Word* known = view(reduced).row(n);
    for (const std::size_t word : words) row[word] = *known++;
    form.pivots.push_back(column);
  });
  return form;
}

std::optional<Matrix> inverse(Matrix a, const Options& options) {
  if (a.rows() != a.cols()) {
    throw InputError(
        fmt::format("only a square matrix has an inverse, and this is {}x{}", a.rows(), a.cols()));
  }
  require_memory(2 * bytes_of(a), options.memory_limit, "the inverse");
  Matrix identity(a.rows(), a.cols());
  for (std::size_t i = 0; i < a.rows(); ++i) identity.set(i, i, true);
  return solve(std::move(a), std::move(identity), options);
}

}  // namespace xorboard::gf2
