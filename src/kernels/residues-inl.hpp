// Vectors of residues, a byte each. Highway's form of include guard lets this in once per target.
#if defined(XORBOARD_RESIDUES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XORBOARD_RESIDUES_INL
#undef XORBOARD_RESIDUES_INL
#else
#define XORBOARD_RESIDUES_INL
#endif

#include <hwy/highway.h>

#include "kernels/residue_tables.hpp"

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<std::uint8_t> kBytes;
constexpr std::size_t kVectorBytes = hn::MaxLanes(kBytes);
using Bytes = hn::Vec<hn::ScalableTag<std::uint8_t>>;
constexpr hn::ScalableTag<std::uint16_t> kPairs;
/// Elsewhere a shuffle is a loop over its bytes, while compilers turn products into vectors.
constexpr bool kHasShuffles = HWY_TARGET != HWY_EMU128;

/// A modulus of 256 is the byte 0, and works too.
HWY_INLINE Bytes add_modulo(Bytes a, Bytes b, Bytes modulus) {
  const Bytes room = Sub(modulus, b);
  const Bytes wrapped = Sub(a, room);
  return IfThenElse(Lt(a, room), Add(wrapped, modulus), wrapped);
}

/// c × v without a table. The quotient that `c.scaled` gives is right, or too small by 1.
HWY_INLINE Bytes times_by_quotient(const ResidueTables::Times& c, Bytes v) {
  const auto modulus = Set(kPairs, c.modulus);
  const auto times = [&](auto x) HWY_ATTR {
    const auto quotient = hn::ShiftRight<8>(Mul(x, Set(kPairs, c.scaled)));
    const auto rest = Sub(Mul(x, Set(kPairs, c.low[1])), Mul(quotient, modulus));
    const auto less = Sub(rest, modulus);
    const hn::ScalableTag<std::int16_t> signs;
    return Add(less, And(modulus, BitCast(kPairs, hn::ShiftRight<15>(BitCast(signs, less)))));
  };
  const auto pairs = BitCast(kPairs, v);
  return BitCast(kBytes, Or(times(And(pairs, Set(kPairs, 255))),
                            hn::ShiftLeft<8>(times(hn::ShiftRight<8>(pairs)))));
}

/// c × v for bytes below 16.
HWY_INLINE Bytes times_nibbles(const ResidueTables::Times& c, Bytes v) {
  if constexpr (!kHasShuffles) return times_by_quotient(c, v);
  return TableLookupBytes(LoadDup128(kBytes, c.low.data()), v);
}

/// c × v for any bytes.
HWY_INLINE Bytes times_bytes(const ResidueTables::Times& c, Bytes v, Bytes modulus) {
  if constexpr (!kHasShuffles) return times_by_quotient(c, v);
  return add_modulo(times_nibbles(c, And(v, Set(kBytes, 15))),
                    TableLookupBytes(LoadDup128(kBytes, c.high.data()), hn::ShiftRight<4>(v)),
                    modulus);
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
