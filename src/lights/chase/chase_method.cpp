#include <cmath>
#include <limits>

#include "algebra/forms.hpp"
#include "lights/chase/chase.hpp"
#include "lights/chase/grid_frame.hpp"
#include "lights/chase/mirrored_chase.hpp"
#include "lights/chase/shifted_chase.hpp"
#include "lights/listed.hpp"

namespace xorboard::lights {
namespace {

/// The problem's size and wiring alone, with rows and columns exchanged.
Problem transposed_outline(const Problem& problem) {
  return {transposed(grid_of(problem.wiring)),
          {},
          {},
          ValueGrid(problem.target.cols(), problem.target.rows(), problem.modulus())};
}

// Costs are in nanoseconds, fitted to the benchmarks.

double steps_cost(const GridFrame& frame, double batches) {
  const double per_cell = batches * (0.3 + 0.08 * frame.taps.size());
  return static_cast<double>(frame.rows + frame.height) * (40 + frame.cols * per_cell) +
         frame.slots() * batches * 4;
}

double batches_for(double unknowns, unsigned modulus) {
  return 1 + unknowns / LaneLayout(modulus).per_block();
}

double elimination_cost(double checks, double unknowns, unsigned modulus) {
  return checks * batches_for(unknowns, modulus) * (50 + unknowns * (modulus == 2 ? 0.01 : 0.15));
}

double grid_cost(const Problem& problem) {
  const GridFrame frame(problem);
  const double unknowns = frame.unknowns();
  const double per_row = frame.forces ? std::abs(frame.first_light_col) : frame.cols;
  return steps_cost(frame, batches_for(unknowns, problem.modulus())) +
         elimination_cost(unknowns + frame.rows * per_row, unknowns, problem.modulus());
}

/// Infinite where the method does not apply in this direction.
double shift_cost(const Problem& problem) {
  const GridFrame frame(problem);
  if (can_mirror(problem)) {
    return 20'000 + steps_cost(frame, 2) +
           elimination_cost(frame.cols, frame.cols, problem.modulus());
  }
  if (!can_shift(problem)) return std::numeric_limits<double>::infinity();
  const double unknowns = 1.0 * frame.lead.row * frame.cols + 1.0 * frame.lead.col * frame.rows;
  // The whole board is planned at once, and gone through again for each side pattern.
  return 20'000 + steps_cost(frame, batches_for(frame.cols, 2) + 1 + frame.lead.col) +
         elimination_cost(unknowns, unknowns, 2);
}

using Start = std::unique_ptr<Space> (*)(const Problem&, Need, Job&);

std::unique_ptr<Space> chase_down(const Problem& problem, Need need, Job& job) {
  return chase(problem, plan_grid(problem, job), need, job);
}

std::unique_ptr<Space> chase_greedily(const Problem& problem, Need need, Job& job) {
  return chase(problem, plan_sparse(problem, LightOrder::kGreedy, job), need, job);
}

/// The chase of a problem in another form, which it owns.
class Rewritten final : public Space {
 public:
  Rewritten(Problem problem, Job::Reservation memory, bool turned, Start start, Need need, Job& job)
      : memory_(std::move(memory)),
        problem_(std::move(problem)),
        turned_(turned),
        job_(job),
        inner_(start(problem_, need, job)) {}

  [[nodiscard]] Tally tally() const override { return inner_->tally(); }
  [[nodiscard]] std::uint64_t generators() const override { return inner_->generators(); }
  [[nodiscard]] std::vector<ValueGrid> patterns(std::span<const Mix> mixes) override {
    const auto memory = job_.reserve(turned_ ? problem_.press_bytes() : 0, "the presses");
    std::vector<ValueGrid> presses = inner_->patterns(mixes);
    for (ValueGrid& each : presses) {
      if (turned_) each = each.transposed();
    }
    return presses;
  }

 private:
  Job::Reservation memory_;
  Problem problem_;
  bool turned_;
  Job& job_;
  std::unique_ptr<Space> inner_;
};

/// Refuses at once a board whose square of unknowns alone is too large.
void require_room(const Problem& problem, Job& job) {
  const GridFrame frame(problem);
  const double unknowns = frame.unknowns();
  static_cast<void>(job.reserve(frame.slots() * sizeof(kernels::Block) +
                                    Forms::bytes_for(unknowns, unknowns, problem.modulus()),
                                "the chase"));
}

std::unique_ptr<Space> along_cheaper_side(const Problem& problem, double (*cost)(const Problem&),
                                          Start start, Need need, Job& job) {
  const Problem outline = transposed_outline(problem);
  const bool turn = cost(outline) < cost(problem);
  require_room(turn ? outline : problem, job);
  if (!turn) return start(problem, need, job);
  auto memory = job.reserve(problem.bytes(), "the board");
  return std::make_unique<Rewritten>(transposed(problem), std::move(memory), true, start, need,
                                     job);
}

double cheaper_side_cost(const Problem& problem, double (*cost)(const Problem&)) {
  return std::min(cost(problem), cost(transposed_outline(problem)));
}

double passes(Need need) { return need == Need::kCount ? 1 : 1.5; }

std::unique_ptr<Space> start_chase(const Problem& problem, Need need, Job& job) {
  return match(
      problem.wiring,
      [&](const GridWiring&) {
        return along_cheaper_side(problem, grid_cost, chase_down, need, job);
      },
      [&](const CrossWiring&) -> std::unique_ptr<Space> {
        Job::Reservation memory(job);
        Problem sparse = listed(problem, memory);
        return std::make_unique<Rewritten>(std::move(sparse), std::move(memory), false,
                                           chase_greedily, need, job);
      },
      [&](const SparseWiring&) { return chase_greedily(problem, need, job); });
}

double greedy_cost(const Problem& problem) {
  const double cells = static_cast<double>(problem.target.rows()) * problem.target.cols();
  return 1000 * cells + std::pow(cells, 3) / 1e5;
}

std::optional<double> chase_method_cost(const Problem& problem, Need need) {
  return passes(need) *
         match(
             problem.wiring,
             [&](const GridWiring&) { return cheaper_side_cost(problem, grid_cost); },
             [&](const CrossWiring&) { return greedy_cost(problem); },
             [&](const SparseWiring&) { return greedy_cost(problem); });
}

std::unique_ptr<Space> start_shift(const Problem& problem, Need need, Job& job) {
  return along_cheaper_side(problem, shift_cost,
                            problem.modulus() == 2 ? shifted_chase : mirrored_chase, need, job);
}

std::optional<double> shift_method_cost(const Problem& problem, Need need) {
  if (grid_if_any(problem.wiring) == nullptr || problem.same || !problem.plain()) {
    return std::nullopt;
  }
  const double cost = passes(need) * cheaper_side_cost(problem, shift_cost);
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

const Method kChaseMethod = {"chase", chase_method_cost, count_by<start_chase>,
                             space_by<start_chase>};
const Method kShiftMethod = {"shift", shift_method_cost, count_by<start_shift>,
                             space_by<start_shift>};

}  // namespace xorboard::lights
