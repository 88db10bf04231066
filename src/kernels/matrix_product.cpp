// The Four Russians' method: tabulate every sum of a few rows of b, so that one look-up does the
// work of that many bits of a.
#include "kernels/matrix_product.hpp"

#include <algorithm>
#include <memory>

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/matrix_product.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<Word> kTag;
constexpr std::size_t kLanes = hn::MaxLanes(kTag);
constexpr std::size_t kParts = Block::kWords / kLanes;
using Vector = hn::Vec<hn::ScalableTag<Word>>;

HWY_INLINE Block load_block(const Word* from, std::size_t words) {
  Block block{};
  if (words == Block::kWords) {
    hwy::CopyBytes<sizeof block>(from, &block);
  } else {
    std::copy_n(from, words, block.words);
  }
  return block;
}

/// For each kBits of the at most 64 rows of b, every sum of them. Missing rows count as zero.
template <unsigned kBits>
HWY_INLINE void tabulate(Block* HWY_RESTRICT tables, BitView b) {
  for (unsigned first = 0; first < 64; first += kBits, tables += 1U << kBits) {
    tables[0] = Block{};
    for (unsigned bit = 0; bit < kBits; ++bit) {
      const Block row = first + bit < b.rows ? load_block(b.row(first + bit), b.words) : Block{};
      for (unsigned i = 0; i < 1U << bit; ++i) {
        for (std::size_t at = 0; at < Block::kWords; at += kLanes) {
          Store(Xor(Load(kTag, tables[i].words + at), Load(kTag, row.words + at)), kTag,
                tables[i + (1U << bit)].words + at);
        }
      }
    }
  }
}

template <unsigned kBits>
HWY_INLINE void look_up(Block* HWY_RESTRICT sums, const Word* HWY_RESTRICT column, std::size_t rows,
                        const Block* HWY_RESTRICT tables) {
  for (std::size_t i = 0; i < rows; ++i) {
    const Word word = column[i];
    if (word == 0) continue;
    Vector sum[kParts];
    for (std::size_t part = 0; part < kParts; ++part) {
      sum[part] = Load(kTag, sums[i].words + part * kLanes);
    }
#pragma GCC unroll 8
    for (unsigned table = 0; table < 64 / kBits; table += 2) {
      const Block& x = (tables + (table << kBits))[word >> (table * kBits) & low_bits(kBits)];
      const Block& y =
          (tables + ((table + 1) << kBits))[word >> ((table + 1) * kBits) & low_bits(kBits)];
      for (std::size_t part = 0; part < kParts; ++part) {
        sum[part] = Xor3(sum[part], Load(kTag, x.words + part * kLanes),
                         Load(kTag, y.words + part * kLanes));
      }
    }
    for (std::size_t part = 0; part < kParts; ++part) {
      Store(sum[part], kTag, sums[i].words + part * kLanes);
    }
  }
}

template <unsigned kBits>
void multiply_add_with(BitView c, BitView a, BitView b) {
  constexpr std::size_t kDepthWords = 16;  // of a, copied column by column for one pass
  constexpr std::size_t kTableBlocks = (64 / kBits) << kBits;
  const std::size_t depth_words = words_for(b.rows);
  const std::size_t pitch = c.rows | 8;  // no multiple of a cache's period
  const std::unique_ptr<Block[]> blocks(new Block[kTableBlocks + c.rows]);
  const std::unique_ptr<Word[]> columns(new Word[std::min(kDepthWords, depth_words) * pitch]);
  Block* const sums = blocks.get() + kTableBlocks;
  for (std::size_t first = 0; first < depth_words; first += kDepthWords) {
    const std::size_t depth = std::min(kDepthWords, depth_words - first);
    for (std::size_t i = 0; i < c.rows; ++i) {
      for (std::size_t k = 0; k < depth; ++k) columns[k * pitch + i] = a.row(i)[first + k];
    }
    for (std::size_t word = 0; word < c.words; word += Block::kWords) {
      const std::size_t words = std::min(Block::kWords, c.words - word);
      for (std::size_t i = 0; i < c.rows; ++i) sums[i] = load_block(c.row(i) + word, words);
      for (std::size_t k = 0; k < depth; ++k) {
        tabulate<kBits>(blocks.get(), b.rows_from(64 * (first + k)).word_range(word, words));
        look_up<kBits>(sums, &columns[k * pitch], c.rows, blocks.get());
      }
      for (std::size_t i = 0; i < c.rows; ++i) {
        if (words == Block::kWords) {
          hwy::CopyBytes<sizeof(Block)>(sums + i, c.row(i) + word);
        } else {
          std::copy_n(sums[i].words, words, c.row(i) + word);
        }
      }
    }
  }
}

void multiply_add_tables(BitView c, BitView a, BitView b) {
  // Small tables stay in the first-level cache; large ones need many rows to repay their making.
  constexpr std::size_t kLargeTablesFrom = 700;
  c.rows < kLargeTablesFrom ? multiply_add_with<4>(c, a, b) : multiply_add_with<8>(c, a, b);
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

void multiply_add_tables(BitView c, BitView a, BitView b) {
  XORBOARD_KERNEL(multiply_add_tables)(c, a, b);
}

void multiply_add(BitView c, BitView a, BitView b) {
#ifdef __x86_64__
  if (active_isa() == Isa::kGfni) return multiply_add_gfni(c, a, b);
#endif
  multiply_add_tables(c, a, b);
}

}  // namespace xorboard::kernels
#endif
