#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace xorboard {

/// Seeded draws that are the same on every platform. The standard fixes its engines' output, but
/// not that of its distributions or its shuffle.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t word() { return engine_(); }

  /// Uniform below `bound`, which is at least 1.
  std::uint64_t below(std::uint64_t bound) {
    const std::uint64_t uneven = -bound % bound;
    std::uint64_t drawn = word();
    while (drawn < uneven) drawn = word();
    return drawn % bound;
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace xorboard
