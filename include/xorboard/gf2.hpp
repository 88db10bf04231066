// Dense linear algebra over GF(2). Shapes that don't match throw InputError.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "xorboard/options.hpp"

namespace xorboard::gf2 {

class Matrix {
 public:
  /// All zero; either side may be 0. Throws LimitError if it cannot be allocated.
  Matrix(std::size_t rows, std::size_t cols);
  Matrix() = default;
  Matrix(const Matrix& other);
  Matrix(Matrix&& other) noexcept;
  Matrix& operator=(Matrix other) noexcept;
  ~Matrix();

  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t cols() const { return cols_; }

  /// Column j is bit j % 64 of word j / 64. Bits past the last column are ignored.
  /// These four throw InputError for a place outside the matrix.
  [[nodiscard]] std::span<std::uint64_t> row(std::size_t i);
  [[nodiscard]] std::span<const std::uint64_t> row(std::size_t i) const;
  [[nodiscard]] bool get(std::size_t i, std::size_t j) const;
  void set(std::size_t i, std::size_t j, bool value);

  bool operator==(const Matrix& other) const;

 private:
  friend struct MatrixLayout;

  std::size_t rows_ = 0;
  std::size_t cols_ = 0;
  std::size_t stride_ = 0;  // in words
  std::uint64_t* words_ = nullptr;
};

/// Time: rows × cols × rank. Move `a` in to save a copy.
[[nodiscard]] std::size_t rank(Matrix a, const Options& options = {});

[[nodiscard]] Matrix multiply(const Matrix& a, const Matrix& b, const Options& options = {});

/// Its rows are a basis of {x : a x = 0}.
[[nodiscard]] Matrix kernel(Matrix a, const Options& options = {});

/// Some x with a x = b, if there is one.
[[nodiscard]] std::optional<Matrix> solve(Matrix a, Matrix b, const Options& options = {});

struct Echelon {
  Matrix rows;                      ///< reduced, and without those that are zero
  std::vector<std::size_t> pivots;  ///< the column at which each row starts
};

/// The reduced row echelon form. Time: as `rank`, and rank² for each column that is no pivot.
[[nodiscard]] Echelon echelon(Matrix a, const Options& options = {});

[[nodiscard]] Matrix transpose(const Matrix& a, const Options& options = {});

/// Nothing for a singular matrix. Throws InputError unless it is square.
[[nodiscard]] std::optional<Matrix> inverse(Matrix a, const Options& options = {});

}  // namespace xorboard::gf2
