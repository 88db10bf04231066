#include "lights/only_lit/lit_problem.hpp"

#include <algorithm>

namespace xorboard::lights {
namespace {

unsigned weight_of(const SparseRows& reach, Button button, Button light) {
  const std::span<const Link> links = reach.row(button);
  const auto found = std::ranges::lower_bound(links, light, {}, &Link::index);
  return found != links.end() && found->index == light ? found->weight : 0;
}

/// Keeps of `allowed` the seeds, and the buttons to which a chain of allowed ones leads from those.
template <class IsSeed>
void keep_reached(std::vector<bool>& allowed, const SparseRows& reach, IsSeed is_seed) {
  std::vector<bool> reached(allowed.size());
  Presses pending;
  const auto visit = [&](Button button) {
    if (!allowed[button] || reached[button]) return;
    reached[button] = true;
    pending.push_back(button);
  };
  for (Button seed = 0; seed < allowed.size(); ++seed) {
    if (is_seed(seed)) visit(seed);
    while (!pending.empty()) {
      const Button button = pending.back();
      pending.pop_back();
      for (const Link link : reach.row(button)) visit(link.index);
    }
  }
  allowed = std::move(reached);
}

}  // namespace

std::optional<Board> never_pressed(const Puzzle& puzzle, const Problem& problem,
                                   const SparseRows& reach) {
  const ValueGrid start = start_values(puzzle);
  const ValueGrid goal = goal_values(puzzle);
  std::vector<bool> allowed(start.cells());
  for (Button button = 0; button < allowed.size(); ++button)
    allowed[button] = !problem.no_button.get(button);
  const auto before = std::ranges::count(allowed, true);
  // Before its first press, a light is lit from the start or by another press.
  keep_reached(allowed, reach, [&](Button button) { return start.get(button) != 0; });
  // After its last, the light is not what a press makes of 0, and only other presses change that.
  keep_reached(allowed, reach, [&](Button button) {
    return problem.no_light.get(button) || goal.get(button) != weight_of(reach, button, button);
  });
  if (std::ranges::count(allowed, true) == before) return std::nullopt;
  BitGrid never(start.rows(), start.cols());
  for (Button button = 0; button < allowed.size(); ++button) never.set(button, !allowed[button]);
  return ValueGrid(std::move(never)).board(BitGrid(start.rows(), start.cols()));
}

LitProblem::LitProblem(const Puzzle& puzzle, const Problem& problem, const SparseRows& by_button,
                       Job::Reservation& memory)
    : states(problem.modulus()), reach(by_button), near(by_button.rows()) {
  const std::size_t count = reach.rows();
  memory.add(SparseRows::bytes_for(count, count, 2.0 * reach.links()) + 16.0 * count,
             "listing each button's neighbours");
  const auto turning = memory.job().reserve(SparseRows::bytes_for(count, count, reach.links()),
                                            "listing each button's neighbours");
  const SparseRows by_light = reach.transposed();
  const ValueGrid starts = start_values(puzzle);
  const ValueGrid goals = goal_values(puzzle);
  std::size_t flipping_own = 0;
  bool symmetric = true;
  std::vector<Link> links;
  for (Button button = 0; button < count; ++button) {
    memory.job().poll_at(button);
    start.push_back(starts.get(button));
    goal.push_back(problem.no_light.get(button) ? kAny : static_cast<Cell>(goals.get(button)));
    links.clear();
    if (!problem.no_button.get(button)) {
      buttons.push_back(button);
      flipping_own += weight_of(reach, button, button) != 0 ? 1 : 0;
      for (const SparseRows* way : {&reach, &by_light}) {
        for (const Link link : way->row(button)) {
          if (link.index != button && !problem.no_button.get(link.index))
            links.push_back({link.index});
        }
      }
    }
    near.add_row(links, 3);  // the weight is 2 where the two reach each other
    symmetric = symmetric && 2 * near.row(button).size() == links.size();
  }
  flips_own = flipping_own > 0;
  mutual = states == 2 && symmetric && (!flips_own || flipping_own == buttons.size());
}

}  // namespace xorboard::lights
