#include <cmath>
#include <functional>
#include <limits>

#include "algebra/forms.hpp"
#include "lights/chase/chase.hpp"
#include "lights/chase/costs.hpp"
#include "lights/chase/mirrored_chase.hpp"
#include "lights/chase/shifted_chase.hpp"
#include "lights/listed.hpp"
#include "lights/shapes/half_rows.hpp"
#include "lights/shapes/solid.hpp"

namespace xorboard::lights {
namespace {

double shift_cost(const Problem& problem) {
  return std::min(mirrored_cost(problem), shifted_cost(problem));
}

std::unique_ptr<Space> shift_down(const Problem& problem, Need need, Job& job) {
  return can_mirror(problem) ? mirrored_chase(problem, need, job)
                             : shifted_chase(problem, need, job);
}

std::unique_ptr<Space> chase_down(const Problem& problem, Need need, Job& job) {
  return chase(problem, plan_grid(problem, job), need, job);
}

std::unique_ptr<Space> chase_greedily(const Problem& problem, Need need, Job& job) {
  std::unique_ptr<Planner> planner = plan_sparse(problem, LightOrder::kGreedy, job);
  // Each light forces one button at most. Where the others crowd the front, it and its unknowns
  // make a square, which may be larger than the whole system.
  const auto lights = static_cast<double>(problem.target.cells());
  const auto buttons = static_cast<double>(sparse_of(problem.wiring).cols());
  const double side = std::min(static_cast<double>(planner->widest_front()), buttons - lights);
  if (side < std::sqrt(lights * buttons)) return chase(problem, std::move(planner), need, job);
  planner.reset();
  return eliminate_densely(problem, need, job);
}

/// The chase of a problem in another form, which it owns.
class Rewritten final : public Space {
 public:
  /// Brings a pattern back to the first form. Empty if the two have one layout.
  using Restore = std::function<ValueGrid(const ValueGrid&)>;

  Rewritten(Problem problem, Job::Reservation memory, Restore restore, Start start, Need need,
            Job& job)
      : memory_(std::move(memory)),
        problem_(std::move(problem)),
        restore_(std::move(restore)),
        job_(job),
        inner_(start(problem_, need, job)) {}

  [[nodiscard]] Tally tally() const override { return inner_->tally(); }
  [[nodiscard]] std::uint64_t generators() const override { return inner_->generators(); }
  [[nodiscard]] std::vector<ValueGrid> patterns(std::span<const Mix> mixes) override {
    const auto memory = job_.reserve(restore_ ? problem_.press_bytes() : 0, "the presses");
    std::vector<ValueGrid> presses = inner_->patterns(mixes);
    for (ValueGrid& each : presses) {
      if (restore_) each = restore_(each);
    }
    return presses;
  }

 private:
  Job::Reservation memory_;
  Problem problem_;
  Restore restore_;
  Job& job_;
  std::unique_ptr<Space> inner_;
};

std::unique_ptr<Space> chase_listed(const Problem& problem, Need need, Job& job) {
  Job::Reservation memory(job);
  Problem sparse = listed(problem, memory);
  return std::make_unique<Rewritten>(std::move(sparse), std::move(memory), nullptr, chase_greedily,
                                     need, job);
}

std::unique_ptr<Space> chase_solid(const SolidWiring& solid, const Problem& problem, Need need,
                                   Job& job) {
  const std::optional<Slices> slices = Slices::cheapest(solid, problem.modulus(), grid_cost);
  if (!slices) return chase_listed(problem, need, job);
  // To refuse at once.
  static_cast<void>(job.reserve(least_bytes(slices->outline(problem.modulus())), "the chase"));
  Job::Reservation memory(job);
  Problem flat = slices->flattened(problem, memory);
  return std::make_unique<Rewritten>(
      std::move(flat), std::move(memory),
      [back = *slices](const ValueGrid& presses) { return back.restored(presses); }, chase_down,
      need, job);
}

std::unique_ptr<Space> chase_half_rows(const Problem& problem, Need need, Job& job) {
  const auto halves = HalfRows::of(std::get<AlternatingWiring>(problem.wiring), problem);
  if (!halves) return chase_listed(problem, need, job);
  Job::Reservation memory(job);
  Problem flat = halves->flattened(problem, memory);
  return std::make_unique<Rewritten>(
      std::move(flat), std::move(memory),
      [back = *halves](const ValueGrid& presses) { return back.restored(presses); }, chase_down,
      need, job);
}

struct Direction {
  bool turned = false;
  double cost = 0;
  double bytes = 0;
};

Direction cheaper_side(const Problem& problem, double (*cost)(const Problem&),
                       const Job* job = nullptr) {
  const Problem outline = transposed_outline(problem);
  const Direction down{false, cost(problem), least_bytes(problem)};
  const Direction across{true, cost(outline), least_bytes(outline)};
  return burden(across.cost, across.bytes, job) < burden(down.cost, down.bytes, job) ? across
                                                                                     : down;
}

std::unique_ptr<Space> along_cheaper_side(const Problem& problem, double (*cost)(const Problem&),
                                          Start start, Need need, Job& job) {
  const Direction side = cheaper_side(problem, cost, &job);
  static_cast<void>(job.reserve(side.bytes, "the chase"));  // to refuse at once
  return side.turned ? start_turned(problem, start, need, job) : start(problem, need, job);
}

template <double (*kCost)(const Problem&)>
double bytes_by(const Problem& problem, Need /*need*/) {
  return grid_if_any(problem.wiring) == nullptr ? 0 : cheaper_side(problem, kCost).bytes;
}

double passes(Need need) { return need == Need::kCount ? 1 : 1.5; }

std::unique_ptr<Space> start_chase(const Problem& problem, Need need, Job& job) {
  return match(
      problem.wiring,
      [&](const GridWiring&) {
        return along_cheaper_side(problem, grid_cost, chase_down, need, job);
      },
      [&](const CrossWiring&) { return chase_listed(problem, need, job); },
      [&](const AlternatingWiring&) {
        return problem.target.rows() > problem.target.cols()
                   ? chase_half_rows(problem, need, job)
                   : start_turned(problem, chase_half_rows, need, job);
      },
      [&](const SolidWiring& solid) { return chase_solid(solid, problem, need, job); },
      [&](const SparseWiring&) { return chase_greedily(problem, need, job); });
}

/// The least that a greedy chase takes. Its elimination is known only once it has been ordered.
double greedy_cost(const Problem& problem) {
  return 1000 * static_cast<double>(problem.target.rows()) * problem.target.cols();
}

std::optional<double> chase_method_cost(const Problem& problem, Need need) {
  const double cells = static_cast<double>(problem.target.rows()) * problem.target.cols();
  return passes(need) *
         match(
             problem.wiring,
             [&](const GridWiring&) { return cheaper_side(problem, grid_cost).cost; },
             [&](const CrossWiring&) { return greedy_cost(problem) + std::pow(cells, 3) / 1e5; },
             [&](const AlternatingWiring& alternating) {
               const Problem outline{
                   transposed(alternating.grid),
                   {},
                   {},
                   ValueGrid(problem.target.cols(), problem.target.rows(), problem.modulus())};
               return cheaper_side(outline, grid_cost).cost;
             },
             [&](const SolidWiring& solid) {
               const auto slices = Slices::cheapest(solid, problem.modulus(), grid_cost);
               return slices ? grid_cost(slices->outline(problem.modulus())) : greedy_cost(problem);
             },
             [&](const SparseWiring&) { return greedy_cost(problem); });
}

std::unique_ptr<Space> start_shift(const Problem& problem, Need need, Job& job) {
  return along_cheaper_side(problem, shift_cost, shift_down, need, job);
}

std::optional<double> shift_method_cost(const Problem& problem, Need need) {
  if (grid_if_any(problem.wiring) == nullptr || problem.same || !problem.plain()) {
    return std::nullopt;
  }
  const double cost = passes(need) * cheaper_side(problem, shift_cost).cost;
  return std::isinf(cost) ? std::nullopt : std::optional(cost);
}

template <Start kStart>
Tally count_by(const Problem& problem, Job& job) {
  return kStart(problem, Need::kCount, job)->tally();
}

template <Start kStart>
std::unique_ptr<Space> space_by(const Problem& problem, Job& job) {
  return kStart(problem, Need::kPatterns, job);
}

}  // namespace

std::unique_ptr<Space> start_turned(const Problem& problem, Start start, Need need, Job& job) {
  auto memory = job.reserve(problem.bytes(), "the board");
  return std::make_unique<Rewritten>(transposed(problem), std::move(memory), &ValueGrid::transposed,
                                     start, need, job);
}

std::unique_ptr<Space> whole_chase(const Problem& problem, Need need, Job& job) {
  const std::optional<double> shifted = shift_method_cost(problem, need);
  return (shifted && shifted < chase_method_cost(problem, need) ? start_shift : start_chase)(
      problem, need, job);
}

const Method kChaseMethod = {"chase", chase_method_cost, count_by<start_chase>,
                             space_by<start_chase>, bytes_by<grid_cost>};
const Method kShiftMethod = {"shift", shift_method_cost, count_by<start_shift>,
                             space_by<start_shift>, bytes_by<shift_cost>};

}  // namespace xorboard::lights
