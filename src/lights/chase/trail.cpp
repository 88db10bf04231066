#include "lights/chase/trail.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace xorboard::lights {
namespace {

/// A stretch this small is not worth running twice, unless the limit asks for it.
constexpr double kLeastStretchBytes = 64 << 20;
/// Nor is one of fewer fronts than this, since a checkpoint takes its place.
constexpr double kLeastStretchFronts = 4;
/// A planner reaches a checkpoint by planning all the steps before it again. On a narrow board that
/// would outweigh the stretch itself, so stretches grow with the steps.
constexpr double kStretchBytesPerStep = 4;
/// A stage's forms, its elimination and its way back, over its front and its way back.
constexpr double kWorkingFactor = 3;

}  // namespace

Trail::Trail(Checkpoint start, Advance advance, Job& job)
    : advance_(std::move(advance)), job_(job), memory_(job), spare_(job) {
  checkpoints_.push_back(std::move(start));
  sweep(0, std::numeric_limits<std::size_t>::max());
  lasting_ = checkpoints_.size();
  keep_spare_room();
}

void Trail::keep_spare_room() {
  if (!whole()) spare_.add(std::clamp(job_.room() / 2, 0.0, working_bytes_), "the chase");
}

double Trail::checkpoint_bytes(std::size_t first, std::size_t end) const {
  double bytes = 0;
  for (std::size_t i = first; i < end; ++i) bytes += checkpoints_[i].bytes();
  return bytes;
}

// Half of the room is left for the presses' own work, and for the chase of another prime.
double Trail::allowance() const {
  return std::max(memory_.bytes(), (memory_.bytes() + job_.room() - working_bytes_) / 2);
}

void Trail::hold(double bytes) {
  if (bytes <= memory_.bytes()) return;
  memory_.add(bytes - memory_.bytes(), "keeping the chase's substitutions", "count needs less");
}

void Trail::drop_stretch(std::size_t next_stage) {
  stretch_.clear();
  stretch_start_ = next_stage;
  stretch_bytes_ = 0;
}

void Trail::sweep(std::size_t from, std::size_t end) {
  const std::size_t earlier = checkpoints_.size();
  const double earlier_bytes = checkpoint_bytes(0, earlier);
  drop_stretch(checkpoints_[from].stage);
  Checkpoint here = checkpoints_[from];
  const bool fits =
      end <= stages() && std::accumulate(bytes_.begin() + here.stage, bytes_.begin() + end,
                                         earlier_bytes) <= allowance();
  // This sweep has a checkpoint after one in every `stride` of its stretches.
  std::size_t stretches = 0;
  std::size_t stride = 1;
  double own_bytes = 0;
  while (true) {
    stretch_.push_back(advance_(here));
    const double bytes = stretch_.back().bytes();
    if (here.stage > stages()) bytes_.push_back(bytes);
    stretch_bytes_ += bytes;
    working_bytes_ = std::max(working_bytes_, kWorkingFactor * (here.bytes() + bytes));
    hold(earlier_bytes + own_bytes + stretch_bytes_);
    if (here.finished || here.stage == end) return;
    if (fits || stretch_bytes_ < 2 * here.bytes()) continue;

    const double half = (allowance() - earlier_bytes) / 2;
    const double wanted =
        std::max({kLeastStretchBytes, own_bytes + kLeastStretchFronts * here.bytes(),
                  kStretchBytesPerStep * static_cast<double>(here.steps)});
    if (stretch_bytes_ < std::min(wanted, half)) continue;
    drop_stretch(here.stage);
    if (++stretches % stride != 0) continue;
    checkpoints_.push_back(here);
    own_bytes += here.bytes();
    // Every second one goes. An even number of them ends on one that stays.
    const std::size_t own = checkpoints_.size() - earlier;
    if (own_bytes + here.bytes() <= half || own % 2 != 0) continue;
    for (std::size_t i = 0; i < own / 2; ++i) {
      checkpoints_[earlier + i] = std::move(checkpoints_[earlier + 2 * i + 1]);
    }
    checkpoints_.erase(checkpoints_.end() - own / 2, checkpoints_.end());
    own_bytes = checkpoint_bytes(earlier, checkpoints_.size());
    stride *= 2;
  }
}

void Trail::go_back(const std::function<void(std::size_t, const WayBack&)>& visit) {
  spare_ = Job::Reservation(job_);
  checkpoints_.erase(checkpoints_.begin() + lasting_, checkpoints_.end());
  for (std::size_t stage = stages(); stage-- > 0;) {
    if (stage < stretch_start_ || stage >= stretch_start_ + stretch_.size()) {
      while (checkpoints_.size() > lasting_ && checkpoints_.back().stage > stage) {
        checkpoints_.pop_back();
      }
      // Any that are left past the lasting ones lie nearer than those.
      std::size_t from = checkpoints_.size() - 1;
      while (checkpoints_[from].stage > stage) --from;
      sweep(from, stage + 1);
    }
    visit(stage, stretch_[stage - stretch_start_]);
  }
  keep_spare_room();
}

}  // namespace xorboard::lights
