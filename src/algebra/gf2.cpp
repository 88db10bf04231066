#include "xorboard/gf2.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "algebra/bit_echelon.hpp"
#include "algebra/bit_product.hpp"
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
  return transposed(columns);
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

}  // namespace xorboard::gf2
