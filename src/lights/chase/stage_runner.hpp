#pragma once

#include <optional>
#include <vector>

#include "algebra/forms.hpp"
#include "base/memory.hpp"
#include "lights/chase/planner.hpp"
#include "lights/chase/slot_ledger.hpp"
#include "lights/method.hpp"

namespace xorboard::lights {

/// Values for a Substitution, a lane for each mix: the rows of `carried`, the shares of `count`
/// generators from `first` on, and the constant.
gf2::Matrix free_values(std::span<const Mix> mixes, const gf2::Matrix& carried, std::uint64_t first,
                        std::size_t count, LaneLayout lanes);

/// The kind that a grid without `same` takes for so many lanes.
inline Slots slots_for(std::size_t lanes, unsigned modulus) {
  return modulus == 2 && lanes <= kernels::kThinLanes ? Slots::kThin : Slots::kWide;
}

/// Runs the stages of a chase on windows of slots, one window for each thread.
class StageRunner {
 public:
  /// Thin slots serve a chase of one stage.
  StageRunner(const Problem& problem, std::size_t slots, Job& job, Slots kind = Slots::kWide);

  /// Follows every unknown through `stage`, a batch of them at a time. `front` holds the forms of
  /// the slots `held` before it, and of the stage's own front after it. Returns the checks.
  /// The presses that the first unknowns lead to are written to `recorded`.
  Forms follow(const Stage& stage, const std::vector<SlotRange>& held, Forms& front,
               const std::function<void(double)>& report, std::span<ValueGrid> recorded = {});

  /// Call before a stage that does not follow the one before.
  void jump() { ledger_ = {}; }

  /// Starts to replay patterns, a lane each. They are written to `presses`, which are zero, if any.
  void start_replay(std::span<const Mix> mixes, std::span<ValueGrid> presses);
  /// `values` has the lanes of each of the stage's unknowns.
  void replay(const Stage& stage, gf2::BitView values, const std::function<void(double)>& report);

  /// A lane of a slot, after a replay.
  [[nodiscard]] unsigned value(std::size_t slot, std::size_t lane) const {
    return thin_ ? kernels::thin_window(replay_)[slot] >> lane & 1
                 : LaneLayout(problem_.modulus()).get(replay_.window[slot].words, lane);
  }

  /// The patterns of a chase that is one stage. `unknowns` gives the values of its unknowns from
  /// those of the generators and the constant. Each has so many `rows`.
  std::vector<ValueGrid> replay_one_stage(
      const Stage& stage, std::span<const Mix> mixes, std::size_t generators,
      const std::function<gf2::Matrix(const gf2::Matrix&)>& unknowns, std::uint64_t rows);

 private:
  [[nodiscard]] kernels::Batch empty_batch(unsigned worker, bool with_targets);
  void run(const Stage& stage, std::size_t first_step, const kernels::Batch& batch,
           const std::function<void(double)>& report);

  kernels::Batch replay_;
  std::vector<void*> presses_;
  const Problem& problem_;
  std::size_t slots_;
  bool thin_;
  std::size_t blocks_;  // of a window
  std::optional<kernels::ResidueTables> tables_;
  std::vector<Buffer<kernels::Block>> windows_;
  SlotLedger ledger_;
  Job& job_;
  Job::Reservation memory_;
};

}  // namespace xorboard::lights
