#include "lights/chase/shifted_chase.hpp"

#include <algorithm>

#include "lights/chase/grid_frame.hpp"
#include "lights/chase/stage_runner.hpp"

namespace xorboard::lights {
namespace {

using gf2::Matrix;
using kernels::Step;

/// A piece whose checks have been spent.
class ShiftedSpace : public PieceSpace {
 public:
  ShiftedSpace(const Problem& problem, const Creases& creases, Job& job)
      : problem_(problem), creases_(creases), job_(job), memory_(job) {}

  /// `free` is how many unknowns `spent` has left.
  void take(const ShiftedChecks& checks, Spent spent, std::size_t free) {
    const unsigned power = prime_powers(problem_.modulus()).front().power;
    checks_ = &checks;
    tally_ = {spent.consistent,
              Exponent{checks.patterns() + creases_.extras} * power - spent.exponent};
    generators_ = free;
    substitution_ = std::move(spent.substitution);
    if (substitution_) memory_.add(substitution_->bytes(), "keeping the chase's substitutions");
  }

  [[nodiscard]] Tally tally() const override { return tally_; }
  [[nodiscard]] std::uint64_t generators() const override { return generators_; }

  [[nodiscard]] std::vector<ValueGrid> patterns(std::span<const Mix> mixes) override {
    const Slots slots = slots_for(mixes.size(), problem_.modulus());
    const auto planner = plan_grid(problem_, job_, &creases_, slots);
    const Stage& stage = planner->next(Planner::kOneStage);
    return StageRunner(problem_, planner->slots(), job_, slots)
        .replay_one_stage(
            stage, mixes, generators_,
            [&](const Matrix& free) { return unknown_values(stage, free); },
            creases_.pattern_rows());
  }

  [[nodiscard]] std::vector<std::uint8_t> rims(std::span<const Mix> mixes) override {
    const Slots slots = slots_for(mixes.size(), problem_.modulus());
    const auto planner = plan_grid(problem_, job_, &creases_, slots);
    const Stage& whole = planner->next(Planner::kOneStage);
    const std::size_t watched = creases_.rim_cells() + creases_.extras;
    const auto memory = job_.reserve(
        static_cast<double>((whole.steps.size() + watched) * sizeof(Step)), "the chase");
    const Stage stage = watching_rim(whole, planner->slots());
    const LaneLayout lanes(problem_.modulus());
    StageRunner runner(problem_, planner->slots() + watched, job_, slots);
    std::vector<std::uint8_t> values(watched * mixes.size());
    const std::size_t spare = planner->slots();
    for (std::size_t first = 0; first < mixes.size(); first += lanes.per_block()) {
      const auto some = mixes.subspan(first, std::min(lanes.per_block(), mixes.size() - first));
      const Matrix unknowns = unknown_values(
          stage, free_values(some, Matrix(0, some.size() * lanes.bits()), 0, generators_, lanes));
      runner.start_replay(some, {});
      runner.replay(stage, view(unknowns), [&](double) { job_.poll(); });
      for (std::size_t i = 0; i < watched; ++i) {
        for (std::size_t lane = 0; lane < some.size(); ++lane)
          values[i * mixes.size() + first + lane] = runner.value(spare + i, lane);
      }
    }
    return values;
  }

 private:
  [[nodiscard]] Matrix unknown_values(const Stage& stage, const Matrix& free) const {
    return checks_->unknown_values(stage, substitution_->old_values(free, job_));
  }

  /// The same stage, copying the rim and the extra buttons to the slots from `spare`.
  [[nodiscard]] Stage watching_rim(const Stage& whole, std::size_t spare) const {
    Stage stage{.formulas = whole.formulas, .unknowns = whole.unknowns, .terms = whole.terms};
    stage.steps.reserve(whole.steps.size() + creases_.rim_cells());
    const auto watch = [&](std::size_t index, std::uint64_t slot, std::uint64_t count) {
      stage.steps.push_back({Step::Kind::kCopy, static_cast<std::uint32_t>(spare + index),
                             static_cast<std::uint32_t>(count), 0, slot});
    };
    for (const Step& step : whole.steps) {
      if (step.kind == Step::Kind::kCheck) continue;
      stage.steps.push_back(step);
      if (step.kind == Step::Kind::kZero) continue;
      const auto row = static_cast<std::int64_t>(step.output) / creases_.cols.size;
      const auto col = static_cast<std::int64_t>(step.output) - row * creases_.cols.size;
      if (row == creases_.rows.size) {
        watch(creases_.rim_cells(), step.slot, step.length);
        continue;
      }
      creases_.for_each_stretch(row, col, step.length, [&](std::int64_t first, std::int64_t count) {
        watch(creases_.rim_index(row, first), step.slot + first - col, count);
      });
    }
    return stage;
  }

  const Problem& problem_;
  const Creases& creases_;
  Job& job_;
  Job::Reservation memory_;
  const ShiftedChecks* checks_ = nullptr;
  Tally tally_;
  std::uint64_t generators_ = 0;
  std::unique_ptr<Substitution> substitution_;
};

/// One with a chase and an elimination of its own.
class OwnShift final : public ShiftedSpace {
 public:
  OwnShift(const Problem& problem, const Creases& creases, Need need, Job& job)
      : ShiftedSpace(problem, creases_, job), creases_(creases), checks_(problem, creases, job) {
    const std::size_t unknowns = checks_.patterns() + creases.extras;
    const auto memory =
        job.reserve(Forms::bytes_for(checks_.count(), unknowns, problem.modulus()), "the chase");
    const bool keep = need == Need::kPatterns;
    Forms rest(0, unknowns, prime_powers(problem.modulus()).front());
    Spent spent = spend_checks(checks_.in_all(problem, creases, keep), rest, keep, job);
    take(checks_, std::move(spent), rest.unknowns());
  }

 private:
  Creases creases_;
  ShiftedChecks checks_;
};

}  // namespace

bool can_shift(const Problem& problem) {
  const GridFrame frame(problem);
  const bool whole_stencil = frame.taps.size() == grid_of(problem.wiring).taps.size();
  return frame.forces && frame.suits_one_stage() && whole_stencil && frame.lead.row >= 1 &&
         frame.lead.col >= 0 && frame.rows >= 2 * frame.lead.row;
}

std::unique_ptr<Space> shifted_chase(const Problem& problem, Need need, Job& job) {
  const Creases none{{static_cast<std::int64_t>(problem.target.rows())},
                     {static_cast<std::int64_t>(problem.target.cols())}};
  return std::make_unique<OwnShift>(problem, none, need, job);
}

std::unique_ptr<PieceSpace> shift_piece(const Piece& piece, Need need, Job& job) {
  return std::make_unique<OwnShift>(piece.problem, piece.creases, need, job);
}

ShiftedPieces::ShiftedPieces(const Piece& model, Job& job)
    : job_(job),
      checks_(model.problem, model.creases, job),
      memory_(job.reserve(EliminatedChecks::bytes_for(checks_.count(), checks_.patterns()),
                          "the chase")),
      eliminated_(checks_.in_all(model.problem, model.creases, true), job) {}

std::unique_ptr<PieceSpace> ShiftedPieces::solve(const Piece& piece, Need need) {
  auto space = std::make_unique<ShiftedSpace>(piece.problem, piece.creases, job_);
  Spent spent = eliminated_.spend_with(checks_.in_extras(piece.problem, piece.creases),
                                       need == Need::kPatterns, job_);
  const std::size_t free = checks_.patterns() + piece.creases.extras - spent.exponent;
  space->take(checks_, std::move(spent), free);
  return space;
}

}  // namespace xorboard::lights
