// `enumerate` with two states, and with more.
#pragma once

#include "lights/fewest/coset.hpp"

namespace xorboard::lights {

/// No machine would get through more solutions than 2 to this power.
inline constexpr double kMostEnumeratedBits = 60;

bool enumerate_binary(std::span<const Generator> generators, Incumbent& best,
                      const Deadline& deadline, Job& job);
bool enumerate_residues(std::span<const Generator> generators, Incumbent& best,
                        const Deadline& deadline, Job& job);

}  // namespace xorboard::lights
