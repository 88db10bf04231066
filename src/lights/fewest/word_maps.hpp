// Linear algebra modulo 2 on vectors of one word.
#pragma once

#include <array>
#include <bit>
#include <span>
#include <vector>

#include "base/bits.hpp"

namespace xorboard::lights {

/// Independent words, each with a tag that is summed along with it.
class WordBasis {
 public:
  struct Row {
    Word word = 0;
    Word tag = 0;
  };

  [[nodiscard]] Row reduced(Row row) const {
    for (const Row& known : rows_) {
      if ((row.word ^ known.word) < row.word) row = {row.word ^ known.word, row.tag ^ known.tag};
    }
    return row;
  }

  /// Returns what the earlier rows leave of it, which is kept unless its word is 0.
  Row insert(Row row) {
    row = reduced(row);
    if (row.word != 0) rows_.push_back(row);
    return row;
  }

 private:
  std::vector<Row> rows_;
};

/// Takes a word to `offset` plus the images of its bits.
class WordMap {
 public:
  WordMap(Word offset, std::span<const Word> images)
      : offset_(offset), by_byte_(ceil_div(images.size(), 8)) {
    for (std::size_t bit = 0; bit < images.size(); ++bit) {
      auto& sums = by_byte_[bit / 8];
      const std::size_t half = std::size_t{1} << bit % 8;
      for (std::size_t i = 0; i < half; ++i) sums[half + i] = sums[i] ^ images[bit];
    }
  }

  [[nodiscard]] Word offset() const { return offset_; }
  [[nodiscard]] Word linear(Word word) const {
    Word image = 0;
    for (const auto& sums : by_byte_) {
      image ^= sums[word % 256];
      word /= 256;
    }
    return image;
  }
  Word operator()(Word word) const { return offset_ ^ linear(word); }

 private:
  Word offset_;
  std::vector<std::array<Word, 256>> by_byte_;
};

}  // namespace xorboard::lights
