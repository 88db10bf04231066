// What can be done with a coset too large to enumerate.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "lights/fewest/coset.hpp"
#include "lights/problem.hpp"

namespace xorboard::lights {

/// A walk among short solutions. Each step changes the generators for others with the same sums,
/// and moves to the best sum of a few of them. Now and then it starts anew, from the solution that
/// presses none of their pivots (an information set).
class Walk {
 public:
  Walk(std::vector<Generator> generators, Incumbent start, std::uint64_t seed);
  /// Returns the solution that the step ends on.
  const ValueGrid& step(Job& job);

 private:
  void restart(Job& job);

  std::vector<Generator> generators_;
  Incumbent here_;
  Random random_;
  unsigned steps_without_gain_ = 0;
};

/// For each button, roughly how many of its lights are not at their goal.
ValueGrid unrest_of(const Problem& problem, Job& job);

/// Where a few presses made the board, a button whose lights are at their goal was seldom pressed.
/// This offers `best` the solutions that leave some information sets of such buttons unpressed.
void try_calm_sets(const std::vector<Generator>& all, const ValueGrid& unrest, Incumbent& best,
                   const Deadline& deadline, Job& job);

// Two numbers of presses that no solution goes below.

/// An information set has just one solution that presses none of it. This offers `best` those of
/// some disjoint sets, and any other solution has a press in each. It suits short solutions.
std::uint64_t bound_by_information_sets(const std::vector<Generator>& generators, Incumbent& best,
                                        const Deadline& deadline, Job& job);

/// Splits the buttons into groups that few generators reach, and adds up each group's own fewest.
std::uint64_t bound_by_groups(const std::vector<Generator>& generators, const Incumbent& best,
                              const Deadline& deadline, Job& job);

/// Subtracts multiples of generator `index` from those from `first` on, and from `solution`, to
/// make them as small as they can be at `cell`, where that generator is not 0.
void pivot_on(std::vector<Generator>& generators, std::size_t index, std::uint64_t cell,
              std::size_t first, ValueGrid* solution);

/// Each generator's order as a pattern, which `pivot_on` cannot raise.
std::vector<Generator> with_full_orders(std::vector<Generator> generators);

}  // namespace xorboard::lights
