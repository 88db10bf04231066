#include "lights/fewest/press_costs.hpp"

#include <algorithm>

namespace xorboard::lights {

PressCosts::PressCosts(const Puzzle& puzzle, const Problem& problem, Job::Reservation& memory) {
  constexpr unsigned kCosts = 256;
  if (!puzzle.cost) return;
  const auto planes = BoardPlanes::of(*puzzle.cost);
  check_on_buttons(*planes, {"cost", "the costs"}, problem, kCosts);
  // The whole, and the share of each part of the puzzle.
  memory.add(3 * ValueGrid::bytes_for(planes->rows(), planes->cols(), kCosts), "the costs");
  *this = PressCosts(ValueGrid(*planes, kCosts));
}

std::uint64_t PressCosts::total(const ValueGrid& presses) const {
  if (all_one()) return presses.total();
  if (!each_->drawn()) return presses.total() * of(0);
  if (!presses.drawn()) return presses.get(0) * each_->total();
  const std::uint8_t* costs = each_->bytes();
  std::uint64_t sum = 0;
  if (presses.binary()) {
    for (std::size_t i = 0; i < presses.bits().word_count(); ++i)
      for_each_bit(presses.bits().words()[i], [&](unsigned bit) { sum += costs[64 * i + bit]; });
  } else {
    const std::uint8_t* times = presses.bytes();
    for (std::size_t i = 0; i < presses.cells(); ++i) sum += std::uint64_t{costs[i]} * times[i];
  }
  return sum;
}

unsigned PressCosts::least(const BitGrid& no_button) const {
  if (all_one() || !each_->drawn()) return of(0);
  unsigned least = 255;
  for (std::uint64_t button = 0; button < each_->cells(); ++button) {
    if (!no_button.get(button)) least = std::min(least, of(button));
  }
  return least;
}

}  // namespace xorboard::lights
