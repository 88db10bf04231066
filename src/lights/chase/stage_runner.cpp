#include "lights/chase/stage_runner.hpp"

#include <algorithm>
#include <cstring>

#include "base/invariant.hpp"

namespace xorboard::lights {
namespace {

using kernels::Block;
using kernels::Step;

/// Slots read between two polls: a few milliseconds.
constexpr double kTermsBetweenPolls = 8e6;
/// Slots read by a batch below which threads cost more than they save: some 20 µs.
constexpr double kSharedFrom = 4e4;

std::size_t count_slots(const std::vector<SlotRange>& ranges) {
  std::size_t count = 0;
  for (const SlotRange range : ranges) count += range.count;
  return count;
}

template <class Visit>
void for_each_slot(const std::vector<SlotRange>& ranges, Visit visit) {
  std::size_t row = 0;
  for (const SlotRange range : ranges) {
    for (std::uint32_t i = 0; i < range.count; ++i) visit(row++, range.first + i);
  }
}

/// For each batch, the first step at which any of its lanes can be other than zero.
std::vector<std::size_t> first_steps(const Stage& stage, std::size_t carried,
                                     std::size_t per_batch) {
  std::vector<std::size_t> first(ceil_div(carried, per_batch));
  const std::size_t constant_batch = (carried + stage.unknowns) / per_batch;
  for (std::size_t i = 0; first.size() < constant_batch; ++i) {
    const Step& step = stage.steps[i];
    if (step.kind != Step::Kind::kUnknown) continue;
    while (first.size() * per_batch < carried + step.input + step.length) first.push_back(i);
  }
  first.resize(constant_batch);
  first.push_back(0);
  return first;
}

std::vector<void*> drawn_cells(std::span<ValueGrid> grids) {
  std::vector<void*> cells;
  for (ValueGrid& grid : grids) {
    cells.push_back(grid.binary() ? static_cast<void*>(grid.bits().draw()) : grid.draw_bytes());
  }
  return cells;
}

}  // namespace

gf2::Matrix free_values(std::span<const Mix> mixes, const gf2::Matrix& carried, std::uint64_t first,
                        std::size_t count, LaneLayout lanes) {
  gf2::Matrix values(carried.rows() + count + 1, carried.cols());
  gf2::copy_rows(view(values), view(carried));
  const gf2::BitView free = view(values).rows_from(carried.rows());
  for (std::size_t lane = 0; lane < mixes.size(); ++lane) {
    const Mix& mix = mixes[lane];
    for (std::size_t n = 0; n < count && !mix.shares.empty(); ++n) {
      lanes.set(free.row(n), lane, mix.shares[first + n]);
    }
    lanes.set(free.row(count), lane, mix.solution ? 1 : 0);
  }
  return values;
}

StageRunner::StageRunner(const Problem& problem, std::size_t slots, Job& job, Slots kind)
    : problem_(problem),
      slots_(slots),
      thin_(kind == Slots::kThin),
      blocks_(thin_ ? ceil_div(slots * sizeof(kernels::ThinSlot), sizeof(Block)) : slots),
      job_(job),
      memory_(job) {
  if (problem.modulus() != 2) tables_.emplace(problem.modulus());
  memory_.add(static_cast<double>(blocks_) * sizeof(Block), "the chase");
  windows_.resize(1);
}

kernels::Batch StageRunner::empty_batch(unsigned worker, bool with_targets) {
  Buffer<Block>& window = windows_[worker];
  if (window.empty()) {
    window = Buffer<Block>(blocks_);
  } else {
    std::memset(window.data(), 0, blocks_ * sizeof(Block));
  }
  kernels::Batch batch{.window = window.data(), .tables = tables_ ? &*tables_ : nullptr};
  if (with_targets) {
    const ValueGrid& target = problem_.target;
    batch.targets =
        target.binary() ? static_cast<const void*>(target.bits().words()) : target.bytes();
    batch.uniform_target = target.get(0);
  }
  return batch;
}

void StageRunner::run(const Stage& stage, std::size_t first_step, const kernels::Batch& batch,
                      const std::function<void(double)>& report) {
  const std::size_t count = stage.steps.size();
  const double terms = stage.terms * (1 + 0.25 * batch.presses.size());
  const std::size_t at_once = 1 + count * std::min(1.0, kTermsBetweenPolls / (terms + 1));
  for (std::size_t i = first_step; i < count; i += at_once) {
    report(static_cast<double>(i) / count);
    (thin_ ? kernels::run_thin_steps : kernels::run_steps)(
        std::span(stage.steps).subspan(i, std::min(at_once, count - i)), stage.formulas, batch);
  }
}

Forms StageRunner::follow(const Stage& stage, const std::vector<SlotRange>& held, Forms& front,
                          const std::function<void(double)>& report,
                          std::span<ValueGrid> recorded) {
  XORBOARD_INVARIANT(front.rows() == count_slots(held));
  XORBOARD_INVARIANT(!thin_ || (held.empty() && stage.unknowns < kernels::kThinLanes));
  XORBOARD_INVARIANT(ledger_.admits(stage, held, slots_));
  const std::vector<void*> presses = drawn_cells(recorded);
  const LaneLayout lanes = front.lanes();
  const std::size_t carried = front.unknowns();
  const std::size_t unknowns = carried + stage.unknowns;
  Forms checks(stage.checks, unknowns, front.modulus());
  Forms next_front(count_slots(stage.front), unknowns, front.modulus());
  // The constant moves to the lane after the new unknowns.
  std::vector<std::uint8_t> constants(front.rows());
  for (std::size_t row = 0; row < front.rows(); ++row) {
    constants[row] = front.get(row, carried);
    front.set(row, carried, 0);
  }

  const std::vector<std::size_t> starts = first_steps(stage, carried, lanes.per_block());
  const bool share = starts.size() > 1 && stage.terms >= kSharedFrom;
  if (share && windows_.size() < job_.threads()) {
    memory_.add(static_cast<double>(job_.threads() - windows_.size()) * slots_ * sizeof(Block),
                "the chase", {"fewer ", "threads", " need less"});
    windows_.resize(job_.threads());
  }
  const auto follow_batch = [&](std::size_t task, unsigned worker) {
    // The constant's batch is the last in its lanes, but a long one: it starts first.
    const bool has_constant = task == 0;
    const std::size_t index = (task + starts.size() - 1) % starts.size();
    const std::size_t word = index * Block::kWords;
    const std::size_t constant_lane = unknowns % lanes.per_block();
    kernels::Batch batch = empty_batch(worker, has_constant);
    if (has_constant) lanes.set(batch.constant.words, constant_lane, 1);
    batch.lane_shift =
        static_cast<std::int64_t>(carried) - std::int64_t{1} * index * lanes.per_block();
    if (index == 0) batch.presses = presses;
    if (stage.checks > 0) batch.checks = checks.view().word_range(word, Block::kWords);
    const gf2::BitView before = front.view();
    for_each_slot(held, [&](std::size_t row, std::uint32_t slot) {
      if (word < before.words)
        std::memcpy(batch.window + slot, before.row(row) + word, sizeof(Block));
      if (has_constant) lanes.set(batch.window[slot].words, constant_lane, constants[row]);
    });
    run(stage, starts[index], batch, [&](double done) { report((task + done) / starts.size()); });
    const gf2::BitView after = next_front.view();
    for_each_slot(stage.front, [&](std::size_t row, std::uint32_t slot) {
      if (thin_) {
        *after.row(row) = kernels::thin_window(batch)[slot];
      } else {
        std::memcpy(after.row(row) + word, batch.window + slot, sizeof(Block));
      }
    });
  };
  job_.parallel_for(starts.size(), follow_batch, share);
  front = std::move(next_front);
  return checks;
}

void StageRunner::start_replay(std::span<const Mix> mixes, std::span<ValueGrid> presses) {
  replay_ = empty_batch(0, true);
  presses_ = drawn_cells(presses.first(std::min(mixes.size(), presses.size())));
  for (std::size_t lane = 0; lane < mixes.size(); ++lane) {
    LaneLayout(problem_.modulus()).set(replay_.constant.words, lane, mixes[lane].solution ? 1 : 0);
  }
  replay_.presses = presses_;
}

void StageRunner::replay(const Stage& stage, gf2::BitView values,
                         const std::function<void(double)>& report) {
  replay_.values = values;
  run(stage, 0, replay_, report);
}

std::vector<ValueGrid> StageRunner::replay_one_stage(
    const Stage& stage, std::span<const Mix> mixes, std::size_t generators,
    const std::function<gf2::Matrix(const gf2::Matrix&)>& unknowns, std::uint64_t rows) {
  const LaneLayout lanes(problem_.modulus());
  std::vector presses(mixes.size(), ValueGrid(rows, problem_.no_button.cols(), problem_.modulus()));
  const auto memory = job_.reserve(6 * gf2::matrix_bytes(stage.unknowns, 512), "substituting back");
  Job::Phase phase(job_, "replaying");
  for (std::size_t first = 0; first < mixes.size(); first += lanes.per_block()) {
    const auto some = mixes.subspan(first, std::min(lanes.per_block(), mixes.size() - first));
    const gf2::Matrix values = unknowns(
        free_values(some, gf2::Matrix(0, some.size() * lanes.bits()), 0, generators, lanes));
    start_replay(some, std::span(presses).subspan(first));
    replay(stage, view(values),
           [&](double done) { phase.report((first + some.size() * done) / mixes.size()); });
  }
  return presses;
}

}  // namespace xorboard::lights
