#include "lights/fold/fold.hpp"

#include <algorithm>
#include <cmath>

#include "lights/chase/chase.hpp"
#include "lights/chase/costs.hpp"
#include "lights/fold/folded.hpp"
#include "xorboard/error.hpp"

namespace xorboard::lights {
namespace {

/// Nanoseconds for each quarter and for each cell of its rim. They keep small boards from folding.
constexpr double kQuarterCost = 20'000;
constexpr double kRimCellCost = 300;

/// Quiet patterns are carried for this long at least, and else for half of the whole board's chase.
constexpr double kAlwaysCarriedNanoseconds = 3e6;

struct Plan {
  bool turned = false;
  double cost = 0;
  double bytes = 0;
};

std::optional<Plan> plan_of(const Problem& problem, Need need) {
  if (grid_if_any(problem.wiring) == nullptr || problem.same) return std::nullopt;
  const std::vector<Part> rows = parts_of(problem, true);
  const std::vector<Part> cols = parts_of(problem, false);
  const double quarters = (rows.size() > 1 ? 2 : 1) * (cols.size() > 1 ? 2 : 1);
  if (quarters == 1) return std::nullopt;
  const Piece piece = Quarter{&rows.back(), &cols.back()}.piece_of(problem, false);
  const bool counts = need == Need::kCount;
  const double rim = static_cast<double>(piece.creases.rows.rim_places()) *
                         static_cast<double>(piece.creases.cols.size) +
                     static_cast<double>(piece.creases.cols.rim_places()) *
                         static_cast<double>(piece.creases.rows.size);
  const auto plan = [&](bool turned, const Problem& quarter, const Crease& down) {
    const bool shifted = problem.plain() && is_shifted(quarter, down);
    const double each = shifted ? shifted_cost(quarter) : grid_cost(quarter);
    // Modulo 2, a count ends after one quarter if that has no quiet pattern.
    const double chases =
        problem.modulus() != 2 ? quarters : 1 + (counts ? quarters / 2 : quarters);
    const double replays = problem.modulus() % 2 != 0 ? (counts ? 0 : 1) : counts ? 1 : 3;
    return Plan{turned,
                chases * each + quarters * (kQuarterCost + replays * replay_cost(quarter) +
                                            (1 + replays) * kRimCellCost * rim),
                least_bytes(quarter)};
  };
  const Plan down = plan(false, piece.problem, piece.creases.rows);
  const Plan across = plan(true, transposed_outline(piece.problem), piece.creases.cols);
  return burden(across.cost, across.bytes) < burden(down.cost, down.bytes) ? across : down;
}

std::unique_ptr<Space> fold_or_chase(const Problem& problem, Need need, Job& job) {
  const double whole =
      std::min(grid_cost(problem), problem.plain() ? shifted_cost(problem) : HUGE_VAL);
  try {
    if (auto folded = fold(problem, need, std::max(kAlwaysCarriedNanoseconds, whole / 2), job))
      return folded;
  } catch (const LimitError&) {
    // Carrying many quiet patterns can take more memory than the whole board does.
    if (!job.has_room(least_bytes(problem))) throw;
  }
  return whole_chase(problem, need, job);
}

std::unique_ptr<Space> start_fold(const Problem& problem, Need need, Job& job) {
  const Plan plan = plan_of(problem, need).value_or(Plan{});
  static_cast<void>(job.reserve(plan.bytes, "the chase"));  // to refuse at once
  return plan.turned ? start_turned(problem, fold_or_chase, need, job)
                     : fold_or_chase(problem, need, job);
}

}  // namespace

const Method kFoldMethod = {
    "fold",
    [](const Problem& problem, Need need) {
      const std::optional<Plan> plan = plan_of(problem, need);
      return plan ? std::optional(plan->cost) : std::nullopt;
    },
    [](const Problem& problem, Job& job) {
      return start_fold(problem, Need::kCount, job)->tally();
    },
    [](const Problem& problem, Job& job) { return start_fold(problem, Need::kPatterns, job); },
    [](const Problem& problem, Need need) {
      return plan_of(problem, need).value_or(Plan{}).bytes;
    }};

}  // namespace xorboard::lights
