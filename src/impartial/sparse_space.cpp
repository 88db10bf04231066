#include "impartial/sparse_space.hpp"

#include <algorithm>
#include <vector>

namespace xorboard::impartial {
namespace {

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

}  // namespace xorboard::impartial
