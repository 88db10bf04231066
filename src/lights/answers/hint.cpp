// Hints keep no memory, so they end only if each press lowers a measure of the board alone.
// - For a shortest solution, that is its length, or its cost.
// - For the first solution in reading order, it is that solution itself. Less its first press, it
//   is the first solution of the next board: an earlier one, plus that press, would be earlier
//   here.
// A solution that is merely short has no such measure, and its hints can go round in a circle.
#include <map>
#include <numeric>

#include "lights/fewest/fewest.hpp"
#include "lights/patterns/value_grid.hpp"
#include "xorboard/lights.hpp"
#include "xorboard/support/long_numbers.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

using lights::ValueGrid;

ValueGrid grid_of(const Board& board, unsigned modulus) {
  return {*BoardPlanes::of(board), modulus};
}

/// The promise of `solve`. It must not depend on which lights are lit, as `optimal` does.
bool is_always_shortest(const Puzzle& puzzle, const Count& count) {
  const double cells =
      static_cast<double>(puzzle.board.rows()) * static_cast<double>(puzzle.board.cols());
  return count.factors.empty() || lights::always_shortened(bits_in(count), cells);
}

void require_shortest(const Solution& solution) {
  if (solution.interrupted) throw Cancelled();
  if (solution.optimal) return;
  throw LimitError(coded("unproved_hint") + "no solution was proved the shortest within " +
                   mention("time_limit") +
                   ", and hints from another could go round in a circle; solve gives a whole one");
}

/// Euclid's steps, until `other` does not press `button`.
void clear_by(ValueGrid& pivot, ValueGrid& other, std::uint64_t button) {
  while (other.get(button) != 0) {
    if (other.get(button) < pivot.get(button)) std::swap(pivot, other);
    other.add(pivot, pivot.modulus() - other.get(button) / pivot.get(button));
  }
}

/// Adds quiet patterns to a solution until it is the first in reading order. Their pivots are those
/// of Howell's echelon form, which serves any modulus.
void make_first(ValueGrid& presses, std::vector<Board> patterns, Job& job) {
  const unsigned states = presses.modulus();
  const auto memory = job.reserve(static_cast<double>(patterns.size() + 2) *
                                      ValueGrid::bytes_for(presses.rows(), presses.cols(), states),
                                  "a hint");
  std::multimap<std::uint64_t, ValueGrid> by_first_press;
  const auto keep = [&](ValueGrid pattern) {
    const std::uint64_t first = pattern.next_nonzero(0);
    if (first < pattern.cells()) by_first_press.emplace(first, std::move(pattern));
    job.poll();
  };
  for (Board& pattern : patterns) keep(grid_of(std::exchange(pattern, {}), states));
  while (!by_first_press.empty()) {
    const std::uint64_t button = by_first_press.begin()->first;
    auto last = by_first_press.extract(std::prev(by_first_press.upper_bound(button)));
    ValueGrid& pivot = last.mapped();
    while (auto other = by_first_press.extract(button)) {
      clear_by(pivot, other.mapped(), button);
      keep(std::move(other.mapped()));
    }
    const unsigned step = std::gcd(pivot.get(button), states);
    unsigned times = 0;
    while ((presses.get(button) + times * pivot.get(button)) % states >= step) ++times;
    if (times > 0) presses.add(pivot, times);
    if (step == 1) continue;
    pivot.scale(states / step);  // this multiple leaves the button alone, but perhaps no later one
    keep(std::move(pivot));
  }
}

/// Among free presses the cost cannot fall, so their number must.
Puzzle with_free_buttons_alone(Puzzle puzzle, const Board& cost) {
  Board locked = puzzle.locked.value_or(Board(cost.rows(), cost.cols()));
  grid_of(cost, 256).for_each_nonzero([&](std::uint64_t button) {
    const std::uint64_t row = button / cost.cols();
    if (locked.get(row, button % cost.cols()) == 0) locked.set(row, button % cost.cols(), 1);
  });
  puzzle.locked = std::move(locked);
  puzzle.cost.reset();
  return puzzle;
}

/// For a sequence, or for turns.
Hint first_of_shortest(const Solution& solution) {
  if (!solution.count.solvable) return {};
  require_shortest(solution);
  Hint found{.solvable = true, .total = solution.total, .optimal = true};
  if (solution.total == 0) return found;
  if (solution.sequence) {
    found.press = solution.sequence->front();
    found.backward = !solution.backward.empty() && solution.backward.front();
  } else if (solution.turns) {
    const auto& [shape, times] = *solution.turns;
    const std::size_t button =
        std::ranges::find_if(times, [](std::int64_t each) { return each != 0; }) - times.begin();
    found.press = {button / shape.cols(), button % shape.cols()};
    found.backward = times[button] < 0;
  }
  return found;
}

}  // namespace

Hint hint(const Puzzle& puzzle, const Options& options) {
  const Solution solution = solve(puzzle, options);
  if (solution.turns && puzzle.cost)
    throw InputError("a hint for dials takes no " + mention("cost") + "; solve does");
  if (solution.turns) return first_of_shortest(solution);
  if (!solution.count.solvable) return {};
  if (solution.total == 0) return {.solvable = true, .optimal = true};
  ValueGrid presses = grid_of(solution.presses, puzzle.states);
  const std::uint64_t cols = presses.cols();
  std::uint64_t button = presses.next_nonzero(0);
  bool optimal = true;
  if (options.fewest || is_always_shortest(puzzle, solution.count)) {
    require_shortest(solution);
    if (puzzle.cost && solution.cost == 0U)
      return hint(with_free_buttons_alone(puzzle, *puzzle.cost), options);
    while (puzzle.cost && puzzle.cost->get(button / cols, button % cols) == 0)
      button = presses.next_nonzero(button + 1);
  } else {
    Job job(options);
    make_first(presses, quiet(puzzle, options), job);
    if (presses.is_zero()) return {.solvable = true, .optimal = true};
    button = presses.next_nonzero(0);
    optimal = !puzzle.cost && presses.total() == solution.lower_bound;
  }
  return {true, {{button / cols, button % cols}}, presses.total(), optimal};
}

Hint hint_only_lit(const Puzzle& puzzle, const Options& options) {
  return first_of_shortest(solve_only_lit(puzzle, options));
}

}  // namespace xorboard
