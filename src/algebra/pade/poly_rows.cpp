#include "algebra/pade/poly_rows.hpp"

#include <algorithm>
#include <bit>

namespace xorboard {

PolyRows::PolyRows(unsigned prime, std::size_t rows, std::size_t cols, std::uint64_t length)
    : prime_(prime),
      rows_(rows),
      cols_(cols),
      length_(length),
      depth_(words_for(length * width())),
      words_(words_for(length * width()) * rows * cols + kernels::kMatrixSlackWords) {}

PolyRows PolyRows::identity(unsigned prime, std::size_t size) {
  PolyRows result(prime, size, size, 1);
  for (std::size_t i = 0; i < size; ++i) result.set({i, i}, 0, 1);
  return result;
}

PolyRows PolyRows::monomials(unsigned prime, std::span<const std::uint64_t> exponents) {
  PolyRows result(prime, exponents.size(), 1,
                  exponents.empty() ? 0 : std::ranges::max(exponents) + 1);
  for (std::size_t i = 0; i < exponents.size(); ++i) result.set({i, 0}, exponents[i], 1);
  return result;
}

PolyRows PolyRows::ones(unsigned prime, std::uint64_t count) {
  PolyRows result(prime, 1, 1, count);
  std::fill_n(result.row(0), result.depth_, ~Word{0} / low_bits(result.width()));
  result.clear_past_length(0);
  return result;
}

std::uint64_t PolyRows::length_with(std::size_t word, Word highest) const {
  const std::uint64_t bits = std::uint64_t{64} * word + std::bit_width(highest);
  return prime_ == 2 ? bits : ceil_div(bits, 8);
}

std::uint64_t PolyRows::row_length(std::size_t i) const {
  for (std::size_t word = depth_; word-- > 0;) {
    Word any = 0;
    for (const Word bits : std::span(row(i) + word * cols_, cols_)) any |= bits;
    if (any != 0) return length_with(word, any);
  }
  return 0;
}

std::vector<std::uint64_t> PolyRows::col_lengths() const {
  std::vector<std::uint64_t> lengths(cols_);
  for (std::size_t col = 0; col < cols_; ++col) {
    for (std::size_t word = depth_; word-- > 0 && lengths[col] == 0;) {
      Word any = 0;
      for (std::size_t i = 0; i < rows_; ++i) any |= row(i)[word * cols_ + col];
      if (any != 0) lengths[col] = length_with(word, any);
    }
  }
  return lengths;
}

bool PolyRows::is_zero() const {
  return std::all_of(row(0), row(rows_), [](Word bits) { return bits == 0; });
}

void PolyRows::clear_past_length(std::size_t i) {
  const unsigned used = length_ * width() % 64;
  if (used == 0) return;
  for (Word& bits : std::span(row(i) + (depth_ - 1) * cols_, cols_)) bits &= low_bits(used);
}

void PolyRows::add_row(std::size_t to, const PolyRows& other, std::size_t from, std::int64_t shift,
                       unsigned factor) {
  if (factor == 0) return;
  const auto add_moved = [&](std::int64_t words, int bits) {
    const std::int64_t first = std::max<std::int64_t>(0, words);
    const std::int64_t end = std::min(static_cast<std::int64_t>(depth_),
                                      static_cast<std::int64_t>(other.depth_) + words);
    if (first >= end) return;
    kernels::add_packed(row(to) + first * cols_, other.row(from) + (first - words) * cols_,
                        (end - first) * cols_, bits, factor, prime_);
  };
  const std::int64_t moved = shift * width();
  const auto bits = static_cast<int>(moved & 63);
  add_moved(moved >> 6, bits);
  if (bits != 0) add_moved((moved >> 6) + 1, bits - 64);
  clear_past_length(to);
}

void PolyRows::add(const PolyRows& other, std::int64_t shift, unsigned factor) {
  for (std::size_t i = 0; i < rows_; ++i) add_row(i, other, i, shift, factor);
}

void PolyRows::cut_to(std::uint64_t length) {
  const std::size_t stride = depth_ * cols_;
  length_ = length;
  depth_ = words_for(length * width());
  for (std::size_t i = 0; i < rows_; ++i) {
    const Word* before = words_.data() + i * stride;
    if (before != row(i)) std::copy_n(before, depth_ * cols_, row(i));
    clear_past_length(i);
  }
}

void PolyRows::trim() {
  std::uint64_t longest = 0;
  for (std::size_t i = 0; i < rows_; ++i) longest = std::max(longest, row_length(i));
  cut_to(longest);
}

PolyRows PolyRows::slice(std::int64_t first, std::uint64_t count) const {
  PolyRows result(prime_, rows_, cols_, count);
  result.add(*this, -first);
  return result;
}

void PolyRows::copy_entry(Entry to, const PolyRows& other, Entry from) {
  if (from.row >= other.rows_ || from.col >= other.cols_) return;
  Word* target = row(to.row) + to.col;
  const Word* source = other.row(from.row) + from.col;
  for (std::size_t word = 0, depth = depth_, cols = cols_, others = other.cols_; word < depth;
       ++word) {
    target[word * cols] = source[word * others];
  }
}

PolyRows PolyRows::transposed() const {
  return arranged(cols_, rows_, [](std::size_t i, std::size_t j) { return Entry{j, i}; });
}

PolyRows PolyRows::reshaped(std::size_t cols) const {
  return arranged(rows_ * cols_ / cols, cols, [&](std::size_t i, std::size_t j) {
    return Entry{(i * cols + j) / cols_, (i * cols + j) % cols_};
  });
}

PolyRows PolyRows::rows_at(std::span<const std::size_t> rows) const {
  PolyRows result(prime_, rows.size(), cols_, length_);
  for (std::size_t i = 0; i < rows.size(); ++i)
    std::copy_n(row(rows[i]), depth_ * cols_, result.row(i));
  return result;
}

PolyRows PolyRows::cols_at(std::span<const std::size_t> cols) const {
  return arranged(rows_, cols.size(), [&](std::size_t i, std::size_t j) {
    return Entry{i, cols[j]};
  });
}

PolyRows PolyRows::row_range(std::size_t first, std::size_t count) const {
  PolyRows result(prime_, count, cols_, length_);
  std::copy(row(first), row(first + count), result.row(0));
  return result;
}

PolyRows PolyRows::col_range(std::size_t first, std::size_t count) const {
  return arranged(rows_, count, [&](std::size_t i, std::size_t j) { return Entry{i, first + j}; });
}

bool PolyRows::operator==(const PolyRows& other) const {
  if (rows_ != other.rows_ || cols_ != other.cols_) return false;
  PolyRows difference = slice(0, std::max(length_, other.length_));
  difference.add(other, 0, prime_ - 1);
  return difference.is_zero();
}

PolyRows stacked(std::span<const PolyRows> blocks) {
  std::size_t rows = 0;
  std::uint64_t length = 0;
  for (const PolyRows& block : blocks) {
    rows += block.rows();
    length = std::max(length, block.length());
  }
  PolyRows result(blocks[0].prime(), rows, blocks[0].cols(), length);
  rows = 0;
  for (const PolyRows& block : blocks) {
    for (std::size_t i = 0; i < block.rows(); ++i)
      std::copy(block.row(i), block.row(i + 1), result.row(rows++));
  }
  return result;
}

PolyRows stacked(const PolyRows& top, const PolyRows& bottom) {
  return stacked(std::array{top, bottom});
}

PolyRows sum(const PolyRows& a, const PolyRows& b) {
  PolyRows result = a.slice(0, std::max(a.length(), b.length()));
  result.add(b);
  result.trim();
  return result;
}

}  // namespace xorboard
