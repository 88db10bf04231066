#include "lights/dials/dial_answers.hpp"

#include "lights/dials/position_search.hpp"
#include "lights/dials/wrapping.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::lights {

Count count_dials(const Puzzle& puzzle, const Options& options) {
  Job job(options);
  Job::Reservation memory(job);
  return count_wrapping(puzzle, Dials(puzzle, false, memory), job);
}

Solution solve_dials(const Puzzle& puzzle, bool only_lit, const Options& options) {
  const bool in_order = only_lit || puzzle.ends != Ends::kWrap;
  if (in_order && puzzle.cost)
    throw InputError(mention("cost") + " has no meaning where the shortest sequence is sought");
  // With two states a press backwards is one forwards, and the plain search is far stronger.
  if (!puzzle.signs_matter() && puzzle.states == 2) {
    Puzzle plain = puzzle;
    plain.both_ways = false;
    return only_lit ? solve_only_lit(plain, options) : solve(plain, options);
  }
  Job job(options);
  Job::Reservation memory(job);
  const Dials dials(puzzle, only_lit, memory);
  return in_order ? solve_by_search(dials, job) : solve_wrapping(puzzle, dials, job);
}

}  // namespace xorboard::lights
