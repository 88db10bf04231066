// Vectors of residues, a byte each. Highway's form of include guard lets this in once per target.
#if defined(XORBOARD_RESIDUES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef XORBOARD_RESIDUES_INL
#undef XORBOARD_RESIDUES_INL
#else
#define XORBOARD_RESIDUES_INL
#endif

#include <hwy/highway.h>

#include <bit>
#include <cstring>

#include "kernels/residue_tables.hpp"

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET == HWY_EMU128
// Highway's portable vectors are arrays, and compilers work on most of them a byte at a time. These
// few operations on the compiler's own vectors take their place, and have no shuffle.
constexpr bool kHasShuffles = false;
constexpr std::size_t kVectorBytes = 16;
using Bytes = std::uint8_t __attribute__((vector_size(kVectorBytes)));
using Pairs = std::uint16_t __attribute__((vector_size(kVectorBytes)));
struct ByteTag {};
constexpr ByteTag kBytes;

HWY_INLINE Bytes Zero(ByteTag /*tag*/) { return Bytes{}; }
HWY_INLINE Bytes Set(ByteTag /*tag*/, std::uint8_t byte) { return Bytes{} + byte; }
HWY_INLINE Bytes LoadU(ByteTag /*tag*/, const std::uint8_t* from) {
  Bytes v;
  std::memcpy(&v, from, sizeof v);
  return v;
}
HWY_INLINE void StoreU(Bytes v, ByteTag /*tag*/, std::uint8_t* to) {
  std::memcpy(to, &v, sizeof v);
}
HWY_INLINE Bytes Load(ByteTag tag, const std::uint8_t* from) { return LoadU(tag, from); }
HWY_INLINE void Store(Bytes v, ByteTag tag, std::uint8_t* to) { StoreU(v, tag, to); }
HWY_INLINE Bytes Add(Bytes a, Bytes b) { return a + b; }
HWY_INLINE Bytes Sub(Bytes a, Bytes b) { return a - b; }
HWY_INLINE Bytes Xor(Bytes a, Bytes b) { return a ^ b; }
HWY_INLINE Bytes Xor3(Bytes a, Bytes b, Bytes c) { return a ^ b ^ c; }
HWY_INLINE Bytes Min(Bytes a, Bytes b) { return a < b ? a : b; }

/// A modulus of 256 is the byte 0, and works too.
HWY_INLINE Bytes add_modulo(Bytes a, Bytes b, Bytes modulus) {
  const Bytes room = modulus - b;
  return a - room + (modulus & std::bit_cast<Bytes>(a < room));
}

/// c × v for any bytes. The quotient that `c.scaled` gives is right, or too small by 1.
HWY_INLINE Bytes times_bytes(const ResidueTables::Times& c, Bytes v, Bytes /*modulus*/) {
  using Signed = std::int16_t __attribute__((vector_size(kVectorBytes)));
  const std::uint16_t factor = c.low[1];
  const auto times = [&](Pairs x) {
    const auto rest = std::bit_cast<Signed>(x * factor - (x * c.scaled >> 8) * c.modulus);
    const auto modulus = static_cast<std::int16_t>(c.modulus);
    return std::bit_cast<Pairs>(rest - (modulus & (rest >= modulus)));
  };
  const auto pairs = std::bit_cast<Pairs>(v);
  return std::bit_cast<Bytes>(times(pairs & 255) | times(pairs >> 8) << 8);
}

HWY_INLINE Bytes times_nibbles(const ResidueTables::Times& c, Bytes v) {
  return times_bytes(c, v, v);
}

/// Here a multiplier is the factor in each pair of bytes. No product may pass a byte.
HWY_INLINE Bytes multiplier_of(std::uint8_t factor, const std::uint8_t* /*products*/) {
  return std::bit_cast<Bytes>(Pairs{} + factor);
}
HWY_INLINE Bytes multiplied(Bytes multiplier, Bytes v) {
  return std::bit_cast<Bytes>(std::bit_cast<Pairs>(multiplier) * std::bit_cast<Pairs>(v));
}

/// The sum of up to 2048 bytes.
class ByteSum {
 public:
  static constexpr std::size_t kMostBytes = 2048;
  HWY_INLINE void add(Bytes v) {
    sums_ += (std::bit_cast<Pairs>(v) & 255) + (std::bit_cast<Pairs>(v) >> 8);
  }
  [[nodiscard]] HWY_INLINE std::uint64_t total() const {
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < kVectorBytes / 2; ++i) sum += sums_[i];
    return sum;
  }

 private:
  Pairs sums_{};
};
#else
constexpr bool kHasShuffles = true;
constexpr hn::ScalableTag<std::uint8_t> kBytes;
constexpr std::size_t kVectorBytes = hn::MaxLanes(kBytes);
using Bytes = hn::Vec<hn::ScalableTag<std::uint8_t> >;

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

/// A multiplier is the table of a factor's `products` with the 16 nibbles.
HWY_INLINE Bytes multiplier_of(std::uint8_t /*factor*/, const std::uint8_t* products) {
  return LoadDup128(kBytes, products);
}
HWY_INLINE Bytes multiplied(Bytes multiplier, Bytes v) { return TableLookupBytes(multiplier, v); }

class ByteSum {
 public:
  /// With the most used addends, so many stay in the first-level cache.
  static constexpr std::size_t kMostBytes = 4096;
  HWY_INLINE ByteSum() : sums_(Zero(kWide)) {}
  HWY_INLINE void add(Bytes v) { sums_ = Add(sums_, SumsOf8(v)); }
  [[nodiscard]] HWY_INLINE std::uint64_t total() const { return GetLane(SumOfLanes(kWide, sums_)); }

 private:
  static constexpr hn::ScalableTag<std::uint64_t> kWide{};
  hn::Vec<hn::ScalableTag<std::uint64_t> > sums_;
};
#endif

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
