#include "lights/answers/checked.hpp"

#include <algorithm>

#include "lights/answers/effect.hpp"
#include "lights/answers/proof.hpp"
#include "xorboard/error.hpp"

namespace xorboard::lights {

Solution checked_solution(const Puzzle& puzzle, const Problem& problem, const PressCosts& costs,
                          Count count, ValueGrid presses, Shortened shortened, Job& job) {
  // A cancelled search still has its answer checked.
  const Options unstoppable;
  Job quiet_job(unstoppable);
  const std::uint64_t total = presses.total();
  const std::uint64_t cost = costs.all_one() ? total : costs.total(presses);
  if (presses.touches(problem.no_button) || shortened.lower_bound > cost ||
      !meets_goal(problem, effect(problem, presses, shortened.interrupted ? quiet_job : job))) {
    throw Error("a solution failed its check; this is a bug in xorboard");
  }
  return {.count = std::move(count),
          .presses = std::move(presses).board(press_holes(puzzle, problem)),
          .total = total,
          .optimal = shortened.lower_bound == cost,
          .lower_bound = shortened.lower_bound,
          .interrupted = shortened.interrupted,
          .cost = puzzle.cost ? std::optional(cost) : std::nullopt};
}

Solution checked_proof(const Puzzle& puzzle, const Problem& problem, Count count, ValueGrid proof,
                       Job& job) {
  if (!is_proof(problem, proof, job))
    throw Error("a proof failed its check; this is a bug in xorboard");
  return {.count = std::move(count),
          .proof = std::move(proof).board(BoardPlanes::of(puzzle.board)->holes)};
}

double check_bytes(const Problem& problem) {
  const ValueGrid& target = problem.target;
  const double grid = std::max(
      problem.press_bytes(), ValueGrid::bytes_for(target.rows(), target.cols(), target.modulus()));
  // The answer and its effect; a narrow board is turned on the way, and a wide one has a long row.
  const double row =
      ValueGrid::bytes_for(1, target.cols(), target.modulus()) * (target.binary() ? 1 : 4);
  return (target.cols() < 64 ? 4 : 2) * grid + row + problem.no_button.bytes();
}

}  // namespace xorboard::lights
