#include "kernels/word_pivots.hpp"

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/word_pivots.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// After so many rows in a run that add nothing, the rest probably add nothing either.
constexpr std::size_t kIdleRows = 6;

/// The reduced rows in the order found, how each was summed, and the place of each pivot's row.
struct Reduced {
  alignas(64) Word rows[64] = {};
  alignas(64) Word sums[64] = {};
  std::uint8_t place[64] = {};
};

HWY_INLINE void take_pivot(WordPivots& found, Reduced& reduced, Word pivot, std::size_t row) {
  reduced.place[hwy::Num0BitsBelowLS1Bit_Nonzero64(pivot)] = found.count;
  found.rows[found.count++] = row;
  found.columns |= pivot;
}

/// The first 64 rows hold most of the pivots. They are reduced side by side, in registers.
HWY_INLINE void take_leading_rows(BitView rows, Word columns, WordPivots& found, Reduced& reduced) {
  constexpr hn::ScalableTag<Word> kWords;
  constexpr std::size_t kLanes = hn::MaxLanes(kWords);
  constexpr std::size_t kVectors = 64 / kLanes;
  for (std::size_t i = 0; i < 64; ++i) reduced.rows[i] = *rows.row(i) & columns;
  hn::Vec<hn::ScalableTag<Word>> words[kVectors];
  hn::Vec<hn::ScalableTag<Word>> sums[kVectors];
  for (std::size_t j = 0; j < kVectors; ++j) {
    words[j] = Load(kWords, reduced.rows + j * kLanes);
    sums[j] = Zero(kWords);
  }
#pragma GCC unroll 8
  for (std::size_t own = 0; own < kVectors; ++own) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      const auto here = IndicesFromVec(kWords, Set(kWords, lane));
      const auto word = TableLookupLanes(words[own], here);
      const auto pivot = And(word, Sub(Zero(kWords), word));
      if (GetLane(pivot) == 0) continue;
      const auto is_own = Eq(Iota(kWords, 0), Set(kWords, lane));
      const auto itself = Set(kWords, Word{1} << found.count);
      const auto sum = Or(TableLookupLanes(sums[own], here), itself);
      take_pivot(found, reduced, GetLane(pivot), own * kLanes + lane);
      sums[own] = IfThenElse(is_own, sum, sums[own]);
#pragma GCC unroll 8
      for (std::size_t j = 0; j < kVectors; ++j) {
        auto has_pivot = TestBit(words[j], pivot);
        if (j == own) has_pivot = AndNot(is_own, has_pivot);
        words[j] = IfThenElse(has_pivot, Xor(words[j], word), words[j]);
        sums[j] = IfThenElse(has_pivot, Xor(sums[j], sum), sums[j]);
      }
    }
  }
  for (std::size_t j = 0; j < kVectors; ++j) {
    Store(words[j], kWords, reduced.rows + j * kLanes);
    Store(sums[j], kWords, reduced.sums + j * kLanes);
  }
  for (std::size_t i = 0; i < found.count; ++i) {
    reduced.rows[i] = reduced.rows[found.rows[i]];
    reduced.sums[i] = reduced.sums[found.rows[i]];
  }
}

/// The first row from `i` on that is no sum of the reduced ones. In such a sum, each column without
/// a pivot is the parity of some with one. That is the quicker test where few are without.
HWY_INLINE std::size_t next_independent(BitView rows, std::size_t i, Word columns,
                                        const WordPivots& found, const Reduced& reduced) {
  Word parities[64];
  std::size_t count = 0;
  Word reached = found.columns;
  for (std::size_t at = 0; at < found.count; ++at) reached |= reduced.rows[at];
  for (Word left = reached & ~found.columns; left != 0; left &= left - 1) {
    const Word column = left & -left;
    Word parity = column;
    for (std::size_t at = 0; at < found.count; ++at)
      parity |= (reduced.rows[at] & column) != 0 ? reduced.rows[at] & found.columns : 0;
    parities[count++] = parity;
  }
  for (; i < rows.rows; ++i) {
    const Word word = *rows.row(i);
    std::size_t odd = 0;
    for (std::size_t k = 0; k < count; ++k) odd |= hwy::PopCount(word & parities[k]);
    if (odd % 2 != 0 || (word & columns & ~reached) != 0) break;
  }
  return i;
}

WordPivots find_word_pivots(BitView rows, Word columns) {
  const hn::ScalableTag<Word> d;
  WordPivots found;
  Reduced reduced;
  const std::size_t leading = HWY_MAX_BYTES == 64 && rows.rows >= 64 ? 64 : 0;
  if constexpr (HWY_MAX_BYTES == 64) {
    if (leading > 0) take_leading_rows(rows, columns, found, reduced);
  }
  std::size_t idle = 0;
  for (std::size_t i = leading; i < rows.rows && found.columns != columns; ++i) {
    Word word = *rows.row(i) & columns;
    Word sum = Word{1} << found.count;
    for (Word known = word & found.columns; known != 0; known &= known - 1) {
      const unsigned at = reduced.place[hwy::Num0BitsBelowLS1Bit_Nonzero64(known)];
      word ^= reduced.rows[at];
      sum ^= reduced.sums[at];
    }
    if (word == 0) {
      if (++idle >= kIdleRows && rows.rows - i > 4 * kIdleRows)
        i = next_independent(rows, i + 1, columns, found, reduced) - 1;
      continue;
    }
    idle = 0;
    const Word pivot = word & -word;
    for (std::size_t at = 0; at < found.count; at += Lanes(d)) {
      const auto earlier = Load(d, reduced.rows + at);
      const auto has_pivot = TestBit(earlier, Set(d, pivot));
      Store(Xor(earlier, IfThenElseZero(has_pivot, Set(d, word))), d, reduced.rows + at);
      Store(Xor(Load(d, reduced.sums + at), IfThenElseZero(has_pivot, Set(d, sum))), d,
            reduced.sums + at);
    }
    reduced.rows[found.count] = word;
    reduced.sums[found.count] = sum;
    take_pivot(found, reduced, pivot, i);
  }
  unsigned next = 0;
  for (Word left = found.columns; left != 0; left &= left - 1) {
    found.sums[next++] = reduced.sums[reduced.place[hwy::Num0BitsBelowLS1Bit_Nonzero64(left)]];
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
