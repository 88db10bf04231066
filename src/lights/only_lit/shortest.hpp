#pragma once

#include <optional>

#include "lights/only_lit/lit_problem.hpp"
#include "lights/solutions.hpp"

namespace xorboard::lights {

/// What a search has found so far, so that being stopped loses nothing.
struct Sequenced {
  std::optional<Presses> best;
  /// No sequence of the problem in hand is shorter than both this and `best`.
  std::uint64_t bound = 0;

  [[nodiscard]] std::uint64_t length() const { return best ? best->size() : kNoSequence; }
  [[nodiscard]] bool settled() const { return bound >= length(); }
};

/// Looks for a sequence shorter than the best so far, until it is settled or the deadline comes.
/// `known` is one of the problem's plain `solutions`, and a short one.
void find_shortest(const LitProblem& problem, const Solutions& solutions, const ValueGrid& known,
                   const Deadline& deadline, Job::Reservation& memory, Sequenced& found);

}  // namespace xorboard::lights
