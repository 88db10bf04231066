#include "lights/only_lit/play.hpp"

#include <algorithm>

#include "base/invariant.hpp"

namespace xorboard::lights {
namespace {

/// For a play's own lists, and for those of its groups and of whoever walks through them.
constexpr double kBytesPerCell = 128;

}  // namespace

Play::Play(const LitProblem& problem, Job& job)
    : problem_(problem),
      memory_(job.reserve(kBytesPerCell * problem.cells(), "ordering the presses")),
      due_(problem.cells()),
      marks_(problem.cells()) {}

void Play::begin(const ValueGrid& solution) {
  lights_ = problem_.start;
  for (const Button button : problem_.buttons) due_[button] = solution.get(button);
  all_due_ = solution.total();
  made_.clear();
}

Presses Play::buttons_due() const {
  Presses buttons;
  std::ranges::copy_if(problem_.buttons, std::back_inserter(buttons),
                       [&](Button button) { return due(button) > 0; });
  return buttons;
}

bool Play::solved() const {
  return std::ranges::equal(lights_, problem_.goal,
                            [](Cell light, Cell goal) { return goal == kAny || light == goal; });
}

void Play::advance(Button button, bool forwards) {
  const unsigned states = problem_.states;
  for (const Link link : problem_.reach.row(button)) {
    const unsigned sum = lights_[link.index] + (forwards ? link.weight : states - link.weight);
    lights_[link.index] = sum < states ? sum : sum - states;
  }
}

void Play::press(Button button) {
  XORBOARD_INVARIANT(ready(button));
  if (made_.size() == made_.capacity()) {
    const std::size_t room = made_.size() + made_.size() / 4 + all_due_;
    memory_.add(static_cast<double>(room) * sizeof(Button), "the sequence");
    made_.reserve(room);
  }
  made_.push_back(button);
  advance(button, true);
  --due_[button];
  --all_due_;
}

void Play::rewind(std::size_t length) {
  for (; made_.size() > length; made_.pop_back()) {
    advance(made_.back(), false);
    ++due_[made_.back()];
    ++all_due_;
  }
}

void Play::add_detour(Button button) {
  due_[button] += problem_.states;
  all_due_ += problem_.states;
}

void Play::drop_detour(Button button) {
  due_[button] -= problem_.states;
  all_due_ -= problem_.states;
}

void Play::list_group(Button seed, std::uint64_t first_mark, std::uint64_t most_links,
                      Groups& groups) {
  if (due_[seed] == 0 || marks_[seed] >= first_mark) return;
  const std::uint64_t mark = ++walks_;
  marks_[seed] = mark;
  walked_.assign(1, seed);
  Group group;
  std::uint64_t links = 0;
  unsigned parity = 0;
  for (std::size_t i = 0; i < walked_.size(); ++i) {
    const Button button = walked_[i];
    const unsigned due = due_[button];
    group.presses += due;
    group.lit = group.lit || lights_[button] != 0;
    parity += (lights_[button] == 0 ? due : 0) + (problem_.flips_own ? due * (due - 1) / 2 : 0);
    for (const Link link : problem_.near.row(button)) {
      const Button other = link.index;
      // An earlier walk of this listing can be met only if it was given up.
      if (++links > most_links || (marks_[other] >= first_mark && marks_[other] != mark)) {
        groups.more = true;
        return;
      }
      if (due_[other] == 0) continue;
      if (other < button) parity += due * due_[other];
      if (std::exchange(marks_[other], mark) != mark) walked_.push_back(other);
    }
  }
  group.buttons = walked_;
  group.odd = problem_.mutual && parity % 2 == 1;
  groups.found.push_back(std::move(group));
}

Groups Play::groups_of(std::span<const Button> seeds, std::uint64_t most_links) {
  Groups groups;
  const std::uint64_t first_mark = walks_ + 1;
  for (const Button seed : seeds) list_group(seed, first_mark, most_links, groups);
  return groups;
}

Groups Play::groups_around(Button button, std::uint64_t most_links) {
  Groups groups;
  const std::uint64_t first_mark = walks_ + 1;
  list_group(button, first_mark, most_links, groups);
  for (const Link link : problem_.near.row(button))
    list_group(link.index, first_mark, most_links, groups);
  return groups;
}

}  // namespace xorboard::lights
