#include "kernels/word_pivots.hpp"

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/word_pivots.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

WordPivots find_word_pivots(BitView rows, Word columns) {
  const hn::ScalableTag<Word> d;
  WordPivots found;
  // The reduced rows in the order found, how each was summed, and the place of each pivot's row.
  alignas(64) Word reduced[64] = {};
  alignas(64) Word sums[64] = {};
  std::uint8_t place[64];
  for (std::size_t i = 0; i < rows.rows && found.columns != columns; ++i) {
    Word word = *rows.row(i) & columns;
    Word sum = Word{1} << found.count;
    for (Word known = word & found.columns; known != 0; known &= known - 1) {
      const unsigned at = place[hwy::Num0BitsBelowLS1Bit_Nonzero64(known)];
      word ^= reduced[at];
      sum ^= sums[at];
    }
    if (word == 0) continue;
    const Word pivot = word & -word;
    for (std::size_t at = 0; at < found.count; at += Lanes(d)) {
      const auto earlier = Load(d, reduced + at);
      const auto has_pivot = TestBit(earlier, Set(d, pivot));
      Store(Xor(earlier, IfThenElseZero(has_pivot, Set(d, word))), d, reduced + at);
      Store(Xor(Load(d, sums + at), IfThenElseZero(has_pivot, Set(d, sum))), d, sums + at);
    }
    reduced[found.count] = word;
    sums[found.count] = sum;
    place[hwy::Num0BitsBelowLS1Bit_Nonzero64(pivot)] = found.count;
    found.rows[found.count++] = i;
    found.columns |= pivot;
  }
  unsigned next = 0;
  for (Word left = found.columns; left != 0; left &= left - 1) {
    found.sums[next++] = sums[place[hwy::Num0BitsBelowLS1Bit_Nonzero64(left)]];
  }
  return found;
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

WordPivots find_word_pivots(BitView rows, Word columns) {
  return XORBOARD_KERNEL(find_word_pivots)(rows, columns);
}

}  // namespace xorboard::kernels
#endif
