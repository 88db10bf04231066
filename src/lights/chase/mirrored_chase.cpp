// Let X add each cell's left and right neighbours. In a stencil three cells wide that is its own
// mirror image, each row acts as a polynomial in X, and so does the whole chase from the top row to
// the checks. That matrix is symmetric, and its rows follow from the first as the unit vectors do:
// each is X times the one before, less the one before that.
#include "lights/chase/mirrored_chase.hpp"

#include <algorithm>

#include "kernels/residue_rows.hpp"
#include "lights/chase/grid_layout.hpp"
#include "lights/chase/stage_runner.hpp"

namespace xorboard::lights {
namespace {

using kernels::Step;

/// The same stage with only the top row's first unknown, and with its checks from left to right.
Stage first_unknown_only(const Stage& whole, std::size_t cols) {
  Stage stage{.formulas = whole.formulas, .unknowns = 1, .checks = cols, .terms = whole.terms};
  stage.steps.reserve(whole.steps.size() + 1);
  for (Step step : whole.steps) {
    const bool first = step.kind == Step::Kind::kUnknown && step.output == 0;
    if (step.kind == Step::Kind::kUnknown) step.kind = Step::Kind::kZero;
    if (step.kind == Step::Kind::kCheck) step.output = step.input % cols;
    stage.steps.push_back(step);
    if (first) stage.steps.push_back({Step::Kind::kUnknown, step.slot, 1});
  }
  return stage;
}

class MirroredChase final : public Space {
 public:
  MirroredChase(const Problem& problem, Need need, Job& job)
      : modulus_(prime_powers(problem.modulus()).front()),
        rows_(problem.target.rows()),
        cols_(problem.target.cols()),
        job_(job),
        memory_(job.reserve(Forms::bytes_for(cols_, cols_ + 64, modulus_.value), "the chase")),
        planner_(plan_grid(problem, job)),
        stage_(planner_->next(Planner::kOneStage)),
        runner_(problem, planner_->slots(), job) {
    const bool keep = need == Need::kPatterns;
    Forms rest(0, cols_, modulus_);
    Spent spent = spend_checks(make_checks(), rest, keep, job);
    tally_ = {spent.consistent, Exponent{cols_} * modulus_.power - spent.exponent};
    generators_ = rest.unknowns();
    substitution_ = std::move(spent.substitution);
  }

  [[nodiscard]] Tally tally() const override { return tally_; }
  [[nodiscard]] std::uint64_t generators() const override { return generators_; }

  [[nodiscard]] std::vector<ValueGrid> patterns(std::span<const Mix> mixes) override {
    // The tiles meet the top row from left to right, so the stage's unknowns are its cells.
    return runner_.replay_one_stage(
        stage_, mixes, generators_,
        [&](const gf2::Matrix& free) { return substitution_->old_values(free, job_); }, rows_);
  }

 private:
  Forms make_checks() {
    const auto memory = job_.reserve(1.0 * stage_.steps.size() * sizeof(Step), "the chase");
    Forms front(0, 0, modulus_);
    Job::Phase phase(job_, "chasing");
    const Forms first = runner_.follow(first_unknown_only(stage_, cols_), {}, front,
                                       [&](double done) { phase.report(done); });
    Forms checks(cols_, cols_, modulus_);
    const auto row = [&](std::size_t i) {
      return reinterpret_cast<std::uint8_t*>(checks.view().row(i));
    };
    const unsigned q = modulus_.value;
    for (std::size_t i = 0; i < cols_; ++i) {
      checks.set(0, i, first.get(i, 0));
      checks.set(i, cols_, first.get(i, 1));
    }
    for (std::size_t i = 1; i < cols_; ++i) {
      std::copy_n(row(i - 1) + 1, cols_ - 1, row(i));
      kernels::add_multiple(row(i) + 1, row(i - 1), cols_ - 1, 1, q);
      if (i > 1) kernels::add_multiple(row(i), row(i - 2), cols_, q - 1, q);
    }
    return checks;
  }

  PrimePower modulus_;
  std::size_t rows_, cols_;
  Job& job_;
  Job::Reservation memory_;
  std::unique_ptr<Planner> planner_;
  const Stage& stage_;
  StageRunner runner_;
  Tally tally_;
  std::uint64_t generators_ = 0;
  std::unique_ptr<Substitution> substitution_;
};

}  // namespace

bool can_mirror(const Problem& problem) {
  const GridLayout layout(problem);
  const auto mirrored = [&](Tap tap) {
    return std::abs(tap.col) <= 1 &&
           std::ranges::count(layout.taps, Tap{tap.row, -tap.col, tap.weight}) == 1;
  };
  return problem.modulus() > 2 && layout.suits_one_stage() && layout.forces &&
         layout.lead.row == 1 && layout.lead.col == 0 && std::ranges::all_of(layout.taps, mirrored);
}

std::unique_ptr<Space> mirrored_chase(const Problem& problem, Need need, Job& job) {
  return std::make_unique<MirroredChase>(problem, need, job);
}

}  // namespace xorboard::lights
