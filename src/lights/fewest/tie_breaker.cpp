#include "lights/fewest/tie_breaker.hpp"

#include <algorithm>

namespace xorboard::lights {

TieBreaker::TieBreaker(std::span<const Generator> echelon, std::span<const Generator> digits,
                       const ValueGrid& start)
    : digits_(digits), start_(start) {
  for (const Generator& generator : echelon) pivots_.push_back(generator.presses.next_nonzero(0));
  std::ranges::sort(pivots_);
  std::erase(pivots_, start.cells());
}

void TieBreaker::offer(std::span<const Found> found, Incumbent& best) const {
  for (const Found& each : found) {
    if (each.total <= best.total()) best.offer(solution(each.index));
  }
}

ValueGrid TieBreaker::solution(std::uint64_t index) const {
  ValueGrid presses = start_;
  for (const Generator& generator : digits_) {
    presses.add(generator.presses, index % generator.order);
    index /= generator.order;
  }
  return presses;
}

bool TieBreaker::precedes(std::uint64_t a, std::uint64_t b) const {
  for (const std::uint64_t cell : pivots_) {
    if (value(a, cell) != value(b, cell)) return value(a, cell) < value(b, cell);
  }
  return false;
}

unsigned TieBreaker::value(std::uint64_t index, std::uint64_t cell) const {
  unsigned sum = start_.get(cell);
  for (const Generator& generator : digits_) {
    sum += index % generator.order * generator.presses.get(cell);
    index /= generator.order;
  }
  return sum % start_.modulus();
}

}  // namespace xorboard::lights
