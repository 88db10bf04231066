#include <fmt/format.h>

#include "lights/answers/checked.hpp"
#include "lights/answers/effect.hpp"
#include "lights/answers/proof.hpp"
#include "lights/dials/dial_answers.hpp"
#include "lights/fewest/fewest.hpp"
#include "lights/solutions.hpp"
#include "xorboard/lights.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

using lights::Need;
using lights::Problem;
using lights::Solutions;
using lights::ValueGrid;

/// Throws InputError for a press of a hole or of a locked button.
ValueGrid checked_presses(const Puzzle& puzzle, const Problem& problem, const Board& presses) {
  const auto planes = BoardPlanes::of(presses);
  const BitGrid& no_button = problem.no_button;
  lights::check_on_buttons(*planes, {"presses", "the presses"}, problem, puzzle.states);
  ValueGrid values(*planes, puzzle.states);
  if (values.touches(no_button)) {
    std::uint64_t cell = values.next_nonzero(0);
    while (!no_button.get(cell)) cell = values.next_nonzero(cell + 1);
    throw InputError(about("presses") +
                     fmt::format("{} is pressed, but it is {}",
                                 lights::describe_cell(cell, no_button.cols()),
                                 press_holes(puzzle, problem).get(cell) ? "a hole" : "locked"));
  }
  return values;
}

}  // namespace

Count count(const Puzzle& puzzle, const Options& options) {
  if (!puzzle.light_states.empty() && puzzle.ends == Ends::kWrap)
    return lights::count_dials(puzzle, options);
  Job job(options);
  Job::Reservation memory(job);
  return Solutions(lights::make_problem(puzzle, memory), Need::kCount, job).count();
}

Solution solve(const Puzzle& puzzle, const Options& options) {
  if (puzzle.has_dials()) return lights::solve_dials(puzzle, false, options);
  Job job(options);
  Job::Reservation memory(job);
  const Problem problem = lights::make_problem(puzzle, memory);
  const lights::PressCosts costs(puzzle, problem, memory);
  if (options.fewest) lights::search_deadline(options);
  memory.add(check_bytes(problem), "solving this board", "count needs less");
  std::optional<Solutions> solutions(std::in_place, problem, Need::kPatterns, job);
  Count count = solutions->count();
  if (!count.solvable) {
    solutions.reset();
    return checked_proof(puzzle, problem, std::move(count), find_proof(problem, job), job);
  }
  ValueGrid presses = solutions->solution();
  const lights::Shortened shortened = shorten(problem, *solutions, costs, presses, job);
  return checked_solution(puzzle, problem, costs, std::move(count), std::move(presses), shortened,
                          job);
}

Applied apply(const Puzzle& puzzle, const Board& presses, const Options& options) {
  if (puzzle.signs_matter())
    throw InputError("the presses of dials go to apply_turns, or to apply_in_order");
  Job job(options);
  auto memory = job.reserve(BoardPlanes::of(presses)->bytes(), "the presses");
  const Problem problem = lights::make_problem(puzzle, memory);
  memory.add(2 * check_bytes(problem), "applying the presses");
  ValueGrid change = effect(problem, checked_presses(puzzle, problem, presses), job);
  ValueGrid values = lights::start_values(puzzle);
  values.add(change);
  const auto start = BoardPlanes::of(puzzle.board);
  values.clear(start->holes);
  return {std::move(values).board(start->holes), meets_goal(problem, std::move(change))};
}

std::vector<Board> quiet(const Puzzle& puzzle, const Options& options) {
  Job job(options);
  Job::Reservation memory(job);
  const Problem problem = without_target(lights::make_problem(puzzle, memory));
  const BitGrid holes = press_holes(puzzle, problem);
  const double each =
      problem.press_bytes() * (problem.target.binary() ? 1 : 2) + holes.bytes() + 1024;
  if (!job.has_room(each)) {  // only an empty list would fit, and a count tells that sooner
    if (Solutions(problem, Need::kCount, job).quiet_factors().empty()) return {};
    memory.add(each, "one quiet pattern", "count gives their number");
  }
  const Solutions solutions(problem, Need::kPatterns, job);
  memory.add(solutions.generators() * each, "listing the quiet patterns",
             "count gives their number");
  std::vector<Board> patterns;
  for (const Solutions::Share& share : solutions.shares()) {
    for (ValueGrid& pattern : share.generators(0, share.space->generators())) {
      if (pattern.is_zero()) continue;
      patterns.push_back(lifted(std::move(pattern), problem.modulus()).board(holes));
    }
  }
  return patterns;
}

}  // namespace xorboard
