// Ordinary arithmetic on naturals, and their bits.
#pragma once

#include <cstdint>
#include <vector>

#include "base/bits.hpp"
#include "xorboard/natural.hpp"

namespace xorboard {

__extension__ using DoubleWord = unsigned __int128;

/// The lowest 64 bits.
inline Word low_word(const Natural& number) {
  const auto words = number.words();
  return words.empty() ? 0 : words[0];
}

inline bool has_bit(const Natural& number, std::uint64_t bit) {
  const auto words = number.words();
  return bit / 64 < words.size() && get_bit(words.data(), bit);
}

Natural natural_of(DoubleWord number);
Natural power_of_two(std::uint64_t exponent);
/// The `count` bits from `first` on.
Natural bits_of(const Natural& number, std::uint64_t first, std::uint64_t count);
Natural operator<<(const Natural& number, std::uint64_t shift);
Natural operator+(const Natural& a, const Natural& b);
inline Natural& operator+=(Natural& a, const Natural& b) { return a = a + b; }
/// For an `a` that is no smaller.
Natural operator-(const Natural& a, const Natural& b);
Natural operator*(const Natural& a, const Natural& b);
Natural power(const Natural& base, std::uint64_t exponent);
/// `modulus` is not 0. Time: the number's bits × the modulus's words.
Natural operator%(const Natural& number, const Natural& modulus);
/// Divides in place, and gives the remainder.
Word divide_words(std::vector<Word>& words, Word divisor);
Natural binomial(std::uint64_t n, std::uint64_t k);

/// An XOR of many numbers, in which each costs only its own width.
class NimSum {
 public:
  void add(Word word) { words_[0] ^= word; }
  void add(const Natural& number);
  /// Adds `word` × 2^shift.
  void add_shifted(Word word, std::uint64_t shift) {
    if (word == 0) return;
    if (words_.size() < shift / 64 + 2) words_.resize(shift / 64 + 2);
    words_[shift / 64] ^= word << (shift % 64);
    words_[shift / 64 + 1] ^= word >> 1 >> (63 - shift % 64);
  }
  /// Flips `count` bits from `first` on where `pattern`, repeated from there, has a 1.
  void add_pattern(std::uint64_t first, std::uint64_t count, Word pattern = ~Word{0});

  [[nodiscard]] Natural take() && { return Natural::from_words(std::move(words_)); }

 private:
  std::vector<Word> words_ = {0};
};

}  // namespace xorboard
