#include "lights/chase/chase.hpp"

#include <algorithm>
#include <cmath>

#include "algebra/forms.hpp"
#include "base/invariant.hpp"
#include "lights/chase/stage_runner.hpp"
#include "lights/chase/trail.hpp"

namespace xorboard::lights {
namespace {

using gf2::Matrix;

/// The sizes of a stage.
struct Record {
  std::size_t room = 0;
  std::size_t carried = 0;   ///< unknowns that it took over
  std::size_t unknowns = 0;  ///< and that it added
  std::size_t dropped = 0;   ///< generators, which the front does not depend on
};

/// How many unknowns a stage may add. Few make many eliminations, and many make each batch and
/// each elimination wider: the cost is flat around half as many as are carried.
std::size_t room_for(std::size_t carried, std::size_t front, std::size_t per_block) {
  const std::size_t lanes = std::max({front, carried + carried / 2, carried + per_block / 2});
  return round_up(lanes, per_block) - carried - 1;
}

class Chase final : public Space {
 public:
  Chase(const Problem& problem, std::unique_ptr<Planner> planner, Need need, Job& job)
      : problem_(problem),
        modulus_(prime_powers(problem.modulus()).front()),
        planner_(std::move(planner)),
        runner_(problem, planner_->slots(), job),
        job_(job) {
    Checkpoint start{.front = Forms(0, 0, modulus_)};
    if (need == Need::kCount) {
      while (!start.finished) advance(start, false);
      return;
    }
    trail_ = std::make_unique<Trail>(
        std::move(start), [this](Checkpoint& at) { return advance(at, true); }, job);
    // Modulo a prime, the generators are a basis.
    XORBOARD_INVARIANT(modulus_.power > 1 || generators_ == tally_.exponent);
  }

  [[nodiscard]] Tally tally() const override { return tally_; }
  [[nodiscard]] std::uint64_t generators() const override { return generators_; }

  [[nodiscard]] std::vector<ValueGrid> patterns(std::span<const Mix> mixes) override {
    std::vector<ValueGrid> presses(
        mixes.size(),
        ValueGrid(problem_.no_button.rows(), problem_.no_button.cols(), modulus_.value));
    const std::size_t per_block = LaneLayout(modulus_.value).per_block();
    for (std::size_t first = 0; first < mixes.size(); first += per_block) {
      const auto some = mixes.subspan(first, std::min(per_block, mixes.size() - first));
      Job::Reservation memory(job_);
      const std::vector<Matrix> values = run_backward(some, memory);
      Job::Phase phase(job_, "replaying");
      runner_.start_replay(some, std::span(presses).subspan(first));
      double before = 0;
      for (std::size_t i = 0; i < records_.size(); ++i) {
        const Stage& stage = only_stage_ != nullptr ? *only_stage_ : plan(i, records_[i].room);
        XORBOARD_INVARIANT(stage.unknowns == records_[i].unknowns);
        runner_.replay(stage, view(values[i]), [&](double done) {
          phase.report((first + some.size() * std::lerp(before, stage.done, done)) / mixes.size());
        });
        before = stage.done;
      }
    }
    return presses;
  }

 private:
  /// Plans a stage, after those before it if the planner is not there.
  const Stage& plan(std::size_t index, std::size_t room) {
    if (planned_ != index) runner_.jump();
    if (planned_ > index) {
      planner_->rewind();
      planned_ = 0;
    }
    while (planned_ < index) {
      job_.poll();
      planner_->next(records_[planned_++].room);
    }
    ++planned_;
    return planner_->next(room);
  }

  /// Runs the next stage. The first time, it also counts what the stage gives.
  WayBack advance(Checkpoint& at, bool keep) {
    Forms& front = at.front;
    Record record{.carried = front.unknowns()};
    record.room = room_for(record.carried, planner_->widest_front(), front.lanes().per_block());
    const Stage& stage = plan(at.stage, record.room);
    record.unknowns = stage.unknowns;
    at.finished = stage.last;
    at.steps += stage.steps.size();

    std::optional<Job::Phase> phase(std::in_place, job_, "chasing");
    const double rows = stage.checks + (stage.last ? 0 : planner_->widest_front());
    const auto memory = job_.reserve(
        front.bytes() + Forms::bytes_for(rows, record.carried + stage.unknowns, modulus_.value),
        "the chase");
    Forms checks = runner_.follow(stage, at.held, front, [&](double done) {
      phase->report(std::lerp(done_, stage.done, done));
    });
    at.held = stage.front;
    const bool alone = stage.last && at.stage == 0;
    if (alone) phase.reset();  // one long elimination shows its own progress

    Spent spent = spend_checks(std::move(checks), front, keep, job_);
    WayBack way{std::move(spent.substitution)};
    // Dropping idle unknowns costs an elimination, so it waits until there may be many.
    if (stage.last || front.unknowns() > at.fewest_carried + at.fewest_carried / 8 + 16) {
      record.dropped = front.unknowns();
      way.idle = drop_idle_unknowns(front, keep, job_);
      XORBOARD_INVARIANT(front.unknowns() <= front.rows());
      at.fewest_carried = front.unknowns();
      record.dropped -= at.fewest_carried;
    }
    XORBOARD_INVARIANT(!stage.last || front.unknowns() == 0);
    if (at.stage++ < records_.size()) return way;

    // Checks cannot take away more freedom than the unknowns have brought.
    const Exponent brought = Exponent{stage.unknowns} * modulus_.power;
    XORBOARD_INVARIANT(spent.exponent <= tally_.exponent + brought);
    tally_.solvable = tally_.solvable && spent.consistent;
    tally_.exponent += brought - spent.exponent;
    done_ = stage.done;
    if (!keep) return way;
    if (alone) only_stage_ = &stage;
    generators_ += record.dropped;
    records_.push_back(record);
    return way;
  }

  /// The values of each stage's own unknowns, a lane for each mix.
  std::vector<Matrix> run_backward(std::span<const Mix> mixes, Job::Reservation& memory) {
    const LaneLayout lanes(modulus_.value);
    const std::size_t bits = mixes.size() * lanes.bits();
    std::vector<Matrix> stages(records_.size());
    Matrix carried(0, bits);
    std::uint64_t generator = generators_;
    Job::Phase phase(job_, "substituting back");
    trail_->go_back([&](std::size_t i, const WayBack& way) {
      phase.report(1 - static_cast<double>(i + 1) / records_.size());
      const Record& record = records_[i];
      const auto work = job_.reserve(4 * gf2::matrix_bytes(record.carried + record.unknowns, bits),
                                     "substituting back");
      generator -= record.dropped;
      Matrix values = free_values(mixes, carried, generator, record.dropped, lanes);
      if (way.idle) values = way.idle->old_values(values, job_);
      values = way.spent->old_values(values, job_);
      carried = Matrix(record.carried, bits);
      gf2::copy_rows(view(carried), view(values).row_range(0, record.carried));
      memory.add(gf2::matrix_bytes(record.unknowns, bits), "substituting back");
      stages[i] = Matrix(record.unknowns, bits);
      gf2::copy_rows(view(stages[i]), view(values).row_range(record.carried, record.unknowns));
    });
    return stages;
  }

  const Problem& problem_;
  PrimePower modulus_;
  std::unique_ptr<Planner> planner_;
  StageRunner runner_;
  Job& job_;
  std::size_t planned_ = 0;  // the planner's next stage
  double done_ = 0;          // the share of the chase that has been counted
  Tally tally_{.solvable = true};
  std::vector<Record> records_;
  const Stage* only_stage_ = nullptr;  // a chase of one stage is replayed without planning again
  std::uint64_t generators_ = 0;
  std::unique_ptr<Trail> trail_;
};

}  // namespace

std::unique_ptr<Space> chase(const Problem& problem, std::unique_ptr<Planner> planner, Need need,
                             Job& job) {
  return std::make_unique<Chase>(problem, std::move(planner), need, job);
}

}  // namespace xorboard::lights
