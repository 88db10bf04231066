// Strings of bits in 64-bit words, lowest bit first.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace xorboard {

using Word = std::uint64_t;

constexpr std::uint64_t ceil_div(std::uint64_t a, std::uint64_t b) { return a / b + (a % b != 0); }
constexpr std::uint64_t round_up(std::uint64_t a, std::uint64_t b) { return ceil_div(a, b) * b; }
constexpr std::uint64_t words_for(std::uint64_t bits) { return ceil_div(bits, 64); }

/// A word with its lowest `count` bits set; all of them from 64 on.
constexpr Word low_bits(std::uint64_t count) {
  return count >= 64 ? ~Word{0} : (Word{1} << count) - 1;
}

inline bool get_bit(const Word* words, std::uint64_t index) {
  return ((words[index / 64] >> (index % 64)) & 1) != 0;
}

inline void flip_bit(Word* words, std::uint64_t index) {
  words[index / 64] ^= Word{1} << (index % 64);
}

/// The `count` bits from `first` on, for a count from 1 to 64.
inline Word get_bits(const Word* words, std::uint64_t first, unsigned count) {
  const unsigned shift = first % 64;
  Word bits = words[first / 64] >> shift;
  if (shift + count > 64) bits |= words[first / 64 + 1] << (64 - shift);
  return bits & low_bits(count);
}

/// Replaces the `count` bits from `first` on with the lowest of `bits`, for a count from 1 to 64.
inline void put_bits(Word* words, std::uint64_t first, unsigned count, Word bits) {
  const unsigned shift = first % 64;
  const Word mask = low_bits(count);
  Word* at = words + first / 64;
  bits &= mask;
  at[0] = (at[0] & ~(mask << shift)) | (bits << shift);
  if (shift + count > 64) at[1] = (at[1] & ~(mask >> (64 - shift))) | (bits >> (64 - shift));
}

/// Copies `count` bits between strings that do not overlap.
void copy_bits(Word* to, std::uint64_t to_first, const Word* from, std::uint64_t from_first,
               std::uint64_t count);

/// XORs `count` bits into a string that they do not overlap.
void xor_bits(Word* to, std::uint64_t to_first, const Word* from, std::uint64_t from_first,
              std::uint64_t count);

/// Transposes a 64×64 block in place: bit j of word i becomes bit i of word j.
void transpose_block(Word* block);

/// Transposes `rows` × `cols` bits. The strides, from one row to the next, are in bits.
void transpose_bits(Word* to, std::uint64_t to_stride, const Word* from, std::uint64_t from_stride,
                    std::uint64_t rows, std::uint64_t cols);

/// Calls `visit` with the index of each set bit, lowest first.
template <class Visit>
void for_each_bit(Word word, Visit&& visit) {
  for (; word != 0; word &= word - 1) visit(static_cast<unsigned>(std::countr_zero(word)));
}

}  // namespace xorboard
