#include "base/bits.hpp"

#include <algorithm>
#include <array>

namespace xorboard {

namespace {

/// Replaces `count` bits of `to` with `combine(theirs, those of from)`.
template <class Combine>
void combine_bits(Word* to, std::uint64_t to_first, const Word* from, std::uint64_t from_first,
                  std::uint64_t count, Combine combine) {
  const auto take_few = [&](unsigned few) {
    if (few == 0) return;
    put_bits(to, to_first, few,
             combine(get_bits(to, to_first, few), get_bits(from, from_first, few)));
    to_first += few;
    from_first += few;
    count -= few;
  };
  take_few(std::min(count, (64 - to_first % 64) % 64));
  const std::size_t whole = count / 64;
  if (whole > 0) {
    Word* out = to + to_first / 64;
    const Word* in = from + from_first / 64;
    const unsigned shift = from_first % 64;
    if (shift == 0) {
      for (std::size_t i = 0; i < whole; ++i) out[i] = combine(out[i], in[i]);
    } else {
      for (std::size_t i = 0; i < whole; ++i) {
        out[i] = combine(out[i], in[i] >> shift | in[i + 1] << (64 - shift));
      }
    }
    to_first += std::uint64_t{whole} * 64;
    from_first += std::uint64_t{whole} * 64;
  }
  take_few(count % 64);
}

}  // namespace

void copy_bits(Word* to, std::uint64_t to_first, const Word* from, std::uint64_t from_first,
               std::uint64_t count) {
  combine_bits(to, to_first, from, from_first, count, [](Word, Word given) { return given; });
}

void xor_bits(Word* to, std::uint64_t to_first, const Word* from, std::uint64_t from_first,
              std::uint64_t count) {
  combine_bits(to, to_first, from, from_first, count, [](Word a, Word b) { return a ^ b; });
}

void transpose_block(Word* block) {
  Word mask = low_bits(32);
#pragma GCC unroll 6
  for (unsigned half = 32; half > 0; half /= 2) {
    for (unsigned base = 0; base < 64; base += 2 * half) {
      for (unsigned i = base; i < base + half; ++i) {
        const Word swapped = ((block[i] >> half) ^ block[i + half]) & mask;
        block[i] ^= swapped << half;
        block[i + half] ^= swapped;
      }
    }
    mask ^= mask << (half / 2);
  }
}

void transpose_bits(Word* to, std::uint64_t to_stride, const Word* from, std::uint64_t from_stride,
                    std::uint64_t rows, std::uint64_t cols) {
  for (std::uint64_t top = 0; top < rows; top += 64) {
    const unsigned height = std::min<std::uint64_t>(64, rows - top);
    for (std::uint64_t left = 0; left < cols; left += 64) {
      const unsigned width = std::min<std::uint64_t>(64, cols - left);
      std::array<Word, 64> block{};
      for (unsigned i = 0; i < height; ++i) {
        block[i] = get_bits(from, (top + i) * from_stride + left, width);
      }
      transpose_block(block.data());
      for (unsigned j = 0; j < width; ++j) {
        put_bits(to, (left + j) * to_stride + top, height, block[j]);
      }
    }
  }
}

}  // namespace xorboard
