#include "lights/chase/shifted_chase.hpp"

#include "lights/chase/grid_layout.hpp"
#include "lights/chase/shifted_checks.hpp"
#include "lights/chase/stage_runner.hpp"

namespace xorboard::lights {
namespace {

class ShiftedSpace final : public Space {
 public:
  ShiftedSpace(const Problem& problem, const Creases& creases, Need need, Job& job)
      : problem_(problem),
        creases_(creases),
        job_(job),
        memory_(job),
        checks_(problem, creases, job) {
    const PrimePower modulus = prime_powers(problem.modulus()).front();
    const std::size_t unknowns = checks_.patterns();
    const auto memory =
        job.reserve(Forms::bytes_for(checks_.count(), unknowns, modulus.value), "the chase");
    const bool keep = need == Need::kPatterns;
    Forms rest(0, unknowns, modulus);
    Spent spent = spend_checks(checks_.forms(problem, creases, keep), rest, keep, job);
    tally_ = {spent.consistent, Exponent{unknowns} * modulus.power - spent.exponent};
    generators_ = rest.unknowns();
    substitution_ = std::move(spent.substitution);
    if (substitution_) memory_.add(substitution_->bytes(), "keeping the chase's substitutions");
  }

  [[nodiscard]] Tally tally() const override { return tally_; }
  [[nodiscard]] std::uint64_t generators() const override { return generators_; }

  [[nodiscard]] std::vector<ValueGrid> patterns(std::span<const Mix> mixes) override {
    const Slots slots = slots_for(mixes.size(), problem_.modulus());
    const auto planner = plan_grid(problem_, job_, &creases_, slots);
    const Stage& stage = planner->next(Planner::kOneStage);
    const auto unknown_values = [&](const gf2::Matrix& free) {
      return checks_.unknown_values(stage, substitution_->old_values(free, job_));
    };
    return StageRunner(problem_, planner->slots(), job_, slots)
        .replay_one_stage(stage, mixes, generators_, unknown_values, problem_.target.rows());
  }

 private:
  const Problem& problem_;
  Creases creases_;
  Job& job_;
  Job::Reservation memory_;
  ShiftedChecks checks_;
  Tally tally_;
  std::uint64_t generators_ = 0;
  std::unique_ptr<Substitution> substitution_;
};

}  // namespace

bool can_shift(const Problem& problem) {
  const GridLayout layout(problem);
  const bool whole_stencil = layout.taps.size() == grid_of(problem.wiring).taps.size();
  return layout.forces && layout.suits_one_stage() && whole_stencil && layout.lead.row >= 1 &&
         layout.lead.col >= 0 && layout.rows >= 2 * layout.lead.row;
}

std::unique_ptr<Space> shifted_chase(const Problem& problem, Need need, Job& job) {
  const Creases none{{static_cast<std::int64_t>(problem.target.rows())},
                     {static_cast<std::int64_t>(problem.target.cols())}};
  return std::make_unique<ShiftedSpace>(problem, none, need, job);
}

std::unique_ptr<Space> shift_piece(const Piece& piece, Need need, Job& job) {
  return std::make_unique<ShiftedSpace>(piece.problem, piece.creases, need, job);
}

}  // namespace xorboard::lights
