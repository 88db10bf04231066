// One GFNI instruction multiplies eight pairs of 8×8 blocks of bits. Both operands are packed into
// such blocks, a word each. A packed 512×512 piece of b stays in the first-level cache while the
// rows of a stream past it, 16 at a time, and the sums stay in 16 registers.
#if defined(__x86_64__) || defined(XORBOARD_GFNI_MODEL)

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include "kernels/matrix_product.hpp"

#ifdef XORBOARD_GFNI_MODEL
#define SIMDE_NO_NATIVE
#include <simde/x86/avx512/mov.h>
// In SIMDe 0.8, the first of these needs that one and does not include it.
#include <simde/x86/avx512/loadu.h>
#include <simde/x86/avx512/permutex2var.h>
#include <simde/x86/avx512/permutexvar.h>
#include <simde/x86/avx512/set1.h>
#include <simde/x86/avx512/storeu.h>
#include <simde/x86/avx512/xor.h>
#include <simde/x86/gfni.h>
#define MM512(name) simde_mm512_##name
#define TARGET
#define HELPER inline
#define UNROLL
using Vector = simde__m512i;
#define multiply_add_gfni multiply_add_gfni_model
#else
#include <immintrin.h>
#define MM512(name) _mm512_##name
#define TARGET __attribute__((target("avx512f,avx512bw,avx512dq,avx512vbmi,gfni")))
#define HELPER TARGET inline __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 8")
using Vector = __m512i;
#endif

namespace xorboard::kernels {
namespace {

constexpr std::size_t kDepth = 512;  // columns of a, and rows of b, in one pass
constexpr std::size_t kTileRows = 16;

#ifdef XORBOARD_GFNI_MODEL
HELPER Vector load(const Word* from, std::size_t words) {
  Block block{};
  std::copy_n(from, words, block.words);
  return MM512(loadu_si512)(&block);
}
HELPER void store(Word* to, Vector v, std::size_t words) { std::memcpy(to, &v, 8 * words); }
HELPER Vector xor3(Vector a, Vector b, Vector c) {
  return MM512(xor_si512)(a, MM512(xor_si512)(b, c));
}
#else
HELPER Vector load(const Word* from, std::size_t words) {
  return words == 8 ? _mm512_loadu_si512(from) : _mm512_maskz_loadu_epi64(low_bits(words), from);
}
HELPER void store(Word* to, Vector v, std::size_t words) {
  words == 8 ? _mm512_storeu_si512(to, v) : _mm512_mask_storeu_epi64(to, low_bits(words), v);
}
HELPER Vector xor3(Vector a, Vector b, Vector c) {
  return _mm512_ternarylogic_epi64(a, b, c, 0x96);
}
#endif

HELPER Vector load(const Block& block) { return load(block.words, 8); }
HELPER Vector broadcast(Word word) { return MM512(set1_epi64)(static_cast<std::int64_t>(word)); }
HELPER Vector block_products(Vector rows, Vector columns) {
  return MM512(gf2p8affine_epi64_epi8)(rows, columns, 0);
}

/// Byte j of word i becomes byte i of word j.
HELPER Vector transpose_bytes(Vector v) {
  constexpr Word kFirst = 0x3830'2820'1810'0800;
  constexpr Word kNext = 0x0101'0101'0101'0101;
  static constexpr Block kOrder = {{kFirst, kFirst + kNext, kFirst + 2 * kNext, kFirst + 3 * kNext,
                                    kFirst + 4 * kNext, kFirst + 5 * kNext, kFirst + 6 * kNext,
                                    kFirst + 7 * kNext}};
  // The two-source form: GCC 12's one-source form warns of an undefined operand.
  return MM512(permutex2var_epi8)(v, load(kOrder), v);
}

/// Word j of vector i becomes word i of vector j, by three perfect shuffles.
HELPER void transpose_words(Vector (&v)[8]) {
  static constexpr Block kLow = {{0, 8, 1, 9, 2, 10, 3, 11}};
  static constexpr Block kHigh = {{4, 12, 5, 13, 6, 14, 7, 15}};
  UNROLL for (int round = 0; round < 3; ++round) {
    Vector mixed[8];
    UNROLL for (int i = 0; i < 4; ++i) {
      mixed[2 * i] = MM512(permutex2var_epi64)(v[i], load(kLow), v[i + 4]);
      mixed[2 * i + 1] = MM512(permutex2var_epi64)(v[i], load(kHigh), v[i + 4]);
    }
    UNROLL for (int i = 0; i < 8; ++i) v[i] = mixed[i];
  }
}

/// The 64 blocks of the eight rows from `top`, with zeros past the edges. Row i is byte i ^ `flip`.
HELPER void load_blocks(Vector (&v)[8], BitView from, std::size_t top, unsigned flip) {
  UNROLL for (unsigned i = 0; i < 8; ++i) {
    v[i ^ flip] = top + i < from.rows ? load(from.row(top + i), from.words) : broadcast(0);
  }
  transpose_words(v);
  UNROLL for (Vector& blocks : v) blocks = transpose_bytes(blocks);
}

/// Of one word, which makes only the first Block of every eight.
TARGET void pack_left_word(Block* to, BitView a) {
  for (std::size_t top = 0; top < round_up(a.rows, kTileRows); top += 8) {
    for (std::size_t i = 0; i < 8; ++i) to[top].words[i] = top + i < a.rows ? *a.row(top + i) : 0;
  }
  for (std::size_t top = 0; top < round_up(a.rows, kTileRows); top += 8)
    store(to[top].words, transpose_bytes(load(to[top])), 8);
}

TARGET void pack_left(Block* to, BitView a) {
  if (a.words == 1) return pack_left_word(to, a);
  for (std::size_t top = 0; top < round_up(a.rows, kTileRows); top += 8) {
    __builtin_prefetch(a.row(std::min(top + 16, a.rows - 1)));
    Vector v[8];
    load_blocks(v, a, top, 0);
    UNROLL for (const Vector& blocks : v) store((to++)->words, blocks, 8);
  }
}

/// The instruction takes column j of a block as byte 7 - j: one more product turns the blocks so.
TARGET void pack_right(Block* to, BitView b) {
  const Vector turn = broadcast(0x0102'0408'1020'4080);
  for (std::size_t top = 0; top < round_up(b.rows, 16); top += 8) {
    Vector v[8];
    load_blocks(v, b, top, 7);
    UNROLL for (const Vector& blocks : v) store((to++)->words, block_products(turn, blocks), 8);
  }
}

template <int kWords>
HELPER void add_blocks(BitView c, std::size_t top, Vector (&v)[8]) {
  UNROLL for (int j = 0; j < kWords; ++j) v[j] = transpose_bytes(v[j]);
  transpose_words(v);
  UNROLL for (unsigned i = 0; i < 8; ++i) {
    if (top + i >= c.rows) break;
    Word* row = c.row(top + i);
    store(row, MM512(xor_si512)(load(row, c.words), v[i]), c.words);
  }
}

/// Adds the product of packed operands, `depth` blocks deep, to `kWords` or fewer of each row of c.
template <int kWords>
TARGET void multiply_packed(BitView c, const Word* left, const Block* right, std::size_t depth) {
  for (std::size_t top = 0; top < c.rows; top += kTileRows, left += 128) {
    for (std::size_t i = top; i < std::min(c.rows, top + kTileRows); ++i) {
      __builtin_prefetch(c.row(i));
    }
    Vector upper[8];
    Vector lower[8];
    UNROLL for (int j = 0; j < 8; ++j) upper[j] = lower[j] = broadcast(0);
    for (std::size_t k = 0; k < depth; k += 2) {
      const Vector upper0 = broadcast(left[k]);
      const Vector upper1 = broadcast(left[k + 1]);
      const Vector lower0 = broadcast(left[64 + k]);
      const Vector lower1 = broadcast(left[64 + k + 1]);
      UNROLL for (int j = 0; j < kWords; ++j) {
        Vector right0 = load(right[8 * k + j]);
        Vector right1 = load(right[8 * k + 8 + j]);
#ifndef XORBOARD_GFNI_MODEL
        __asm__("" : "+v"(right0), "+v"(right1));  // or the compiler loads each of them twice
#endif
        upper[j] = xor3(upper[j], block_products(upper0, right0), block_products(upper1, right1));
        lower[j] = xor3(lower[j], block_products(lower0, right0), block_products(lower1, right1));
      }
    }
    add_blocks<kWords>(c, top, upper);
    add_blocks<kWords>(c, top + 8, lower);
  }
}

}  // namespace

void multiply_add_gfni(BitView c, BitView a, BitView b) {
  const std::size_t left_blocks = round_up(c.rows, kTileRows);
  const std::unique_ptr<Block[]> packed(new Block[left_blocks + kDepth]);
  Block* const right = packed.get() + left_blocks;
  for (std::size_t k = 0; k < b.rows; k += kDepth) {
    const std::size_t depth = std::min(kDepth, b.rows - k);
    pack_left(packed.get(), a.word_range(k / 64, words_for(depth)));
    for (std::size_t word = 0; word < c.words; word += 8) {
      const std::size_t words = std::min<std::size_t>(8, c.words - word);
      pack_right(right, b.row_range(k, depth).word_range(word, words));
      constexpr std::array kByWords = {multiply_packed<2>, multiply_packed<4>, multiply_packed<6>,
                                       multiply_packed<8>};
      kByWords[(words - 1) / 2](c.word_range(word, words),
                                reinterpret_cast<const Word*>(packed.get()), right,
                                ceil_div(depth, 8));
    }
  }
}

}  // namespace xorboard::kernels

#endif
