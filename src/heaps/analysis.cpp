#include "heaps/analysis.hpp"

namespace xorboard::heaps {

Word Analysis::sum(Leaves heaps) {
  Word total = 0;
  for (const std::uint64_t heap : heaps) total ^= value(heap);
  return total;
}

Matches Analysis::matches(std::uint64_t heap, Word option, bool all) {
  Matches found;
  std::uint64_t listed = 0;
  list(heap, [&](Leaves leaves, std::uint64_t times) {
    if (++listed % 65536 == 0) job_.poll();
    if (sum(leaves) != option) return true;
    if (found.count == 0) found.first.assign(leaves.begin(), leaves.end());
    found.count += times;
    return all;
  });
  return found;
}

}  // namespace xorboard::heaps
