#include <fmt/format.h>

#include <algorithm>

#include "lights/answers/checked.hpp"
#include "lights/answers/proof.hpp"
#include "lights/dials/dial_answers.hpp"
#include "lights/dials/replay.hpp"
#include "lights/fewest/fewest.hpp"
#include "lights/only_lit/shortest.hpp"
#include "xorboard/lights.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

using namespace lights;

/// For a goal that is not `same`. `options` are the job's own.
void search_for_goal(Puzzle puzzle, const SparseRows& reach, const Deadline& deadline,
                     Options& options, Job& job, Sequenced& found) {
  Job::Reservation memory(job);
  Problem problem = make_problem(puzzle, memory);
  if (auto never = never_pressed(puzzle, problem, reach)) {
    puzzle.locked = std::move(never);
    problem = make_problem(puzzle, memory);
  }
  // A method forced for the puzzle need not apply once more is locked.
  const Solutions solutions(problem, Need::kPatterns, job, "");
  if (!solutions.count().solvable) {
    found.bound = kNoSequence;
    return;
  }
  ValueGrid presses = solutions.solution();
  options.time_limit = std::max(0.0, deadline.seconds_left() / 2);
  const Shortened shortened = shorten(problem, solutions, {}, presses, job);
  if (shortened.interrupted) throw Cancelled();
  found.bound = shortened.lower_bound;
  if (found.settled()) return;
  job.expect_by(deadline);
  find_shortest(LitProblem(puzzle, problem, reach, memory), solutions, presses, deadline, memory,
                found);
}

/// No sequence is shorter than the bound that it returns.
Shortened search_goals(const Puzzle& puzzle, const Problem& problem, const SparseRows& reach,
                       const Deadline& deadline, Options& options, Job& job, Sequenced& found) {
  // Which presses can come last depends on the common value, so each is a goal of its own.
  const unsigned goals = problem.same ? puzzle.states : 1;
  Shortened result{.lower_bound = kNoSequence};
  for (unsigned value = 0; value < goals; ++value) {
    Puzzle fixed = puzzle;
    if (problem.same) fixed.goal = Board(puzzle.board.rows(), puzzle.board.cols(), value);
    found.bound = 0;
    try {
      if (!result.interrupted) {
        search_for_goal(std::move(fixed), reach, deadline.share(1.0 / (goals - value)), options,
                        job, found);
      }
    } catch (const Cancelled&) {
      if (!found.best) throw;
      result.interrupted = true;
    }
    result.lower_bound = std::min({result.lower_bound, found.bound, found.length()});
  }
  return result;
}

}  // namespace

Solution solve_only_lit(const Puzzle& puzzle, const Options& options) {
  require_own_lights(puzzle);
  if (puzzle.has_dials()) return solve_dials(puzzle, true, options);
  const Deadline deadline = search_deadline(options);
  Options searching = options;
  searching.fewest = true;
  Job job(searching);
  Job::Reservation memory(job);
  const Problem problem = make_problem(puzzle, memory);
  memory.add(check_bytes(problem), "solving this board", "count needs less");
  // A forced method must be one that finds presses, as it must for `solve`.
  const Need need = options.method.empty() ? Need::kCount : Need::kPatterns;
  Count count = Solutions(problem, need, job).count();
  if (!count.solvable) {
    Solution refuted =
        checked_proof(puzzle, problem, std::move(count), find_proof(problem, job), job);
    refuted.sequence.emplace();
    return refuted;
  }

  const Dials dials(puzzle, true, memory);
  Sequenced found;
  const Shortened searched =
      search_goals(puzzle, problem, dials.reach, deadline, searching, job, found);
  if (!found.best && searched.lower_bound == kNoSequence) {
    return {.count = {.nullity = count.nullity, .method = count.method}, .sequence = Sequence()};
  }
  if (!found.best) {
    throw LimitError(
        fmt::format("the plain puzzle has a solution, but no sequence of lit presses was found; "
                    "one of {} presses or more may exist",
                    searched.lower_bound) +
        (deadline.has_cut_work() ? ", and a longer " + mention("time_limit") + " may help"
                                 : Message()));
  }

  memory.add(static_cast<double>(found.length()) * (sizeof(Button) + sizeof(Sequence::value_type)),
             "the sequence");
  const std::uint64_t cols = puzzle.board.cols();
  Solution solution{.count = std::move(count),
                    .total = found.length(),
                    .optimal = searched.lower_bound == found.length(),
                    .lower_bound = searched.lower_bound,
                    .interrupted = searched.interrupted};
  Sequence& sequence = solution.sequence.emplace();
  sequence.reserve(found.length());
  ValueGrid presses(puzzle.board.rows(), cols, puzzle.states);
  for (const Button button : *found.best) {
    sequence.push_back({button / cols, button % cols});
    presses.set(button, (presses.get(button) + 1) % puzzle.states);
  }
  solution.presses = std::move(presses).board(press_holes(puzzle, problem));
  check_by_replay(dials, solution);
  return solution;
}

}  // namespace xorboard
