#include "base/bit_grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "xorboard/error.hpp"

namespace xorboard {

void BitGrid::allocate() {
  const double cells = static_cast<double>(rows_) * static_cast<double>(cols_);
  if (cells > 0x1p62) {
    throw LimitError(fmt::format("drawing a {}x{} board needs {} of memory", rows_, cols_,
                                 describe_bytes(cells / 8)));
  }
  words_ = Buffer<Word>(words_for(rows_ * cols_));
  if (fill_ && drawn()) invert();
}

void BitGrid::read_row(std::uint64_t row, Word* out) const {
  const std::size_t words = words_for(cols_);
  if (words == 0) return;
  if (drawn()) {
    out[words - 1] = 0;
    copy_bits(out, 0, words_.data(), row * cols_, cols_);
  } else {
    std::fill_n(out, words, fill_ ? ~Word{0} : 0);
    out[words - 1] &= low_bits(cols_ - std::uint64_t{64} * (words - 1));
  }
}

bool BitGrid::all(bool value) const {
  if (!drawn()) return fill_ == value || rows_ == 0 || cols_ == 0;
  const Word wanted = value ? ~Word{0} : 0;
  const std::size_t last = words_.size() - 1;
  return std::all_of(words_.begin(), words_.end() - 1, [&](Word word) { return word == wanted; }) &&
         words_[last] == (wanted & low_bits(rows_ * cols_ - std::uint64_t{64} * last));
}

BitGrid BitGrid::transposed() const {
  if (!drawn()) return {cols_, rows_, fill_};
  BitGrid result(cols_, rows_);
  if (rows_ == 1 || cols_ == 1) {
    result.words_ = words_;
  } else {
    transpose_bits(result.draw(), rows_, words_.data(), cols_, rows_, cols_);
  }
  return result;
}

bool BitGrid::operator==(const BitGrid& other) const {
  if (rows_ != other.rows_ || cols_ != other.cols_) return false;
  if (!drawn()) return other.all(fill_);
  if (!other.drawn()) return all(other.fill_);
  return std::equal(words_.begin(), words_.end(), other.words_.begin());
}

BitGrid& BitGrid::operator^=(const BitGrid& other) {
  if (other.drawn()) {
    Word* mine = draw();
    for (std::size_t i = 0; i < words_.size(); ++i) mine[i] ^= other.words_[i];
  } else if (other.fill_) {
    invert();
  }
  return *this;
}

BitGrid& BitGrid::operator|=(const BitGrid& other) {
  if (other.drawn()) {
    Word* mine = draw();
    for (std::size_t i = 0; i < words_.size(); ++i) mine[i] |= other.words_[i];
  } else if (other.fill_) {
    *this = other;
  }
  return *this;
}

void BitGrid::invert() {
  if (!drawn()) {
    fill_ = !fill_;
    return;
  }
  for (Word& word : words_) word = ~word;
  const std::size_t last = words_.size() - 1;
  words_[last] &= low_bits(rows_ * cols_ - std::uint64_t{64} * last);
}

}  // namespace xorboard
