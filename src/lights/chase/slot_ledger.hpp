#pragma once

#include <cstdint>
#include <vector>

#include "lights/chase/planner.hpp"

namespace xorboard::lights {

/// Audits the stages of a chase, for the builds that check invariants. Following the unknowns
/// clears all but the front between stages, and a replay clears nothing. The two agree only if no
/// step reads a *stale* slot: one that an earlier stage wrote, and left out of its front.
class SlotLedger {
 public:
  /// Whether the next stage, which starts with the slots `held`, reads no stale slot, stays within
  /// its window, and numbers its unknowns and checks within their counts.
  bool admits(const Stage& stage, const std::vector<SlotRange>& held, std::size_t slots);

 private:
  enum State : std::uint8_t { kNeverWritten, kCurrent, kStale };

  [[nodiscard]] bool inside(std::int64_t first, std::int64_t count) const;
  [[nodiscard]] bool readable(std::int64_t first, std::int64_t count) const;
  [[nodiscard]] bool reads_well(const Stage& stage, const kernels::Step& step) const;
  bool write(SlotRange range);

  std::vector<std::uint8_t> states_;
};

}  // namespace xorboard::lights
