// Lasker's Nim: take any number from a heap, or split it in two.
#include <array>

#include "heaps/games.hpp"

namespace xorboard::heaps {
namespace {

/// Heaps 4k + 3 and 4k + 4 have each other's size as their value. So this is its own inverse.
Word lasker_value(std::uint64_t heap) {
  if (heap % 4 == 3) return heap + 1;
  return heap % 4 == 0 && heap > 0 ? heap - 1 : heap;
}

class Lasker : public Lawful {
 public:
  explicit Lasker(Job& job) : Lawful(job, lasker_value) {}

  void list(std::uint64_t heap, const MoveVisitor& visit) override {
    for (std::uint64_t left = heap; left-- > 0;) {
      if (!visit(one_heap(left), 1)) return;
    }
    for (std::uint64_t a = 1; a <= heap / 2; ++a) {
      if (!visit(std::array{a, heap - a}, 1)) return;
    }
  }

  bool allows(std::uint64_t heap, Leaves leaves) override {
    if (leaves.size() < 2) return (leaves.empty() ? 0 : leaves[0]) < heap;
    return leaves.size() == 2 && leaves[1] < heap && leaves[0] == heap - leaves[1];
  }

  void list_matches(std::uint64_t heap, Word option, const MoveVisitor& visit) override {
    const std::uint64_t left = lasker_value(option);
    if (left < heap && !visit(one_heap(left), 1)) return;
    const Word free = free_bits(option);
    for (const Word least : least_values(heap, option)) {
      for (Word bits = 0;; bits = (bits - free) & free) {
        const std::uint64_t a = lasker_value(least | bits);
        const std::array leaves = {std::min(a, heap - a), std::max(a, heap - a)};
        if (a > 0 && !visit(leaves, 1)) return;
        if (bits == free) break;
      }
    }
  }

  Matches matches(std::uint64_t heap, Word option, bool /*all*/) override {
    Matches found = Analysis::matches(heap, option, false);
    found.count = lasker_value(option) < heap ? 1 : 0;
    for (const Word least : least_values(heap, option))
      found.count += (Word{1} << std::popcount(free_bits(option))) - (least == 0 ? 1 : 0);
    return found;
  }

 private:
  // A split has values x <= y whose XOR is the option. The last two bits of each say how it differs
  // from its heap, and so give x + y, which is the option plus twice the bits that both have. The
  // option's top bit is in y, and each of its others may go to either.
  static Word free_bits(Word option) { return (option ^ std::bit_floor(option)) & ~Word{3}; }

  /// For each ending of x that fits, the x with no free bit.
  static std::vector<Word> least_values(std::uint64_t heap, Word option) {
    const auto excess = [](Word ending) { return 4 + ending - lasker_value(4 + ending); };
    std::vector<Word> found;
    for (Word ending = 0; ending < 4 && option < 2 * kMaxSide; ++ending) {
      const Word sum = heap + excess(ending) + excess((ending ^ option) % 4);
      const Word shared = (sum - option) / 2;
      const Word x = shared | (ending & option);
      const bool fits = sum >= option && (sum - option) % 2 == 0 && (shared & option) == 0;
      if (fits && x % 4 == ending && x <= (x ^ option) && (x ^ option) > 0) found.push_back(x);
    }
    return found;
  }
};

}  // namespace

Rules lasker() {
  return {[](Job& job) { return std::make_unique<Lasker>(job); }};
}

}  // namespace xorboard::heaps
