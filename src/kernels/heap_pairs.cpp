#include "kernels/heap_pairs.hpp"

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/heap_pairs.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Values = hn::CappedTag<std::uint16_t, kHeapLanes>;
using Vector = hn::Vec<Values>;

HWY_INLINE Vector options_from(const std::uint16_t* heaps, const Partner& partner) {
  const hn::Repartition<std::uint32_t, Values> halves;
  return Xor(LoadU(Values(), heaps - partner.back), BitCast(Values(), Set(halves, partner.twice)));
}

void mark_options(const std::uint16_t* heaps, std::span<const Partner> partners,
                  std::size_t first_group, std::uint16_t* seen) {
  const Values d;
  for (std::size_t lane = 0; lane < kHeapLanes; lane += Lanes(d)) {
    Vector marks[kOptionGroups];
    Vector groups[kOptionGroups];
    for (std::size_t g = 0; g < kOptionGroups; ++g) {
      marks[g] = Zero(d);
      groups[g] = Set(d, static_cast<std::uint16_t>(first_group + g));
    }
    for (const Partner& partner : partners) {
      const Vector options = options_from(heaps + lane, partner);
      const Vector bit = Shl(Set(d, 1), And(options, Set(d, 15)));
      const Vector group = hn::ShiftRight<4>(options);
#pragma GCC unroll 8
      for (std::size_t g = 0; g < kOptionGroups; ++g) {
        marks[g] = Or(marks[g], IfThenElseZero(Eq(group, groups[g]), bit));
      }
    }
    for (std::size_t g = 0; g < kOptionGroups; ++g) {
      StoreU(marks[g], d, seen + g * kHeapLanes + lane);
    }
  }
}

std::uint32_t lanes_without(const std::uint16_t* heaps, std::span<const Partner> partners,
                            std::uint16_t option, std::uint32_t lanes) {
  constexpr std::size_t kAtOnce = 8;
  const Values d;
  const Vector wanted = Set(d, option);
  std::uint32_t without = 0;
  for (std::size_t lane = 0; lane < kHeapLanes; lane += Lanes(d)) {
    std::uint8_t bits[8] = {};
    for (std::size_t i = 0; i < 4; ++i) bits[i] = static_cast<std::uint8_t>(lanes >> lane >> 8 * i);
    // A lane of `gaps` falls to 0 once it has the option, or if it needs none.
    Vector gaps =
        IfThenElseZero(LoadMaskBits(d, bits), SaturatedSub(LoadU(d, heaps + lane), wanted));
    const auto gap = [&](std::size_t i)
                         HWY_ATTR { return Xor(options_from(heaps + lane, partners[i]), wanted); };
    std::size_t i = 0;
    for (; i + kAtOnce <= partners.size() && !AllTrue(d, Eq(gaps, Zero(d))); i += kAtOnce) {
      const Vector low = Min(Min(gap(i), gap(i + 1)), Min(gap(i + 2), gap(i + 3)));
      const Vector high = Min(Min(gap(i + 4), gap(i + 5)), Min(gap(i + 6), gap(i + 7)));
      gaps = Min(gaps, Min(low, high));
    }
    if (AllTrue(d, Eq(gaps, Zero(d)))) continue;
    for (; i < partners.size(); ++i) gaps = Min(gaps, gap(i));
    StoreMaskBits(d, Ne(gaps, Zero(d)), bits);
    for (std::size_t byte = 0; 8 * byte < Lanes(d); ++byte) {
      without |= std::uint32_t{bits[byte]} << (lane + 8 * byte);
    }
  }
  return without;
}

std::size_t find_pair(const std::uint16_t* values, std::size_t total, std::size_t first,
                      std::size_t last, std::uint16_t option) {
  const Values d;
  std::size_t a = first;
  for (; a + Lanes(d) <= last + 1; a += Lanes(d)) {
    const Vector others = Reverse(d, LoadU(d, values + total - a + 1 - Lanes(d)));
    const auto found = Eq(Xor(LoadU(d, values + a), others), Set(d, option));
    if (!AllFalse(d, found)) return a + static_cast<std::size_t>(FindFirstTrue(d, found));
  }
  for (; a <= last; ++a) {
    if ((values[a] ^ values[total - a]) == option) return a;
  }
  return 0;
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

void mark_options(const std::uint16_t* heaps, std::span<const Partner> partners,
                  std::size_t first_group, std::uint16_t* seen) {
  XORBOARD_KERNEL(mark_options)(heaps, partners, first_group, seen);
}

std::uint32_t lanes_without(const std::uint16_t* heaps, std::span<const Partner> partners,
                            std::uint16_t option, std::uint32_t lanes) {
  return XORBOARD_KERNEL(lanes_without)(heaps, partners, option, lanes);
}

std::size_t find_pair(const std::uint16_t* values, std::size_t total, std::size_t first,
                      std::size_t last, std::uint16_t option) {
  return XORBOARD_KERNEL(find_pair)(values, total, first, last, option);
}

}  // namespace xorboard::kernels
#endif
