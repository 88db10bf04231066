#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace xorboard {

/// A whole number from 0 up, of any width: a Grundy value, a nimber or a number of moves. One that
/// fits a word allocates nothing.
class Natural {
 public:
  Natural(std::uint64_t value = 0) : low_(value) {}
  /// From its digits in base 2^64, lowest first.
  static Natural from_words(std::vector<std::uint64_t> words);

  /// Its digits in base 2^64, lowest first. The last is not 0, so 0 has none.
  [[nodiscard]] std::span<const std::uint64_t> words() const {
    if (!wide_.empty()) return wide_;
    return {&low_, low_ == 0 ? 0U : 1U};
  }
  /// The number of its binary digits.
  [[nodiscard]] std::uint64_t bit_width() const;

  /// The nim sum.
  Natural& operator^=(const Natural& other);
  friend Natural operator^(Natural a, const Natural& b) {
    a ^= b;
    return a;
  }
  friend bool operator==(const Natural& a, const Natural& b) {
    // Spelt out, since GCC 16 warns of a null pointer in comparing a vector with an empty one.
    return a.low_ == b.low_ && a.wide_.size() == b.wide_.size() &&
           (b.wide_.empty() || a.wide_ == b.wide_);
  }
  friend std::strong_ordering operator<=>(const Natural& a, const Natural& b);

 private:
  std::uint64_t low_ = 0;            // 0 while wide_ is in use
  std::vector<std::uint64_t> wide_;  // empty, or two words or more
};

/// Time: digits². Give a number of millions of digits to a big-number library, by its `words`.
[[nodiscard]] std::string to_string(const Natural& number);

}  // namespace xorboard
