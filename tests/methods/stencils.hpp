#pragma once

#include <xorboard/puzzle.hpp>
#include <xorboard/rules.hpp>

#include "support/random.hpp"

namespace xorboard::test {

inline Rule knight() { return named_rule("knight").value_or(Rule{}); }

/// The 3×3 stencil whose bits are its middle, its sides, its top and bottom, and its corners.
inline Stencil mirror_rule(unsigned bits) {
  const auto bit = [&](unsigned i) { return static_cast<Cell>(bits >> i & 1); };
  return {Board::from_rows(
      {{bit(3), bit(2), bit(3)}, {bit(1), bit(0), bit(1)}, {bit(3), bit(2), bit(3)}})};
}

/// Often lopsided, and often with weights that have no inverse.
inline Stencil any_stencil(Random& random, unsigned states) {
  Board weights(random.pick({1, 3, 3, 5}), random.pick({1, 3, 3, 5}));
  const std::uint64_t density = random.pick({25, 50, 90});
  for (std::uint64_t i = 0; i < weights.rows() * weights.cols(); ++i) {
    const Cell weight = random.percent(density) ? static_cast<Cell>(random.below(states)) : 0;
    weights.set(i / weights.cols(), i % weights.cols(), weight);
  }
  return {weights};
}

/// Often at, or one below, a number with many factors 2, 3 and 5, where nullities are large.
inline std::uint64_t telling_side(Random& random, std::uint64_t most) {
  if (random.percent(40)) return random.between(1, most);
  std::uint64_t smooth = 2;
  for (std::uint64_t factor = 2; smooth * factor <= most && !random.percent(12);
       factor = random.pick({2, 2, 2, 3, 5})) {
    smooth *= factor;
  }
  return smooth - random.below(2);
}

}  // namespace xorboard::test
