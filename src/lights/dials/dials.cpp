#include "lights/dials/dials.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/characters.hpp"
#include "lights/listed.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {

std::optional<Board> Turns::board() const {
  if (std::ranges::any_of(times, [](std::int64_t each) { return each < 0 || each > 255; }))
    return std::nullopt;
  Board cells = shape;
  for (std::size_t i = 0; i < times.size(); ++i) {
    if (times[i] > 0) cells.set(i / shape.cols(), i % shape.cols(), static_cast<Cell>(times[i]));
  }
  return cells;
}

namespace lights {
namespace {

Values states_of_cells(const Puzzle& puzzle, const BitGrid& holes) {
  const std::uint64_t cells = holes.rows() * holes.cols();
  const std::uint64_t lights = cells - count_marks(holes);
  const std::vector<unsigned>& own = puzzle.light_states;
  if (!own.empty() && own.size() != lights) {
    throw InputError(mention("states") + fmt::format(" has {}, but the board has {}",
                                                     io::counted(own.size(), "number"),
                                                     io::counted(lights, "light")));
  }
  Values states(cells, 1);
  for (std::size_t cell = 0, light = 0; cell < cells; ++cell) {
    if (holes.get(cell)) continue;
    const unsigned number = own.empty() ? puzzle.states : own[light++];
    if (number < 2 || number > 256) {
      throw InputError(mention("states") +
                       fmt::format(" has a {}, but each must be from 2 to 256", number));
    }
    states[cell] = static_cast<std::int16_t>(number);
  }
  return states;
}

/// With `open` at the cells of `masked`.
Values checked_values(const ValueGrid& grid, Role role, const Values& states, const BitGrid& masked,
                      Cell open) {
  Values values(states.size(), static_cast<std::int16_t>(open));
  for (std::size_t cell = 0; cell < values.size(); ++cell) {
    if (masked.get(cell)) continue;
    values[cell] = static_cast<std::int16_t>(grid.get(cell));
    if (values[cell] < states[cell]) continue;
    throw InputError(about(role.parameter) +
                     fmt::format("{} of {} is {}, but that light's {} states go up to {}; see ",
                                 describe_cell(cell, grid.cols()), role.words, values[cell],
                                 states[cell], states[cell] - 1) +
                     mention("states"));
  }
  return values;
}

}  // namespace

Dials::Dials(const Puzzle& puzzle, bool lit_alone, Job::Reservation& memory)
    : both_ways(puzzle.both_ways), only_lit(lit_alone), ends(puzzle.ends) {
  // With the most states and no dials, it has the same holes, locks and faults of shape.
  Puzzle plain = puzzle;
  plain.light_states.clear();
  plain.ends = Ends::kWrap;
  if (puzzle.signs_matter()) plain.states = 256;
  Job::Reservation listing(memory.job());
  Problem problem = make_problem(plain, listing);
  holes = BoardPlanes::of(puzzle.board)->holes;
  no_button = problem.no_button;
  holes_of_presses = press_holes(plain, problem);
  same = problem.same;
  // The three lists, and as much again for the values and the presses of an answer.
  memory.add(24 * static_cast<double>(holes.rows()) * static_cast<double>(holes.cols()),
             "listing each button's lights");
  states = states_of_cells(puzzle, holes);
  start = checked_values(start_values(plain), kStart, states, holes, 0);
  goal = checked_values(goal_values(plain), {"goal", "the goal"}, states, problem.no_light, kAny);

  if (puzzle.signs_matter()) {
    plain.states = kSignedModulus;
    problem.wiring = make_wiring(plain, holes, listing);
    problem.target = ValueGrid(holes.rows(), holes.cols(), kSignedModulus);
  }
  const Problem sparse = listed(problem, listing);
  memory.add(sparse.bytes(), "listing each button's lights");
  reach = sparse_of(sparse.wiring).transposed();
}

bool Dials::alike() const {
  const std::int16_t most = std::ranges::max(states);
  return std::ranges::all_of(states, [&](std::int16_t each) { return each == most || each == 1; });
}

std::vector<Values> Dials::goals() const {
  std::vector<Values> all = {goal};
  for (Values next = goal; same; all.push_back(next)) {
    for (std::size_t cell = 0; cell < cells(); ++cell) {
      if (next[cell] == kAny) continue;
      if (++next[cell] == states[cell]) return all;
    }
  }
  return all;
}

int Dials::turned(std::size_t light, int value, std::int64_t steps) const {
  const std::int64_t to = value + steps;
  if (to >= 0 && to < states[light]) return static_cast<int>(to);
  if (ends == Ends::kWrap) return static_cast<int>(residue_from_zero(to, states[light]));
  return ends == Ends::kBlock ? kBlocked : to < 0 ? 0 : states[light] - 1;
}

std::optional<std::size_t> Dials::press(Values& values, std::size_t button,
                                        std::int64_t times) const {
  std::optional<std::size_t> blocking;
  for_each_step(button, [&](std::size_t light, int step) {
    values[light] = static_cast<std::int16_t>(turned(light, values[light], times * step));
    if (values[light] == kBlocked && !blocking) blocking = light;
  });
  return blocking;
}

bool Dials::solved(const Values& values) const {
  std::optional<int> common;
  for (std::size_t cell = 0; cell < cells(); ++cell) {
    if (goal[cell] == kAny) continue;
    if (same && !common) common = values[cell];
    if (values[cell] != common.value_or(goal[cell])) return false;
  }
  return true;
}

Board Dials::board(const Values& values) const {
  Values shown = values;
  for (std::size_t cell = 0; cell < cells(); ++cell) {
    if (states[cell] == 1) shown[cell] = kHole;
  }
  Board made(holes.rows(), holes.cols());
  made.write(0, shown.size(), shown.data());
  return made;
}

Turns Dials::turns(std::vector<std::int64_t> times) const {
  return {ValueGrid(no_button.rows(), no_button.cols(), 2).board(holes_of_presses),
          std::move(times)};
}

}  // namespace lights
}  // namespace xorboard
