#pragma once

#include <array>
#include <vector>

#include "lights/fewest/classes/classes.hpp"

namespace xorboard::lights {

/// A basis of the quiet patterns, sorted by which of two classes they press.
struct PairBasis {
  PairBasis(std::span<const Generator> generators, const Places& first, const Places& second,
            Job& job);

  /// A basis of what one class sees. A sum of them is known by its *word*, whose lowest bit is the
  /// last of them. So its highest bits, its *key*, are the shared patterns.
  [[nodiscard]] std::vector<Generator> seen_by(unsigned side) const;
  /// A basis of the patterns that leave that class alone.
  [[nodiscard]] std::vector<Generator> unseen_by(unsigned side) const;
  [[nodiscard]] std::size_t rank(unsigned side) const { return shared.size() + own[side].size(); }

  std::vector<Generator> shared;
  std::array<std::vector<Generator>, 2> own;
  std::vector<Generator> free;  ///< they press neither class
};

/// Changes the generators for others with the same sums, and moves those that are 0 at all the
/// `places` to `unseen`. Each that stays has a pivot there, which it alone presses; returns those.
Places take_pivots(std::vector<Generator>& generators, const Places& places,
                   std::vector<Generator>& unseen, Job& job);

/// Adds to `presses` the generators in `word`, whose lowest bit is the last of them.
inline void add_word(ValueGrid& presses, std::span<const Generator> generators, Word word) {
  for_each_bit(word,
               [&](unsigned bit) { presses.add(generators[generators.size() - 1 - bit].presses); });
}

}  // namespace xorboard::lights
