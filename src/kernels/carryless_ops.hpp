// The carry-less multiply of each instruction set. Kernels include this after <hwy/highway.h>, and
// the guard toggles so that it is compiled once for each of them.
#if defined(XORBOARD_CARRYLESS_OPS) == defined(HWY_TARGET_TOGGLE)
#ifdef XORBOARD_CARRYLESS_OPS
#undef XORBOARD_CARRYLESS_OPS
#else
#define XORBOARD_CARRYLESS_OPS
#endif

#include <hwy/highway.h>

#include "base/bits.hpp"
#include "kernels/isa.hpp"

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// Only one target multiplies more than 128 bits at a time.
inline constexpr std::size_t kLanes = HWY_TARGET == HWY_AVX3_DL ? 8 : 2;
using Words = hn::FixedTag<Word, kLanes>;
using Vector = hn::Vec<Words>;

#if (HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2) || HWY_TARGET == HWY_NEON
inline constexpr bool kNativeCarryless = true;

/// The 128-bit products of the even lanes, and of the odd lanes.
HWY_INLINE Vector even_products(Vector a, Vector b) { return CLMulLower(a, b); }
HWY_INLINE Vector odd_products(Vector a, Vector b) { return CLMulUpper(a, b); }
#else
inline constexpr bool kNativeCarryless = false;

// Integer products of every fourth bit, whose carries fall into the gaps. A gap holds a sum of 15
// terms but not of 16, so the top four bits go apart; Highway's own emulation overflows there.
inline Vector word_product(Word a, Word b) {
  __extension__ using Wide = unsigned __int128;
  constexpr Word kFourths = 0x1111111111111111;
  const Word rest = a & low_bits(60);
  Wide product = 0;
#pragma GCC unroll 4
  for (unsigned place = 0; place < 4; ++place) {
    Wide sum = 0;
#pragma GCC unroll 4
    for (unsigned i = 0; i < 4; ++i) {
      sum ^= Wide{rest & kFourths << i} * (b & kFourths << ((place - i) % 4));
    }
    product ^= sum & (Wide{kFourths << place} << 64 | kFourths << place);
    product ^= Wide{a ^ rest} * (b & kFourths << place);
  }
  const Word halves[2] = {static_cast<Word>(product), static_cast<Word>(product >> 64)};
  return LoadU(Words(), halves);
}

HWY_INLINE Vector even_products(Vector a, Vector b) { return word_product(GetLane(a), GetLane(b)); }
HWY_INLINE Vector odd_products(Vector a, Vector b) {
  return word_product(ExtractLane(a, 1), ExtractLane(b, 1));
}
#endif

#if HWY_ARCH_X86 && HWY_TARGET == HWY_AVX2
// Highway has no target for AVX2 with a multiply of 256 bits, so these are for Isa::kVpclmul alone.
using WideWords = hn::FixedTag<Word, 4>;

HWY_INLINE hn::Vec<WideWords> even_products(hn::Vec<WideWords> a, hn::Vec<WideWords> b) {
  hn::Vec<WideWords> product;
  asm("vpclmulqdq $0x00, %2, %1, %0" : "=x"(product.raw) : "x"(a.raw), "x"(b.raw));
  return product;
}

HWY_INLINE hn::Vec<WideWords> odd_products(hn::Vec<WideWords> a, hn::Vec<WideWords> b) {
  hn::Vec<WideWords> product;
  asm("vpclmulqdq $0x11, %2, %1, %0" : "=x"(product.raw) : "x"(a.raw), "x"(b.raw));
  return product;
}
#endif

/// Calls `work` with the tag of the widest vectors that this machine can multiply.
template <class Work>
HWY_INLINE auto with_widest(Work work) {
#if HWY_ARCH_X86 && HWY_TARGET == HWY_AVX2
  if (active_isa() == Isa::kVpclmul) return work(WideWords());
#endif
  return work(Words());
}

/// Takes the products of the even lanes and of the odd ones back to their lanes, modulo
/// z^64 + z^4 + z^3 + z + 1, whose tail is (1 + z)(1 + z³).
template <class Any>
HWY_INLINE Any field_reduced(Any even, Any odd) {
  const hn::DFromV<Any> d;
  Any high = InterleaveUpper(d, even, odd);
  high = Xor3(high, hn::ShiftRight<60>(high), hn::ShiftRight<61>(high));
  high = Xor(high, Add(high, high));
  return Xor3(InterleaveLower(d, even, odd), high, hn::ShiftLeft<3>(high));
}

/// to = a XOR b, over whole vectors.
template <class Tag = Words>
HWY_INLINE void xor_vectors(Word* to, const Word* a, const Word* b, std::size_t count) {
  const Tag d;
  for (std::size_t i = 0; i < count; i += Lanes(d)) {
    StoreU(Xor(LoadU(d, a + i), LoadU(d, b + i)), d, to + i);
  }
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
