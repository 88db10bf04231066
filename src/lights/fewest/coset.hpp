// The solutions of a problem are one of them plus any quiet pattern: a coset.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "base/deadline.hpp"
#include "base/job.hpp"
#include "lights/fewest/press_costs.hpp"
#include "lights/patterns/value_grid.hpp"

namespace xorboard::lights {

/// A quiet pattern, to be taken from 0 to `order` - 1 times.
struct Generator {
  ValueGrid presses;
  unsigned order = 2;
};

/// The logarithm to base 2 of the number of ways to take the generators.
inline double size_in_bits(std::span<const Generator> generators) {
  double bits = 0;
  for (const Generator& generator : generators) bits += std::log2(generator.order);
  return bits;
}

/// The shortest solution met so far.
class Incumbent {
 public:
  explicit Incumbent(ValueGrid presses, PressCosts costs = {})
      : presses_(std::move(presses)), costs_(std::move(costs)), total_(costs_.total(presses_)) {}

  [[nodiscard]] const PressCosts& costs() const { return costs_; }
  [[nodiscard]] const ValueGrid& presses() const { return presses_; }
  [[nodiscard]] std::uint64_t total() const { return total_; }

  /// Keeps `presses` if they are fewer, or as many and earlier in reading order.
  void offer(const ValueGrid& presses) {
    const std::uint64_t total = costs_.total(presses);
    if (total > total_ || (total == total_ && !presses.precedes(presses_))) return;
    presses_ = presses;
    total_ = total;
  }

 private:
  ValueGrid presses_;
  PressCosts costs_;
  std::uint64_t total_;
};

/// Goes through every sum of `best` and the generators, and leaves the shortest in `best`. Among
/// equals that is the first in reading order, if the generators are in reduced echelon form.
/// Returns false, with the best so far, once it is clear that it would pass the deadline.
bool enumerate(std::span<const Generator> generators, Incumbent& best, const Deadline& deadline,
               Job& job);

}  // namespace xorboard::lights
