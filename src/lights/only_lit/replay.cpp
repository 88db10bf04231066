#include "lights/only_lit/replay.hpp"

#include <fmt/format.h>

#include "lights/answers/checked.hpp"
#include "lights/answers/effect.hpp"
#include "lights/only_lit/lit_problem.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

using namespace lights;

/// Why this place cannot be pressed now; empty if it can.
std::string obstacle(const Problem& problem, const BitGrid& holes, const ValueGrid& lights,
                     std::uint64_t row, std::uint64_t col) {
  if (row >= lights.rows() || col >= lights.cols())
    return fmt::format("outside the {}x{} board", lights.rows(), lights.cols());
  const std::uint64_t cell = row * lights.cols() + col;
  if (problem.no_button.get(cell)) return holes.get(cell) ? "a hole" : "locked";
  return lights.get(cell) == 0 ? "dark by then" : "";
}

Applied replayed(const Puzzle& puzzle, const Problem& problem, const SparseRows& reach,
                 const Sequence& sequence, Job& job) {
  const auto board = BoardPlanes::of(puzzle.board);
  const ValueGrid start = start_values(puzzle);
  ValueGrid lights = start;
  for (std::size_t i = 0; i < sequence.size(); ++i) {
    job.poll_at(i);
    const auto [row, col] = sequence[i];
    if (const std::string why = obstacle(problem, board->holes, lights, row, col); !why.empty()) {
      const std::string place = std::holds_alternative<Graph>(puzzle.rule) && row == 0
                                    ? fmt::format("vertex {}", col + 1)
                                    : fmt::format("row {}, column {}", row + 1, col + 1);
      throw InputError(about("presses") +
                       fmt::format("press {} is at {}, which is {}", i + 1, place, why));
    }
    for (const Link link : reach.row(row * lights.cols() + col))
      lights.set(link.index, (lights.get(link.index) + link.weight) % puzzle.states);
  }
  lights.clear(board->holes);
  ValueGrid change = lights;
  change.add(start, puzzle.states - 1);
  return {std::move(lights).board(board->holes), meets_goal(problem, std::move(change))};
}

}  // namespace

void lights::check_sequence(const Puzzle& puzzle, const Problem& problem, const SparseRows& reach,
                            const Sequence& sequence) {
  // A cancelled search still has its answer checked.
  const Options unstoppable;
  Job job(unstoppable);
  try {
    if (replayed(puzzle, problem, reach, sequence, job).solved) return;
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the fault is not the caller's
  }
  throw Error("a sequence failed its check; this is a bug in xorboard");
}

Applied apply_only_lit(const Puzzle& puzzle, const Sequence& sequence, const Options& options) {
  require_own_lights(puzzle);
  Job job(options);
  Job::Reservation memory(job);
  const Problem problem = make_problem(puzzle, memory);
  memory.add(2 * check_bytes(problem), "applying the presses");
  return replayed(puzzle, problem, reach_of(problem, memory), sequence, job);
}

}  // namespace xorboard
