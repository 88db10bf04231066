#include "kernels/bit_order.hpp"

#include <cstdint>

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/bit_order.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void reverse_bytes(std::uint8_t* to, const std::uint8_t* from, std::size_t count) {
  HWY_ALIGN static constexpr std::uint8_t kReversed[16] = {0, 8, 4, 12, 2, 10, 6, 14,
                                                           1, 9, 5, 13, 3, 11, 7, 15};
  const hn::ScalableTag<std::uint8_t> d;
  const auto low = LoadDup128(d, kReversed);
  const auto high = hn::ShiftLeft<4>(low);
  std::size_t i = 0;
  for (; i + Lanes(d) <= count; i += Lanes(d)) {
    const auto bytes = LoadU(d, from + i);
    StoreU(Or(TableLookupBytes(high, And(bytes, Set(d, 15))),
              TableLookupBytes(low, hn::ShiftRight<4>(bytes))),
           d, to + i);
  }
  for (; i < count; ++i) to[i] = kReversed[from[i] & 15] << 4 | kReversed[from[i] >> 4];
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

void reverse_bits_of_bytes(void* to, const void* from, std::size_t count) {
  XORBOARD_KERNEL(reverse_bytes)
  (static_cast<std::uint8_t*>(to), static_cast<const std::uint8_t*>(from), count);
}

}  // namespace xorboard::kernels
#endif
