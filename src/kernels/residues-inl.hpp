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

/// A modulus of 256 is the byte 0, and works too.
HWY_INLINE Bytes add_modulo(Bytes a, Bytes b, Bytes modulus) {
  const Bytes room = Sub(modulus, b);
  const Bytes wrapped = Sub(a, room);
  return IfThenElse(Lt(a, room), Add(wrapped, modulus), wrapped);
}

/// c × v for bytes below 16.
HWY_INLINE Bytes times_nibbles(const ResidueTables::Times& c, Bytes v) {
  return TableLookupBytes(LoadDup128(kBytes, c.low.data()), v);
}

/// c × v for any bytes.
HWY_INLINE Bytes times_bytes(const ResidueTables::Times& c, Bytes v, Bytes modulus) {
  return add_modulo(times_nibbles(c, And(v, Set(kBytes, 15))),
                    TableLookupBytes(LoadDup128(kBytes, c.high.data()), hn::ShiftRight<4>(v)),
                    modulus);
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
