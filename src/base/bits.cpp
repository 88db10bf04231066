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

/// Transposes so many 64×64 blocks, which lie side by side.
template <unsigned kBlocks>
void transpose_blocks(Word* rows) {
  Word mask = low_bits(32);
#pragma GCC unroll 6
  for (unsigned half = 32; half > 0; half /= 2) {
    const unsigned apart = half * kBlocks;
    for (unsigned base = 0; base < 64 * kBlocks; base += 2 * apart) {
      for (unsigned i = base; i < base + apart; ++i) {
        const Word swapped = ((rows[i] >> half) ^ rows[i + apart]) & mask;
        rows[i] ^= swapped << half;
        rows[i + apart] ^= swapped;
      }
    }
    mask ^= mask << (half / 2);
  }
}

/// A tile of this side reads and writes whole cache lines.
constexpr std::uint64_t kTileBits = 512;

/// `transpose_bits` for a whole tile, where every row starts at a word. The strides are in words.
void transpose_tile(Word* to, std::size_t to_stride, const Word* from, std::size_t from_stride) {
  constexpr std::size_t kWords = kTileBits / 64;
  std::array<std::array<Word, kWords>, kTileBits> turned;
  for (std::size_t band = 0; band < kWords; ++band) {
    // Neighbouring blocks take the same steps, so the compiler gives each a lane of a vector.
    std::array<Word, 64 * kWords> rows;
    for (std::size_t i = 0; i < 64; ++i)
      std::copy_n(from + (64 * band + i) * from_stride, kWords, &rows[i * kWords]);
    transpose_blocks<kWords>(rows.data());
    for (std::size_t word = 0; word < kWords; ++word) {
      for (std::size_t i = 0; i < 64; ++i) turned[64 * word + i][band] = rows[i * kWords + word];
    }
  }
  for (std::size_t i = 0; i < kTileBits; ++i) std::ranges::copy(turned[i], to + i * to_stride);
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

void transpose_block(Word* block) { transpose_blocks<1>(block); }

void transpose_bits(Word* to, std::uint64_t to_stride, const Word* from, std::uint64_t from_stride,
                    std::uint64_t rows, std::uint64_t cols) {
  const bool aligned = to_stride % 64 == 0 && from_stride % 64 == 0;
  const std::uint64_t tiled_rows = aligned ? rows - rows % kTileBits : 0;
  const std::uint64_t tiled_cols = cols - cols % kTileBits;
  for (std::uint64_t left = 0; left < tiled_cols; left += kTileBits) {
    for (std::uint64_t top = 0; top < tiled_rows; top += kTileBits) {
      transpose_tile(to + (left * to_stride + top) / 64, to_stride / 64,
                     from + (top * from_stride + left) / 64, from_stride / 64);
    }
  }
  for (std::uint64_t top = 0; top < rows; top += 64) {
    const unsigned height = std::min<std::uint64_t>(64, rows - top);
    for (std::uint64_t left = top < tiled_rows ? tiled_cols : 0; left < cols; left += 64) {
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
