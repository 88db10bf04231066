#include "kernels/bit_strings.hpp"

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/bit_strings.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void xor_words(Word* to, const Word* a, const Word* b, std::size_t count) {
  const hn::ScalableTag<Word> d;
  std::size_t i = 0;
  for (; i + Lanes(d) <= count; i += Lanes(d)) {
    StoreU(Xor(LoadU(d, a + i), LoadU(d, b + i)), d, to + i);
  }
  for (; i < count; ++i) to[i] = a[i] ^ b[i];
}

void xor_rows(Word* to, std::span<const Word* const> rows, std::size_t words) {
  const hn::ScalableTag<Word> d;
  for (std::size_t i = 0; i < words; i += Lanes(d)) {
    auto sum = Zero(d);
    for (const Word* row : rows) sum = Xor(sum, Load(d, row + i));
    Store(sum, d, to + i);
  }
}

std::uint64_t count_ones(const Word* words, std::size_t count) {
  std::uint64_t ones = 0;
  for (std::size_t i = 0; i < count; ++i) ones += hwy::PopCount(words[i]);
  return ones;
}

HWY_INLINE Word extract(Word word, Word mask) {
#if HWY_ARCH_X86_64 && HWY_TARGET <= HWY_AVX2
  return _pext_u64(word, mask);
#else
  Word bits = 0;
  for (unsigned filled = 0; mask != 0;) {
    const unsigned start = std::countr_zero(mask);
    const unsigned length = std::countr_one(mask >> start);
    bits |= (word >> start & low_bits(length)) << filled;
    filled += length;
    mask &= ~low_bits(start + length);
  }
  return bits;
#endif
}

HWY_INLINE void gather_bits(Word* to, const Word* from, const Word* mask, std::size_t count) {
  Word pending = 0;
  unsigned filled = 0;
  for (std::size_t i = 0; i < count; ++i) {
    if (mask[i] == 0) continue;
    const Word bits = extract(from[i], mask[i]);
    const unsigned before = filled;
    pending |= bits << before;
    filled += hwy::PopCount(mask[i]);
    if (filled >= 64) {
      *to++ = pending;
      filled -= 64;
      pending = before == 0 ? 0 : bits >> (64 - before);
    }
  }
  if (filled > 0) *to = pending;
}

void gather_columns(BitView to, BitView from, const Word* mask) {
  if (from.rows == 0) return;  // and its data may be null
  while (from.words > 0 && mask[0] == 0) {
    from = from.words_from(1);
    ++mask;
  }
  while (from.words > 0 && mask[from.words - 1] == 0) --from.words;
  if (from.words == 1) {
    const Word only = mask[0];
    // Stores of words could alias the views.
    const BitView in = from;
    const BitView out = to;
    for (std::size_t i = 0; i < in.rows; ++i) *out.row(i) = extract(*in.row(i), only);
    return;
  }
  std::size_t whole = 0;  // words that need no packing
  while (whole < from.words && mask[whole] == ~Word{0}) ++whole;
  for (std::size_t i = 0; i < from.rows; ++i) {
    Word* HWY_RESTRICT out = to.row(i);
    const Word* HWY_RESTRICT in = from.row(i);
    std::size_t done = 0;
    for (; done + Block::kWords <= whole; done += Block::kWords) {
      hwy::CopyBytes<sizeof(Block)>(in + done, out + done);
    }
    gather_bits(out + done, in + done, mask + done, from.words - done);
  }
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

void xor_words(Word* to, const Word* a, const Word* b, std::size_t count) {
  XORBOARD_KERNEL(xor_words)(to, a, b, count);
}

std::uint64_t count_ones(const Word* words, std::size_t count) {
  return XORBOARD_KERNEL(count_ones)(words, count);
}

void xor_rows(Word* to, std::span<const Word* const> rows, std::size_t words) {
  XORBOARD_KERNEL(xor_rows)(to, rows, words);
}

void gather_columns(BitView to, BitView from, const Word* mask) {
  XORBOARD_KERNEL(gather_columns)(to, from, mask);
}

}  // namespace xorboard::kernels
#endif
