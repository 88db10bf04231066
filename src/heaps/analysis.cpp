#include "heaps/analysis.hpp"

#include "xorboard/error.hpp"

namespace xorboard::heaps {

std::uint64_t largest_of(const Heaps& heaps) {
  const std::uint64_t largest = heaps.empty() ? 0 : std::ranges::max(heaps);
  if (largest > kMaxSide) throw LimitError("a heap is past the limit of 10^18");
  return largest;
}

Word Analysis::sum(Leaves heaps) {
  Word total = 0;
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    if (i % 256 == 255) job_.poll();  // a law may have to factor its heap
    total ^= value(heaps[i]);
  }
  return total;
}

Matches Analysis::matches(std::uint64_t heap, Word option, bool all) {
  Matches found;
  list_matches(heap, option, [&](Leaves leaves, std::uint64_t times) {
    if (found.count == 0) found.first.assign(leaves.begin(), leaves.end());
    found.count += times;
    return all;
  });
  return found;
}

void Analysis::list_matches(std::uint64_t heap, Word option, const MoveVisitor& visit) {
  std::uint64_t listed = 0;
  list(heap, [&](Leaves leaves, std::uint64_t times) {
    if (++listed % 4096 == 0) job_.poll();
    return sum(leaves) != option || visit(leaves, times);
  });
}

// Some heap has the change's top bit, and a move from it to every lower value.
Move Analysis::lowering_move(const Heaps& heaps, Word change) {
  for (std::size_t i = 0; i < heaps.size(); ++i) {
    const Word option = value(heaps[i]) ^ change;
    if (option > (option ^ change)) continue;
    Matches found = matches(heaps[i], option, false);
    if (found.count == 0 || sum(found.first) != option || !allows(heaps[i], found.first)) break;
    return {i, std::move(found.first)};
  }
  throw Error("the winning move failed its own check; this is a bug in xorboard");
}

Period Lawful::period(const Deadline& /*deadline*/) {
  throw LimitError("no theorem proves a period here, but a closed law values any heap");
}

}  // namespace xorboard::heaps
