// The lanes of a vector follow different values of y, so no butterfly crosses lanes. Each pass does
// four levels on 16 vectors in registers. The first two passes work on 256 vectors at a time, in
// the first-level cache, and the last stores nothing.
#include "kernels/walsh.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>

#include "kernels/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernels/walsh.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace xorboard::kernels::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

template <class Lane>
class Walsh {
 public:
  Walsh(const WalshPlan& plan, Block* table)
      : plan_(plan),
        table_(reinterpret_cast<Lane*>(table) + kLeaf * kLanes),
        leaf_(reinterpret_cast<Lane*>(table)),
        stride_((std::size_t{1} << (plan.table_bits() - 4)) + 1) {
    for (unsigned mask = 0; mask < kLanes; ++mask) {
      for (unsigned lane = 0; lane < kLanes; ++lane) {
        signs_[mask][lane] = std::popcount(mask & lane) % 2 == 0 ? 1 : -1;
        signs_[mask + kLanes][lane] = -signs_[mask][lane];
      }
    }
    std::fill_n(leaf_, kLeaf * kLanes, 0);
  }

  WalshPeak peak(std::uint64_t first, std::uint64_t end, WalshPeak best) {
    for (std::uint64_t piece = first; piece < end; piece += Word{kLanes} << plan_.table_bits()) {
      fill(piece);
      const std::int32_t value = last_pass();
      if (value > best.value) best = {value, piece + locate(value)};
    }
    return best;
  }

  void above(std::uint64_t first, std::int32_t least, std::vector<WalshPeak>& found) {
    const Vector below = Set(
        kTag, std::clamp<std::int64_t>(std::int64_t{least} - 1, std::numeric_limits<Lane>::min(),
                                       std::numeric_limits<Lane>::max()));
    const std::uint64_t end = first + plan_.piece();
    for (std::uint64_t piece = first; piece < end; piece += Word{kLanes} << plan_.table_bits()) {
      fill(piece);
      for (std::size_t i = 0; i + 1 < stride_; ++i) {
        Vector v[16];
        load_and_transform<4>(v, table_ + i * kLanes, stride_);
        // The comparisons' bits are gathered first, since a branch on each would be mispredicted.
        alignas(64) Lane values[16 * kLanes];
        Word high[ceil_div(16 * kLanes, 64)] = {};
#pragma GCC unroll 16
        for (std::size_t j = 0; j < 16; ++j) {
          Store(v[j], kTag, values + j * kLanes);
          std::uint8_t bits[8] = {};
          StoreMaskBits(kTag, Gt(v[j], below), bits);
          std::uint32_t lanes = 0;
          std::memcpy(&lanes, bits, ceil_div(kLanes, 8));
          high[j * kLanes / 64] |= Word{lanes} << j * kLanes % 64;
        }
        for (std::size_t word = 0; word < std::size(high); ++word) {
          for (Word left = high[word]; left != 0; left &= left - 1) {
            const std::size_t at = 64 * word + std::countr_zero(left);
            const Word vector = at / kLanes * (stride_ - 1) + i;
            found.push_back(
                {values[at], piece + (Word{at % kLanes} << plan_.table_bits()) + vector});
          }
        }
      }
    }
  }

 private:
  using Tag = hn::ScalableTag<Lane>;
  using Vector = hn::Vec<Tag>;
  static constexpr Tag kTag{};
  static constexpr std::size_t kLanes = hn::MaxLanes(kTag);
  static constexpr std::size_t kLeaf = 256;

  template <unsigned kLevels>
  static HWY_INLINE void load_and_transform(Vector (&v)[16], const Lane* from, std::size_t stride) {
#pragma GCC unroll 16
    for (std::size_t i = 0; i < 16; ++i) v[i] = Load(kTag, from + i * stride * kLanes);
#pragma GCC unroll 4
    for (unsigned level = 0; level < kLevels; ++level) {
#pragma GCC unroll 16
      for (unsigned i = 0; i < 16; ++i) {
        const unsigned other = i | 1U << level;
        if (other == i) continue;
        const Vector sum = Add(v[i], v[other]);
        v[other] = Sub(v[i], v[other]);
        v[i] = sum;
      }
    }
  }

  static HWY_INLINE void pass(Lane* to, const Lane* from, std::size_t stride) {
    Vector v[16];
    load_and_transform<4>(v, from, stride);
#pragma GCC unroll 16
    for (std::size_t i = 0; i < 16; ++i) Store(v[i], kTag, to + i * stride * kLanes);
  }

  /// All but the last pass.
  void fill(std::uint64_t piece) {
    const WalshColumn* column = plan_.columns.data();
    for (std::size_t i = 0; i < 16; ++i) {
      column = fill(table_ + i * stride_ * kLanes, plan_.passes - 1, i, piece, column);
    }
  }

  /// Transforms part `index` of the table's parts of 16^passes vectors. Its columns start at
  /// `column`; returns their end.
  const WalshColumn* fill(Lane* part, unsigned passes, std::size_t index, std::uint64_t piece,
                          const WalshColumn* column) {
    if (passes == 2) return fill_leaf(part, index, piece, column);
    const std::size_t stride = std::size_t{1} << (4 * passes - 4);
    for (std::size_t i = 0; i < 16; ++i) {
      column = fill(part + i * stride * kLanes, passes - 1, 16 * index + i, piece, column);
    }
    for (std::size_t i = 0; i < stride; ++i) pass(part + i * kLanes, part + i * kLanes, stride);
    return column;
  }

  const WalshColumn* fill_leaf(Lane* part, std::size_t index, std::uint64_t piece,
                               const WalshColumn* column) {
    const unsigned bits = plan_.table_bits();
    const Word leaf_bits = low_bits(bits) & ~low_bits(8);
    const WalshColumn* const end = plan_.columns.data() + plan_.columns.size();
    Lane* const leaf = leaf_;
    for (; column != end && (column->mask & leaf_bits) == index * kLeaf; ++column) {
      const Word mask = column->mask;
      const Lane* signs =
          signs_[(mask >> bits) % kLanes + hwy::PopCount(mask & piece) % 2 * kLanes];
      Lane* entry = leaf + mask % kLeaf * kLanes;
      Store(Add(Load(kTag, entry), Mul(Load(kTag, signs), Set(kTag, column->weight))), kTag, entry);
    }
    for (std::size_t i = 0; i < kLeaf; i += 16) pass(leaf + i * kLanes, leaf + i * kLanes, 1);
    for (std::size_t i = 0; i < 16; ++i) {
      pass(part + i * kLanes, leaf + i * kLanes, 16);
#pragma GCC unroll 16
      for (std::size_t j = 0; j < 16; ++j) Store(Zero(kTag), kTag, leaf + (16 * j + i) * kLanes);
    }
    return column;
  }

  /// The greater of a + b and a - b is a + |b|, which saves the last level.
  [[nodiscard]] std::int32_t last_pass() const {
    Vector most[2];
    most[0] = most[1] = Set(kTag, std::numeric_limits<Lane>::min());
    for (std::size_t i = 0; i + 1 < stride_; ++i) {
      Vector v[16];
      load_and_transform<3>(v, table_ + i * kLanes, stride_);
#pragma GCC unroll 8
      for (unsigned j = 0; j < 8; ++j) most[j % 2] = Max(most[j % 2], Add(v[j], Abs(v[j + 8])));
    }
    return GetLane(MaxOfLanes(kTag, Max(most[0], most[1])));
  }

  /// The least y within the piece that has this value.
  std::uint64_t locate(std::int32_t value) {
    std::uint64_t least = ~Word{0};
    for (std::size_t i = 0; i + 1 < stride_; ++i) {
      pass(table_ + i * kLanes, table_ + i * kLanes, stride_);
      for (std::size_t j = 0; j < 16; ++j) {
        const auto found = Eq(Load(kTag, table_ + (j * stride_ + i) * kLanes), Set(kTag, value));
        if (AllFalse(kTag, found)) continue;
        const Word lane = FindFirstTrue(kTag, found);
        least = std::min<Word>(least, lane << plan_.table_bits() | (j * (stride_ - 1) + i));
      }
    }
    return least;
  }

  alignas(64) Lane signs_[2 * kLanes][kLanes];  // by a mask's lane bits, and then negated
  const WalshPlan& plan_;
  Lane* table_;
  Lane* leaf_;
  std::size_t stride_;  // of the 16 parts; odd, so that they fall in different sets of a cache
};

WalshPeak walsh_peak(const WalshPlan& plan, std::uint64_t first, std::uint64_t end,
                     WalshPeak to_beat, Block* table) {
  if (plan.wide) return Walsh<std::int32_t>(plan, table).peak(first, end, to_beat);
  return Walsh<std::int16_t>(plan, table).peak(first, end, to_beat);
}

void walsh_above(const WalshPlan& plan, std::uint64_t first, std::int32_t least, Block* table,
                 std::vector<WalshPeak>& found) {
  if (plan.wide) {
    Walsh<std::int32_t>(plan, table).above(first, least, found);
  } else {
    Walsh<std::int16_t>(plan, table).above(first, least, found);
  }
}

}  // namespace xorboard::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace xorboard::kernels {

WalshPeak walsh_peak(const WalshPlan& plan, std::uint64_t first, std::uint64_t end,
                     WalshPeak to_beat, Block* table) {
  return XORBOARD_KERNEL(walsh_peak)(plan, first, end, to_beat, table);
}

void walsh_above(const WalshPlan& plan, std::uint64_t first, std::int32_t least, Block* table,
                 std::vector<WalshPeak>& found) {
  XORBOARD_KERNEL(walsh_above)(plan, first, least, table, found);
}

}  // namespace xorboard::kernels
#endif
