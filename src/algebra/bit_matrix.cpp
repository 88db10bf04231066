#include "algebra/bit_matrix.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/memory.hpp"
#include "kernels/bit_strings.hpp"
#include "xorboard/error.hpp"

namespace xorboard::gf2 {
namespace {

/// Long rows start on cache lines, an odd number of them apart, so that a column of words spreads
/// over all the sets of a cache.
std::size_t stride_for(std::size_t cols) {
  const std::size_t words = words_for(cols);
  if (words <= 4) return words;
  const std::size_t lines = ceil_div(words, 8);
  return 8 * (lines < 8 ? lines : lines | 1);
}

void check_index(std::size_t index, std::size_t count, const char* what) {
  if (index < count) return;
  throw InputError(fmt::format("index {} is outside a matrix of {} {}", index, count, what));
}

}  // namespace

Matrix::Matrix(std::size_t rows, std::size_t cols)
    : rows_(rows), cols_(cols), stride_(stride_for(cols)) {
  if (stride_ > 0) words_ = static_cast<Word*>(allocate_zeroed(rows, stride_ * sizeof(Word)));
}

Matrix::Matrix(const Matrix& other) : Matrix(other.rows_, other.cols_) {
  std::copy_n(other.words_, rows_ * stride_, words_);
}

Matrix::Matrix(Matrix&& other) noexcept
    : rows_(std::exchange(other.rows_, 0)),
      cols_(std::exchange(other.cols_, 0)),
      stride_(std::exchange(other.stride_, 0)),
      words_(std::exchange(other.words_, nullptr)) {}

Matrix& Matrix::operator=(Matrix other) noexcept {
  std::swap(rows_, other.rows_);
  std::swap(cols_, other.cols_);
  std::swap(stride_, other.stride_);
  std::swap(words_, other.words_);
  return *this;
}

Matrix::~Matrix() { deallocate(words_, rows_ * stride_ * sizeof(Word)); }

std::span<std::uint64_t> Matrix::row(std::size_t i) {
  check_index(i, rows_, "rows");
  return {view(*this).row(i), view(*this).words};
}

std::span<const std::uint64_t> Matrix::row(std::size_t i) const {
  check_index(i, rows_, "rows");
  return {view(*this).row(i), view(*this).words};
}

bool Matrix::get(std::size_t i, std::size_t j) const {
  check_index(j, cols_, "columns");
  return get_bit(row(i).data(), j);
}

void Matrix::set(std::size_t i, std::size_t j, bool value) {
  if (get(i, j) != value) flip_bit(row(i).data(), j);
}

bool Matrix::operator==(const Matrix& other) const {
  if (rows_ != other.rows_ || cols_ != other.cols_) return false;
  for (std::size_t i = 0; i < rows_ && cols_ > 0; ++i) {
    const Word* mine = row(i).data();
    const Word* theirs = other.row(i).data();
    const std::size_t last = (cols_ - 1) / 64;
    if (!std::equal(mine, mine + last, theirs)) return false;
    if (((mine[last] ^ theirs[last]) & low_bits(cols_ - 64 * last)) != 0) return false;
  }
  return true;
}

double matrix_bytes(double rows, double cols) { return rows * (cols / 8 + (cols > 256 ? 128 : 8)); }

void clear_padding(Matrix& matrix) {
  if (matrix.cols() % 64 == 0) return;
  const BitView all = view(matrix);
  for (std::size_t i = 0; i < all.rows; ++i) {
    all.row(i)[all.words - 1] &= low_bits(matrix.cols() % 64);
  }
}

void copy_rows(BitView to, BitView from) {
  if (from.words == from.stride && to.stride == from.stride) {
    std::copy_n(from.data, from.rows * from.words, to.data);
    return;
  }
  for (std::size_t i = 0; i < from.rows; ++i) std::copy_n(from.row(i), from.words, to.row(i));
}

void clear(BitView rows) {
  if (rows.words == rows.stride) rows = {rows.data, 1, rows.rows * rows.words, 0};
  for (std::size_t i = 0; i < rows.rows; ++i) std::fill_n(rows.row(i), rows.words, 0);
}

Matrix gather_columns(BitView from, const Word* mask) {
  Matrix result(from.rows, kernels::count_ones(mask, from.words));
  kernels::gather_columns(view(result), from, mask);
  return result;
}

std::vector<Word> complement(std::vector<Word> mask, std::size_t cols) {
  mask.resize(words_for(cols));
  for (std::size_t i = 0; i < mask.size(); ++i) mask[i] = ~mask[i] & low_bits(cols - 64 * i);
  return mask;
}

Matrix transpose(const Matrix& a, const Options& options) {
  require_memory(matrix_bytes(a.rows(), a.cols()) + matrix_bytes(a.cols(), a.rows()),
                 options.memory_limit, "the transpose");
  Matrix result(a.cols(), a.rows());
  transpose_bits(view(result).data, std::uint64_t{64} * view(result).stride, view(a).data,
                 std::uint64_t{64} * view(a).stride, a.rows(), a.cols());
  return result;
}

}  // namespace xorboard::gf2
