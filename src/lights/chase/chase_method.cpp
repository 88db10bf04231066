#include <cmath>

#include "algebra/forms.hpp"
#include "lights/chase/chase.hpp"
#include "lights/chase/grid_frame.hpp"
#include "lights/listed.hpp"

namespace xorboard::lights {
namespace {

/// The problem's size and wiring alone, with rows and columns exchanged.
Problem transposed_outline(const Problem& problem) {
  return {transposed(std::get<GridWiring>(problem.wiring)),
          {},
          {},
          ValueGrid(problem.target.cols(), problem.target.rows(), problem.modulus())};
}

/// Nanoseconds, fitted to the benchmarks: the batches, the rows, and the eliminations.
double grid_cost(const Problem& problem) {
  const GridFrame frame(problem);
  const auto rows = static_cast<double>(frame.rows + frame.height);
  const auto cols = static_cast<double>(frame.cols);
  const double unknowns = frame.unknowns();
  const double batches = 1 + unknowns / LaneLayout(problem.modulus()).per_block();
  const double checks = unknowns + rows * (frame.forces ? std::abs(frame.first_light_col) : cols);
  return rows * (40 + cols * batches * (0.3 + 0.08 * frame.taps.size())) +
         checks * batches * (50 + unknowns * (problem.modulus() == 2 ? 0.01 : 0.15)) +
         frame.slots() * batches * 4;
}

/// The chase of a problem in another form, which it owns.
class Rewritten final : public Space {
 public:
  Rewritten(Problem problem, Job::Reservation memory, bool turned, Need need, Job& job)
      : memory_(std::move(memory)),
        problem_(std::move(problem)),
        turned_(turned),
        job_(job),
        inner_(chase(
            problem_,
            turned ? plan_grid(problem_, job) : plan_sparse(problem_, LightOrder::kGreedy, job),
            need, job)) {}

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

std::unique_ptr<Space> start(const Problem& problem, Need need, Job& job) {
  if (std::holds_alternative<SparseWiring>(problem.wiring)) {
    return chase(problem, plan_sparse(problem, LightOrder::kGreedy, job), need, job);
  }
  Job::Reservation memory(job);
  if (std::holds_alternative<CrossWiring>(problem.wiring)) {
    Problem sparse = listed(problem, memory);
    return std::make_unique<Rewritten>(std::move(sparse), std::move(memory), false, need, job);
  }
  const Problem outline = transposed_outline(problem);
  if (grid_cost(problem) <= grid_cost(outline)) {
    require_room(problem, job);
    return chase(problem, plan_grid(problem, job), need, job);
  }
  require_room(outline, job);
  memory.add(problem.bytes(), "the board");
  return std::make_unique<Rewritten>(transposed(problem), std::move(memory), true, need, job);
}

std::optional<double> cost(const Problem& problem, Need need) {
  const double passes = need == Need::kCount ? 1 : 1.5;
  if (std::holds_alternative<GridWiring>(problem.wiring)) {
    return passes * std::min(grid_cost(problem), grid_cost(transposed_outline(problem)));
  }
  const double cells = static_cast<double>(problem.target.rows()) * problem.target.cols();
  return passes * (1000 * cells + std::pow(cells, 3) / 1e5);
}

}  // namespace

const Method kChaseMethod = {
    "chase", cost,
    [](const Problem& problem, Job& job) { return start(problem, Need::kCount, job)->tally(); },
    [](const Problem& problem, Job& job) { return start(problem, Need::kPatterns, job); }};

}  // namespace xorboard::lights
