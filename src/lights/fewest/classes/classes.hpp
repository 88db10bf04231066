// The fewest presses with two states, where the buttons fall into four classes that each see few of
// the quiet patterns. docs/fewest.md has the method.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "lights/fewest/coset.hpp"
#include "lights/fewest/symmetry.hpp"

namespace xorboard::lights {

/// Places among a coset's buttons, in rising order.
using Places = std::vector<std::uint64_t>;
using Classes = std::array<Places, 4>;

/// No machine would list a class of a higher rank.
inline constexpr std::size_t kMostClassRank = 48;
inline constexpr std::size_t kMostClassedGenerators = 2 * kMostClassRank;

/// The places of these sorted cells, by whether their rows and their columns are even, counting in
/// the largest steps that reach them all.
Classes parity_classes(std::span<const std::uint64_t> cells, std::uint64_t cols);

struct ClassedCoset {
  std::span<const Generator> generators;
  const Classes& classes;
  std::span<const Permutation> symmetries;  ///< that keep it; with the identity, a group
  /// The class that is paired with the first, or 0 for whichever costs least.
  unsigned partner = 0;
  /// The most words that a class's list should hold. These are enough for a random 79×79 board.
  double most_listed = 1 << 22;
};

/// Shortens `best` and raises `bound` until they meet, or until the deadline. Every press costs 1.
/// It stops, or never starts, where it expects to need more than so many nanoseconds of one core.
void shorten_by_classes(const ClassedCoset& coset, double nanoseconds, Incumbent& best,
                        std::uint64_t& bound, const Deadline& deadline, Job& job);

}  // namespace xorboard::lights
