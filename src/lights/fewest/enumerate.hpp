// `enumerate` with two states, and with more.
#pragma once

#include <functional>

#include "lights/fewest/coset.hpp"

namespace xorboard::lights {

/// No machine would get through more solutions than 2 to this power.
inline constexpr double kMostEnumeratedBits = 60;

bool enumerate_binary(std::span<const Generator> generators, Incumbent& best,
                      const Deadline& deadline, Job& job);

/// Which blocks of 2^bits solutions need a look.
struct BlockFilter {
  unsigned bits = 63;
  std::function<bool(std::uint64_t block)> wanted;
};

/// With two states: solution y is `start` plus the generators in y, the last being its lowest bit.
/// Offers `best` the first of the shortest.
bool enumerate_blocks(std::span<const Generator> generators, const ValueGrid& start,
                      const BlockFilter& filter, Incumbent& best, const Deadline& deadline,
                      Job& job);

bool enumerate_residues(std::span<const Generator> generators, Incumbent& best,
                        const Deadline& deadline, Job& job);

}  // namespace xorboard::lights
