#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "algebra/forms.hpp"
#include "lights/chase/planner.hpp"

namespace xorboard::lights {

/// All that a chase needs to go on from between two stages.
struct Checkpoint {
  std::size_t stage = 0;  ///< the next one
  Forms front;
  std::vector<SlotRange> held;
  std::size_t fewest_carried = 0;  ///< when idle unknowns were last dropped
  std::uint64_t steps = 0;         ///< in the stages so far
  bool finished = false;

  [[nodiscard]] double bytes() const {
    return front.bytes() + static_cast<double>(held.size()) * sizeof(SlotRange) +
           sizeof(Checkpoint);
  }
};

/// From the unknowns after a stage to those within it. `idle` may be null.
struct WayBack {
  std::unique_ptr<Substitution> spent;
  std::unique_ptr<Substitution> idle;

  [[nodiscard]] double bytes() const { return spent->bytes() + (idle ? idle->bytes() : 0); }
};

/// The way back through every stage of a chase. Where that is large, it holds only a *stretch* of
/// neighbouring stages, and runs the others again from checkpoints. Time is then twice a count's,
/// and memory grows as the square root of the stages. If the limit is tighter still, it keeps fewer
/// checkpoints, and finds those between them in the same way.
class Trail {
 public:
  /// Runs the next stage, and moves the checkpoint past it.
  using Advance = std::function<WayBack(Checkpoint&)>;

  /// Runs the whole chase from `start`.
  Trail(Checkpoint start, Advance advance, Job& job);

  /// Whether it holds every stage.
  [[nodiscard]] bool whole() const { return stretch_.size() == stages(); }

  /// Calls `visit` for each stage, from the last to the first.
  void go_back(const std::function<void(std::size_t stage, const WayBack&)>& visit);

 private:
  [[nodiscard]] std::size_t stages() const { return bytes_.size(); }
  /// Runs from checkpoint `from` up to stage `end`, or to the finish, and leaves the stretch before
  /// that.
  void sweep(std::size_t from, std::size_t end);
  /// What the checkpoints and the stretch may take together.
  [[nodiscard]] double allowance() const;
  [[nodiscard]] double checkpoint_bytes(std::size_t first, std::size_t end) const;
  void drop_stretch(std::size_t next_stage);
  void hold(double bytes);
  void keep_spare_room();

  Advance advance_;
  Job& job_;
  double working_bytes_ = 0;   // about the most that a stage takes while it runs
  std::vector<double> bytes_;  // of each stage's way back
  std::vector<Checkpoint> checkpoints_;
  std::size_t lasting_ = 0;  // the checkpoints of the first sweep
  std::vector<WayBack> stretch_;
  std::size_t stretch_start_ = 0;
  double stretch_bytes_ = 0;
  Job::Reservation memory_;  // the most that it has held, since it will again
  Job::Reservation spare_;   // keeps others from the room in which stages are run again
};

}  // namespace xorboard::lights
