#pragma once

#include <cstdint>

#include "base/bits.hpp"
#include "base/memory.hpp"

namespace xorboard {

/// A rectangle of bits in reading order, with no gap between rows, so that a thin one is as small
/// as a square one. It takes no memory until its bits differ.
class BitGrid {
 public:
  BitGrid() = default;
  BitGrid(std::uint64_t rows, std::uint64_t cols, bool fill = false)
      : rows_(rows), cols_(cols), fill_(fill) {}

  [[nodiscard]] std::uint64_t rows() const { return rows_; }
  [[nodiscard]] std::uint64_t cols() const { return cols_; }

  /// Whether the bits are stored. If not, each is `fill()`.
  [[nodiscard]] bool drawn() const { return !words_.empty(); }
  [[nodiscard]] bool fill() const { return fill_; }
  [[nodiscard]] double bytes() const { return static_cast<double>(words_.size()) * sizeof(Word); }

  /// An index is row × cols + column.
  [[nodiscard]] bool get(std::uint64_t index) const {
    return drawn() ? get_bit(words_.data(), index) : fill_;
  }
  /// From 1 to 64 bits.
  [[nodiscard]] Word get(std::uint64_t first, unsigned count) const {
    if (drawn()) return get_bits(words_.data(), first, count);
    return fill_ ? low_bits(count) : 0;
  }
  void set(std::uint64_t index, bool value) { put(index, 1, value ? 1 : 0); }
  void put(std::uint64_t first, unsigned count, Word bits) {
    if (drawn() || (bits & low_bits(count)) != get(first, count)) {
      put_bits(draw(), first, count, bits);
    }
  }

  /// Fills `words_for(cols())` words, with zeros past the last column.
  void read_row(std::uint64_t row, Word* out) const;
  void write_row(std::uint64_t row, const Word* in) {
    copy_bits(draw(), row * cols_, in, 0, cols_);
  }

  /// The stored bits, or null. Those past the last cell are zero.
  [[nodiscard]] const Word* words() const { return words_.data(); }
  [[nodiscard]] std::size_t word_count() const { return words_.size(); }
  /// Stores the bits if they are not yet, and gives them for writing. Throws LimitError if they
  /// cannot be allocated.
  Word* draw() {
    if (!drawn()) allocate();
    return words_.data();
  }

  /// Whether every bit is `value`.
  [[nodiscard]] bool all(bool value) const;
  [[nodiscard]] BitGrid transposed() const;
  bool operator==(const BitGrid& other) const;

  /// Cell by cell, with a grid of the same size.
  BitGrid& operator^=(const BitGrid& other);
  BitGrid& operator|=(const BitGrid& other);
  void invert();

 private:
  void allocate();

  std::uint64_t rows_ = 0;
  std::uint64_t cols_ = 0;
  bool fill_ = false;
  Buffer<Word> words_;
};

}  // namespace xorboard
