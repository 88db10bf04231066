// Matrices of polynomials in one variable t, modulo a prime up to 7.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "base/memory.hpp"
#include "kernels/packed_polys.hpp"
#include "kernels/word_matrices.hpp"

namespace xorboard {

struct Entry {
  std::size_t row = 0;
  std::size_t col = 0;
};

/// Every entry has the powers below `length()`. A row holds the lowest word of each of its entries,
/// then the next of each, so that whatever is done to all of them is one loop.
class PolyRows {
 public:
  PolyRows() = default;
  /// All 0.
  PolyRows(unsigned prime, std::size_t rows, std::size_t cols, std::uint64_t length);

  static PolyRows identity(unsigned prime, std::size_t size);
  /// A column of the powers t^e.
  static PolyRows monomials(unsigned prime, std::span<const std::uint64_t> exponents);
  /// One entry: 1 + t + … + t^(`count` − 1).
  static PolyRows ones(unsigned prime, std::uint64_t count);

  [[nodiscard]] unsigned prime() const { return prime_; }
  [[nodiscard]] std::size_t rows() const { return rows_; }
  [[nodiscard]] std::size_t cols() const { return cols_; }
  [[nodiscard]] std::uint64_t length() const { return length_; }
  /// The bits of a coefficient, and the words of an entry.
  [[nodiscard]] unsigned width() const { return kernels::coefficient_bits(prime_); }
  [[nodiscard]] std::size_t depth() const { return depth_; }

  /// Whoever writes here leaves the powers from `length()` on at 0, or calls `cut_to`.
  [[nodiscard]] Word* row(std::size_t i) { return words_.data() + i * depth_ * cols_; }
  [[nodiscard]] const Word* row(std::size_t i) const { return words_.data() + i * depth_ * cols_; }
  [[nodiscard]] kernels::MatrixOut view() {
    return {row(0), rows_, cols_, depth_, cols_, depth_ * cols_};
  }
  [[nodiscard]] kernels::MatrixIn view() const {
    return {row(0), rows_, cols_, depth_, cols_, depth_ * cols_};
  }

  /// 0 from `length()` on.
  [[nodiscard]] unsigned get(Entry entry, std::uint64_t power) const {
    if (power >= length_) return 0;
    const std::uint64_t bit = power * width();
    return row(entry.row)[bit / 64 * cols_ + entry.col] >> bit % 64 & low_bits(width());
  }
  void set(Entry entry, std::uint64_t power, unsigned value) {
    const std::uint64_t bit = power * width();
    put_bits(&row(entry.row)[bit / 64 * cols_ + entry.col], bit % 64, width(), value);
  }

  /// One more than the highest power in a row, or 0.
  [[nodiscard]] std::uint64_t row_length(std::size_t i) const;
  /// The same for each column.
  [[nodiscard]] std::vector<std::uint64_t> col_lengths() const;
  [[nodiscard]] bool is_zero() const;

  /// Adds `factor` × t^`shift` times a row of another matrix with as many columns. Powers below 0,
  /// or past the length, are dropped.
  void add_row(std::size_t to, const PolyRows& other, std::size_t from, std::int64_t shift = 0,
               unsigned factor = 1);
  /// The same for each row.
  void add(const PolyRows& other, std::int64_t shift = 0, unsigned factor = 1);
  /// Drops the powers from `length` on, which is at most the present length.
  void cut_to(std::uint64_t length);
  /// Shortens the length to that of the longest entry.
  void trim();

  /// The `count` powers from `first` on, divided by t^`first`.
  [[nodiscard]] PolyRows slice(std::int64_t first, std::uint64_t count) const;
  /// Each entry is the one of this matrix that `source(row, col)` names, or 0 if that is outside.
  template <class Source>
  [[nodiscard]] PolyRows arranged(std::size_t rows, std::size_t cols, Source source) const {
    PolyRows result(prime_, rows, cols, length_);
    for (std::size_t i = 0; i < rows; ++i) {
      for (std::size_t j = 0; j < cols; ++j) result.copy_entry({i, j}, *this, source(i, j));
    }
    return result;
  }
  [[nodiscard]] PolyRows transposed() const;
  /// The same entries in reading order, in rows of `cols`.
  [[nodiscard]] PolyRows reshaped(std::size_t cols) const;
  [[nodiscard]] PolyRows rows_at(std::span<const std::size_t> rows) const;
  /// A column that is past the last gives zeros.
  [[nodiscard]] PolyRows cols_at(std::span<const std::size_t> cols) const;
  [[nodiscard]] PolyRows row_range(std::size_t first, std::size_t count) const;
  [[nodiscard]] PolyRows col_range(std::size_t first, std::size_t count) const;

  /// Whether the entries are the same, whatever the lengths.
  bool operator==(const PolyRows& other) const;

 private:
  [[nodiscard]] std::uint64_t length_with(std::size_t word, Word highest) const;
  void copy_entry(Entry to, const PolyRows& other, Entry from);
  void clear_past_length(std::size_t i);

  unsigned prime_ = 2;
  std::size_t rows_ = 0;
  std::size_t cols_ = 0;
  std::uint64_t length_ = 0;
  std::size_t depth_ = 0;
  Buffer<Word> words_;
};

/// The rows of some matrices with as many columns, one below another. There is at least one.
[[nodiscard]] PolyRows stacked(std::span<const PolyRows> blocks);
[[nodiscard]] PolyRows stacked(const PolyRows& top, const PolyRows& bottom);

/// a + b, trimmed.
[[nodiscard]] PolyRows sum(const PolyRows& a, const PolyRows& b);

}  // namespace xorboard
