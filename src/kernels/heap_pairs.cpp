#include "kernels/heap_pairs.hpp"

#include <algorithm>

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

/// As many groups as AVX2 can keep in registers.
constexpr std::size_t kMostGroupsAtOnce = 8;

template <std::size_t kGroups>
void mark_groups(const std::uint16_t* heaps, std::span<const Partner> partners,
                 std::size_t first_group, std::size_t end_group, std::uint16_t* seen) {
  if constexpr (kGroups > 1) {
    if (end_group - first_group < kGroups) {
      return mark_groups<kGroups - 1>(heaps, partners, first_group, end_group, seen);
    }
  }
  const Values d;
  const hn::Repartition<std::uint32_t, Values> halves;
  for (std::size_t lane = 0; lane < kHeapLanes; lane += Lanes(d)) {
    Vector marks[kGroups];
    Vector groups[kGroups];
    for (std::size_t g = 0; g < kGroups; ++g) {
      marks[g] = Zero(d);
      groups[g] = Set(d, static_cast<std::uint16_t>(first_group + g));
    }
    for (const Partner& partner : partners) {
      const Vector options =
          Xor(LoadU(d, heaps + lane - partner.back), BitCast(d, Set(halves, partner.twice)));
      const Vector bit = Shl(Set(d, 1), And(options, Set(d, 15)));
      const Vector group = hn::ShiftRight<4>(options);
#pragma GCC unroll 8
      for (std::size_t g = 0; g < kGroups; ++g) {
        marks[g] = Or(marks[g], IfThenElseZero(Eq(group, groups[g]), bit));
      }
    }
    for (std::size_t g = 0; g < kGroups; ++g) {
      StoreU(marks[g], d, seen + (first_group + g) * kHeapLanes + lane);
    }
  }
}

void mark_options(const std::uint16_t* heaps, std::span<const Partner> partners,
                  std::size_t first_group, std::size_t end_group, std::uint16_t* seen) {
  for (; first_group < end_group; first_group += kMostGroupsAtOnce) {
    mark_groups<kMostGroupsAtOnce>(heaps, partners, first_group, end_group, seen);
  }
}

bool clear_witnessed(const std::uint8_t* ring, std::uint64_t first,
                     std::span<const Witness> witnesses, Piece& heaps) {
  constexpr std::size_t kAtOnce = 8;
  const hn::CappedTag<std::uint64_t, kPieceHeaps / 64> d;
  const hn::Repartition<std::uint8_t, decltype(d)> bytes;
  bool left = false;
  for (std::size_t word = 0; word < heaps.size(); word += Lanes(d)) {
    auto open = LoadU(d, &heaps[word]);
    const auto none = [&]() HWY_ATTR { return AllTrue(d, Eq(open, Zero(d))); };
    for (std::size_t i = 0; i < witnesses.size() && !none(); i += kAtOnce) {
      for (const Witness witness : witnesses.subspan(i, std::min(kAtOnce, witnesses.size() - i))) {
        const std::size_t bit = (first - witness.back) % kRingHeaps;
        const std::uint8_t* from = ring + witness.value * kRingRowBytes + bit / 8 + 8 * word;
        // The second load, a byte later, brings the top bits of each word.
        const int shift = static_cast<int>(bit % 8);
        open = AndNot(Or(ShiftRightSame(BitCast(d, LoadU(bytes, from)), shift),
                         ShiftLeftSame(BitCast(d, LoadU(bytes, from + 1)), 8 - shift)),
                      open);
      }
    }
    left = left || !none();
    StoreU(open, d, &heaps[word]);
  }
  return left;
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
                  std::size_t first_group, std::size_t end_group, std::uint16_t* seen) {
  XORBOARD_KERNEL(mark_options)(heaps, partners, first_group, end_group, seen);
}

bool clear_witnessed(const std::uint8_t* ring, std::uint64_t first,
                     std::span<const Witness> witnesses, Piece& heaps) {
  return XORBOARD_KERNEL(clear_witnessed)(ring, first, witnesses, heaps);
}

std::size_t find_pair(const std::uint16_t* values, std::size_t total, std::size_t first,
                      std::size_t last, std::uint16_t option) {
  return XORBOARD_KERNEL(find_pair)(values, total, first, last, option);
}

}  // namespace xorboard::kernels
#endif
