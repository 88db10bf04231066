#include "impartial/front.hpp"

#include <algorithm>

#include "impartial/value_row.hpp"

namespace xorboard::impartial {
namespace {

using kernels::kHeapLanes;
using kernels::Partner;

/// Set in the rank of a rare heap, and so in that of a rare option, which is then never looked at.
constexpr std::uint16_t kRareRank = kValueLimit;
constexpr std::size_t kRankGroups = kValueLimit / 2 / 16;
/// A few partners that look back further than this read the values themselves, one heap at a time.
/// Grundy's game has a rare heap past 48 million, and ranks that far back would take 120 MB.
constexpr std::uint32_t kRemoteFrom = 1 << 20;
constexpr std::size_t kMostRemote = 16;

}  // namespace

Front::Front(const SplitRule& rule, const Mask& mask, std::span<const std::uint16_t> values,
             Job& job)
    : rule_(rule),
      mask_(mask),
      low_((mask.bits & -mask.bits) - 1),
      job_(job),
      memory_(job.reserve(0x1p18, kTableOfValues)),
      ranks_memory_(job),
      near_(2 * kValueLimit) {
  for (const unsigned taken : rule.to_one) {
    partners_.emplace_back(taken, (mask.alternates & taken) != 0 ? kRareRank : 0);
  }
  for (std::size_t heap = 1; heap < values.size(); ++heap) {
    if (!mask.common(heap, values[heap])) add_rare(heap, values[heap]);
  }
}

std::uint16_t Front::rank_of(Word value) const {
  return static_cast<std::uint16_t>((value & low_) | (value >> 1 & ~low_));
}

std::uint16_t Front::marked_rank(std::uint64_t heap, Word value) const {
  return rank_of(value) | (mask_.common(heap, value) ? 0 : kRareRank);
}

std::uint16_t Front::value_of(std::uint64_t heap, Word rank) const {
  const Word value = (rank & low_) | (rank & ~low_) << 1;
  return static_cast<std::uint16_t>(
      std::min(mask_.common(heap, value) ? value : value + low_ + 1, kValueLimit));
}

void Front::add_rare(std::uint64_t heap, std::uint16_t value) {
  memory_.add(2.0 * sizeof(Partner) * static_cast<double>(rule_.to_two.size()), kTableOfValues);
  for (const unsigned taken : rule_.to_two) {
    const Partner partner(heap + taken, rank_of(value));
    partners_.insert(std::ranges::upper_bound(partners_, partner.back, {}, &Partner::back),
                     partner);
  }
}

void Front::prepare(std::span<const std::uint16_t> values, std::uint64_t count) {
  constexpr std::uint64_t kLeastSlack = 1 << 16;
  const std::uint64_t size = values.size();
  ranked_ = partners_.size();
  while (ranked_ > 0 && ranked_ + kMostRemote > partners_.size() &&
         partners_[ranked_ - 1].back > kRemoteFrom)
    --ranked_;
  const std::uint64_t reach =
      std::min<std::uint64_t>(size, ranked_ == 0 ? 1 : partners_[ranked_ - 1].back);
  std::uint64_t stale = size - 1;
  if (size - reach < base_ || size + count > base_ + ranks_.size()) {
    stale = base_ = size - reach;
    if (const std::uint64_t ample = reach + reach / 4 + count + kLeastSlack;
        ample > ranks_.size()) {
      ranks_ = {};
      ranks_memory_ = Job::Reservation(job_);
      ranks_memory_.add(2.0 * static_cast<double>(ample), kTableOfValues);
      ranks_ = Buffer<std::uint16_t>(ample);
    }
  }
  for (std::uint64_t heap = stale; heap < size; ++heap)
    ranks_[heap - base_] = marked_rank(heap, values[heap]);
}

// A split into equal heaps, which Grundy's game forbids, may be counted: its option, 0, is rare.
void Front::guess(std::uint16_t* values, std::uint64_t first) {
  // Near partners lead into this block, and late ones fit only its later heaps.
  const auto far = std::ranges::lower_bound(partners_, kHeapLanes, {}, &Partner::back);
  const auto remote = partners_.begin() + static_cast<std::ptrdiff_t>(ranked_);
  const auto late =
      std::min(remote, std::ranges::lower_bound(partners_, first, {}, &Partner::back));
  std::uint16_t* ranks = &ranks_[first - base_];
  std::uint8_t* near = near_.data();
  std::size_t marked = 0;
  const auto mark = [&](std::size_t groups) {
    seen_.resize(std::max(seen_.size(), groups * kHeapLanes));
    kernels::mark_options(ranks, {far, late}, marked, groups, seen_.data());
    std::fill(near + 16 * marked, near + 16 * groups, kHeapLanes);
    marked = groups;
  };
  const auto least_missing = [&](std::size_t lane) -> Word {
    const auto note = [&](const Partner& partner) {
      near[*(ranks + lane - partner.back) ^ partner.value()] = static_cast<std::uint8_t>(lane);
    };
    for (std::size_t group = 0; group < kRankGroups; mark(std::min(marked + 2, kRankGroups))) {
      std::for_each(partners_.begin(), far, note);
      for (auto at = late; at != remote && at->back < first + lane; ++at) note(*at);
      for (auto at = remote; at != partners_.end() && at->back < first + lane; ++at) {
        const std::uint64_t other = first + lane - at->back;
        near[marked_rank(other, values[other]) ^ at->value()] = static_cast<std::uint8_t>(lane);
      }
      for (; group < marked; ++group) {
        unsigned missing = 0xFFFFU ^ seen_[group * kHeapLanes + lane];
        for (; missing != 0; missing &= missing - 1) {
          const Word rank = 16 * group + std::countr_zero(missing);
          if (near[rank] != lane) return rank;
        }
      }
    }
    return 16 * kRankGroups;
  };
  const std::size_t expected = std::min<std::size_t>(appetite_ / 64 + 1, kRankGroups);
  mark(expected);
  for (std::size_t lane = 0; lane < kHeapLanes; ++lane) {
    ranks[lane] = static_cast<std::uint16_t>(least_missing(lane));
    values[first + lane] = value_of(first + lane, ranks[lane]);
  }
  // This settles where one block in 16 needs a second pass over the partners.
  appetite_ = marked > expected ? appetite_ + 15 : std::max(appetite_, 1U) - 1;
}

}  // namespace xorboard::impartial
