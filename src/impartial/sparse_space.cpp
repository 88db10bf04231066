#include "impartial/sparse_space.hpp"

#include <algorithm>

namespace xorboard::impartial {
namespace {

using kernels::kHeapLanes;
using kernels::kOptionGroups;
using kernels::Partner;

constexpr std::size_t kGroups = kValueLimit / 16;

/// Turns a tally of values into, for each mask, those of even parity less those of odd.
void walsh_transform(std::vector<std::int64_t>& tally) {
  for (std::size_t bit = 1; bit < tally.size(); bit *= 2) {
    for (std::size_t i = 0; i < tally.size(); ++i) {
      if ((i & bit) != 0) continue;
      const std::int64_t other = tally[i | bit];
      tally[i | bit] = tally[i] - other;
      tally[i] += other;
    }
  }
}

}  // namespace

Mask best_mask(const SplitRule& rule, std::span<const std::uint16_t> values) {
  if (rule.to_two.empty()) return {};
  const Word phase = rule.to_two[0] % 2;
  const bool one_parity = std::ranges::all_of(rule.to_two, [&](Word k) { return k % 2 == phase; });
  // The heap's parity is one more bit, below the value's.
  std::vector<std::int64_t> tally(std::size_t{2} << std::bit_width(std::ranges::max(values) | 1U));
  for (std::size_t heap = 1; heap < values.size(); ++heap) {
    ++tally[2 * values[heap] + (heap + phase) % 2];
  }
  walsh_transform(tally);
  std::size_t best = 2;
  for (std::size_t i = 2; i < tally.size(); i += one_parity ? 1 : 2) {
    if (tally[i] < tally[best]) best = i;
  }
  Mask mask{best / 2, best % 2, phase, static_cast<std::uint64_t>(tally[0] + tally[best]) / 2};
  // Each new rare heap throws some tens of guesses away, so it is the latest that decide.
  std::uint64_t lately = 0;
  for (std::size_t heap = values.size() / 2; heap < values.size(); ++heap) {
    lately += mask.common(heap, values[heap]) ? 0 : 1;
  }
  mask.helps = 4 * mask.rare_heaps < values.size() && 32 * lately < values.size();
  return mask;
}

Front::Front(const SplitRule& rule, const Mask& mask, std::span<const std::uint16_t> values)
    : rule_(rule), mask_(mask), common_(kGroups), stamps_(2 * kValueLimit) {
  for (Word value = 0; value < kValueLimit; ++value) {
    common_[value / 16] |= (mask.common(0, value) ? 1U : 0U) << value % 16;
  }
  for (const unsigned taken : rule.to_one) partners_.emplace_back(taken, 0);
  for (std::size_t heap = 1; heap < values.size(); ++heap) {
    if (!mask.common(heap, values[heap])) add_rare(heap, values[heap]);
  }
}

void Front::add_rare(std::uint64_t heap, std::uint16_t value) {
  for (const unsigned taken : rule_.to_two) {
    const Partner partner(heap + taken, value);
    partners_.insert(std::ranges::upper_bound(partners_, partner.back, {}, &Partner::back),
                     partner);
  }
}

// A split into equal heaps, which Grundy's game forbids, may be counted: its option, 0, is rare.
void Front::guess(std::uint16_t* values, std::uint64_t first) {
  // Near partners lead into this block, and late ones fit only its later heaps.
  const auto far = std::ranges::lower_bound(partners_, kHeapLanes, {}, &Partner::back);
  const auto late = std::ranges::lower_bound(partners_, first, {}, &Partner::back);
  std::size_t marked = 0;
  const auto least_missing = [&](std::size_t lane, std::uint64_t stamp) {
    const unsigned swap = (mask_.alternates & (first + lane)) != 0 ? 0xFFFF : 0;
    for (std::size_t group = 0; group < kGroups; ++group) {
      if (group == marked) {
        marked += kOptionGroups;
        seen_.resize(std::max(seen_.size(), marked * kHeapLanes));
        kernels::mark_options(values + first, {far, late}, group, &seen_[group * kHeapLanes]);
      }
      unsigned missing = (common_[group] ^ swap) & ~unsigned{seen_[group * kHeapLanes + lane]};
      for (; missing != 0; missing &= missing - 1) {
        const Word value = 16 * group + std::countr_zero(missing);
        if (stamps_[value] != stamp) return value;
      }
    }
    return kValueLimit;
  };
  for (std::size_t lane = 0; lane < kHeapLanes; ++lane) {
    const std::uint64_t heap = first + lane;
    const std::uint64_t stamp = ++guesses_;
    for (auto at = partners_.begin(); at != far; ++at) {
      stamps_[values[heap - at->back] ^ at->value()] = stamp;
    }
    for (auto at = late; at != partners_.end() && at->back < heap; ++at) {
      stamps_[values[heap - at->back] ^ at->value()] = stamp;
    }
    values[heap] = static_cast<std::uint16_t>(least_missing(lane, stamp));
  }
}

std::optional<Partner> Checker::search(const std::uint16_t* values, std::uint64_t heap,
                                       std::uint16_t option) const {
  for (const unsigned taken : rule_.to_one) {
    if (values[heap - taken] == option) return Partner(taken, 0);
  }
  return rule_.find_split(values, heap, option, 1);
}

std::size_t Checker::first_doubt(const std::uint16_t* values, std::uint64_t first,
                                 std::uint64_t settled) {
  // In Grundy's game, this many leave a search for about one heap in 100.
  constexpr std::size_t kMostWitnesses = 1024;
  constexpr std::uint32_t kEvenLanes = 0x55555555;
  const std::uint16_t* heaps = values + first;
  std::size_t doubt = std::find(heaps, heaps + kHeapLanes, kValueLimit) - heaps;
  if (doubt == 0) return 0;
  const std::uint16_t top = *std::max_element(heaps, heaps + doubt);
  if (witnesses_.size() < top) witnesses_.resize(top);
  for (std::uint16_t option = 0; option < top; ++option) {
    const std::uint32_t rare = (mask_.common(first, option) ? 0 : kEvenLanes) |
                               (mask_.common(first + 1, option) ? 0 : ~kEvenLanes);
    if (rare == 0) continue;
    std::vector<Partner>& witnesses = witnesses_[option];
    std::uint32_t open = kernels::lanes_without(heaps, witnesses, option, rare & low_bits(doubt));
    for (; open != 0; open &= open - 1) {
      const std::size_t lane = std::countr_zero(open);
      const std::optional<Partner> found = search(values, first + lane, option);
      if (!found) {
        doubt = lane;
        break;
      }
      // Such a witness has a final value, and is the smaller heap of a legal split from now on.
      if (2 * std::uint64_t{found->back} >= settled) continue;
      if (witnesses.size() == kMostWitnesses) witnesses.clear();
      witnesses.push_back(*found);
    }
  }
  return doubt;
}

}  // namespace xorboard::impartial
