#pragma once

#include "base/bits.hpp"
#include "base/memory.hpp"
#include "coins/positions/region.hpp"

namespace xorboard::coins {

/// The values of the coins in a box from the origin, in reading order; 0 until they are set.
class ValueTable {
 public:
  ValueTable() = default;
  ValueTable(Coin sides, std::uint64_t coins)
      : sides_(std::move(sides)), values_(coins), prefixes_(coins + 1) {}

  [[nodiscard]] std::size_t size() const { return values_.size(); }
  [[nodiscard]] std::span<const Word> values() const { return {values_.data(), values_.size()}; }
  /// The bits of the largest value so far. No XOR of values has more.
  [[nodiscard]] unsigned width() const { return std::bit_width(any_); }

  [[nodiscard]] std::size_t index(Place coin) const {
    std::uint64_t at = 0;
    for (std::size_t axis = 0; axis < coin.size(); ++axis) at = at * sides_[axis] + coin[axis];
    return at;
  }

  /// Sums are right for the coins up to the last one set, if coins are set in reading order.
  void set(std::size_t at, Word value) {
    values_[at] = value;
    prefixes_[at + 1] = prefixes_[at] ^ value;
    any_ |= value;
  }

  /// The XOR of the values with these indices.
  [[nodiscard]] Word sum(Range run) const {
    if (run.first == run.last) return values_[run.first];
    return prefixes_[run.first] ^ prefixes_[run.last + 1];
  }
  [[nodiscard]] Word sum(Block block) const { return sum_from(block, 0, 0); }
  [[nodiscard]] Word sum_boxes(Boxes boxes) const {
    Word total = 0;
    for (std::size_t i = 0; i < boxes.size(); i += sides_.size()) {
      total ^= sum_from(boxes.subspan(i, sides_.size()), 0, 0);
    }
    return total;
  }

 private:
  static Side side_of(Side side) { return side; }
  static Side side_of(const Range& range) { return {&range, 1}; }

  template <class Sides>
  [[nodiscard]] Word sum_from(Sides sides, std::size_t axis, std::uint64_t line) const {
    const std::uint64_t start = line * sides_[axis];
    Word total = 0;
    for (const Range range : side_of(sides[axis])) {
      if (axis + 1 == sides.size()) {
        total ^= sum(Range{start + range.first, start + range.last});
        continue;
      }
      for (std::uint64_t at = range.first; at <= range.last; ++at) {
        total ^= sum_from(sides, axis + 1, start + at);
      }
    }
    return total;
  }

  Coin sides_;
  Buffer<Word> values_;
  Buffer<Word> prefixes_;  // the XOR of the values before each index
  Word any_ = 0;           // the OR of the values
};

}  // namespace xorboard::coins
