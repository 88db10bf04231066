#include "lights/fewest/enumerate.hpp"

namespace xorboard::lights {

bool enumerate(std::span<const Generator> generators, Incumbent& best, const Deadline& deadline,
               Job& job) {
  if (generators.empty()) return true;
  if (size_in_bits(generators) > kMostEnumeratedBits) return false;
  return (best.presses().binary() ? enumerate_binary : enumerate_residues)(generators, best,
                                                                           deadline, job);
}

}  // namespace xorboard::lights
