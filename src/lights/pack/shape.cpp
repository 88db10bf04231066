#include "lights/pack/shape.hpp"

#include "lights/answers/checked.hpp"
#include "lights/answers/proof.hpp"
#include "lights/fewest/fewest.hpp"
#include "xorboard/error.hpp"

namespace xorboard::lights {

std::optional<SharedShape> SharedShape::study(const Puzzle& puzzle, Job& job) {
  SharedShape shape;
  Job::Reservation memory(job);
  shape.problem_ = make_problem(puzzle, memory);
  shape.costs_ = PressCosts(puzzle, shape.problem_, memory);
  shape.count_ = Solutions(shape.problem_, Need::kCount, job).joined_count();
  auto invariants = list_invariants(shape.problem_, job);
  if (!invariants) return std::nullopt;
  shape.invariants_ = std::move(*invariants);
  // A later board may be drawn where this one is not: its planes, its values and its target.
  constexpr double kGridsOfABoard = 3;
  const ValueGrid& target = shape.problem_.target;
  const double grid = ValueGrid::bytes_for(target.rows(), target.cols(), target.modulus());
  shape.bytes_ = memory.bytes() + (shape.invariants_.size() + kGridsOfABoard) * (grid + 256);
  return shape;
}

const ValueGrid* SharedShape::aim_at(const Puzzle& puzzle) {
  problem_.target = target_values(puzzle, problem_.no_light);
  return simplest_proof(invariants_, problem_.target);
}

Count SharedShape::count(const Puzzle& puzzle) {
  return count_.count_if(aim_at(puzzle) == nullptr);
}

std::optional<Solution> SharedShape::solve(const Puzzle& puzzle, Job& job) {
  auto memory = job.reserve(check_bytes(problem_), "solving this board");
  if (const ValueGrid* proof = aim_at(puzzle)) {
    return checked_proof(puzzle, problem_, count_.count_if(false), *proof, job);
  }
  if (!studied_solutions_) study_solutions(job, memory);
  if (!shortener_) return std::nullopt;
  ValueGrid presses =
      table_ ? table_->solution(problem_) : Solutions(problem_, Need::kPatterns, job).solution();
  const Shortened shortened = shortener_->shorten(presses, Deadline(), job);
  if (shortened.interrupted && !job.options().fewest) throw Cancelled();
  return checked_solution(puzzle, problem_, costs_, count_.count_if(true), std::move(presses),
                          shortened, job);
}

/// Only the fewest presses are the same whichever way they are found.
void SharedShape::study_solutions(Job& job, Job::Reservation& memory) {
  const double before = memory.bytes();
  const Solutions solutions(problem_, Need::kPatterns, job);
  if (always_shortened(problem_, solutions)) {
    shortener_.emplace(problem_, solutions, Deadline(), job, memory, costs_);
    if (PressTable::suits(problem_))
      memory.add(table_.emplace(problem_, job).bytes(), "the presses");
  }
  bytes_ += memory.bytes() - before;
  studied_solutions_ = true;
}

}  // namespace xorboard::lights
