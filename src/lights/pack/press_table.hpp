#pragma once

#include <optional>
#include <vector>

#include "lights/patterns/echelon.hpp"
#include "lights/problem.hpp"

namespace xorboard::lights {

/// What each button does to the lights. Under `same`, it is measured from the first light.
std::vector<ValueGrid> button_effects(const Problem& problem, Job& job);

/// A small problem's wiring, eliminated once, so that any target is then a few row operations.
class PressTable {
 public:
  /// Whether the elimination takes no more than some milliseconds.
  static bool suits(const Problem& problem);

  PressTable(const Problem& problem, Job& job);

  [[nodiscard]] double bytes() const;

  /// A solution of a problem with this wiring, which has one.
  [[nodiscard]] ValueGrid solution(const Problem& problem) const;

 private:
  std::vector<Echelon> echelons_;  // by prime power; a row is an effect, and then its presses
};

}  // namespace xorboard::lights
