// Any sequence is a solution of the plain puzzle with some *detours*, in some order. A detour is as
// many more presses of one button as there are states, which together change nothing.
#pragma once

#include <span>
#include <vector>

#include "lights/only_lit/lit_problem.hpp"

namespace xorboard::lights {

/// Buttons with presses due, which no others with presses due are near. So the presses of a group
/// can be put in order whatever happens elsewhere.
struct Group {
  Presses buttons;
  std::uint64_t presses = 0;
  bool lit = false;  ///< whether any of them can be pressed now
  /// In a mutual problem: every order has an odd number of presses in the dark. Of two presses that
  /// flip each other's light, the earlier flips the later one's, whichever it is. So that number
  /// has the parity of the presses that are dark now, plus such pairs.
  bool odd = false;

  [[nodiscard]] bool plainly_stuck() const { return odd || !lit; }
};

struct Groups {
  std::vector<Group> found;
  bool more = false;  ///< whether some group was too large to list
};

/// A board in the course of a sequence, with the presses that are still due.
class Play {
 public:
  Play(const LitProblem& problem, Job& job);

  /// Goes back to the start, with these presses due.
  void begin(const ValueGrid& solution);

  [[nodiscard]] const LitProblem& problem() const { return problem_; }
  [[nodiscard]] Job& job() const { return memory_.job(); }
  [[nodiscard]] unsigned light(Button button) const { return lights_[button]; }
  [[nodiscard]] unsigned due(Button button) const { return due_[button]; }
  [[nodiscard]] bool ready(Button button) const { return due(button) > 0 && light(button) != 0; }
  [[nodiscard]] std::uint64_t all_due() const { return all_due_; }
  [[nodiscard]] Presses buttons_due() const;
  [[nodiscard]] const Presses& made() const { return made_; }
  [[nodiscard]] bool solved() const;

  /// The button must be ready.
  void press(Button button);
  /// Takes back all but the first `length` presses.
  void rewind(std::size_t length);
  void add_detour(Button button);
  void drop_detour(Button button);

  /// The groups that hold any of `seeds`, but for those with more than `most_links` between their
  /// buttons and the ones near them.
  Groups groups_of(std::span<const Button> seeds, std::uint64_t most_links = kNoSequence);
  /// The same for a button and those near it: after a press, what is left of its group.
  Groups groups_around(Button button, std::uint64_t most_links = kNoSequence);

 private:
  void advance(Button button, bool forwards);
  /// `first_mark` is the first of this listing.
  void list_group(Button seed, std::uint64_t first_mark, std::uint64_t most_links, Groups& groups);

  const LitProblem& problem_;
  Job::Reservation memory_;
  std::vector<std::uint8_t> lights_;
  std::vector<std::uint32_t> due_;
  std::uint64_t all_due_ = 0;
  Presses made_;
  std::vector<std::uint64_t> marks_;  // for each button, the last walk that met it
  std::uint64_t walks_ = 0;
  Presses walked_;
};

}  // namespace xorboard::lights
