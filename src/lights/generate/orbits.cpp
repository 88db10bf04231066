#include "lights/generate/orbits.hpp"

#include <algorithm>

#include "lights/listed.hpp"
#include "lights/shapes/symmetries.hpp"

namespace xorboard::lights {
namespace {

/// The last step of SplitMix64, which spreads each bit over the whole word.
std::uint64_t scrambled(std::uint64_t word) {
  word = (word ^ word >> 30) * 0xbf58'476d'1ce4'e5b9;
  word = (word ^ word >> 27) * 0x94d0'49bb'1331'11eb;
  return word ^ word >> 31;
}

/// A fingerprint of what each button does once the cells have moved to their images, in an order
/// that forgets which button it is. If two should agree by chance, some levels are passed over.
std::vector<std::uint64_t> moved_buttons(const Problem& sparse,
                                         std::span<const std::uint64_t> cells,
                                         std::span<const std::uint64_t> images, Job& job) {
  const SparseRows& by_light = sparse_of(sparse.wiring);
  std::vector<std::uint64_t> buttons(by_light.cols());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    job.poll_at(i);
    for (const Link link : by_light.row(cells[i])) {
      if (!sparse.no_button.get(link.index))
        buttons[link.index] += scrambled(images[i] * sparse.modulus() + link.weight);
    }
  }
  std::ranges::sort(buttons);
  return buttons;
}

}  // namespace

Orbits::Orbits(const Puzzle& puzzle, const Problem& problem, Job::Reservation& memory) {
  Job& job = memory.job();
  const ValueGrid goal = goal_values(puzzle);
  memory.add(3.0 * sizeof(std::uint64_t) * goal.cells(), "the board's symmetries");
  const auto board = BoardPlanes::of(puzzle.board);
  for (std::uint64_t cell = 0; cell < goal.cells(); ++cell) {
    if (!board->holes.get(cell)) cells_.push_back(cell);
  }
  Job::Reservation listing(job);
  const Problem sparse = listed(problem, listing);
  listing.add(2.0 * sizeof(std::uint64_t) * sparse_of(sparse.wiring).cols(),
              "the board's symmetries");
  const std::vector<std::uint64_t> buttons = moved_buttons(sparse, cells_, cells_, job);
  const auto wanted = [&](std::uint64_t cell) {
    return problem.no_light.get(cell) ? problem.modulus() : goal.get(cell);
  };
  for (Permutation& images : shape_symmetries(puzzle, cells_, job)) {
    for (std::uint64_t& image : images) image = cells_[image];
    if (std::ranges::equal(cells_, images, {}, wanted, wanted) &&
        moved_buttons(sparse, cells_, images, job) == buttons) {
      memory.add(1.0 * sizeof(std::uint64_t) * images.capacity(), "the board's symmetries");
      images_.push_back(std::move(images));
    }
  }
}

bool Orbits::insert(const ValueGrid& board) {
  std::set<ValueGrid, InReadingOrder> orbit;
  orbit.insert(images_.empty() ? board : board.gathered(cells_));
  for (const Permutation& images : images_) orbit.insert(board.gathered(images));
  const std::size_t size = orbit.size();
  if (!firsts_.insert(orbit.extract(orbit.begin())).inserted) return false;
  boards_ += size;
  return true;
}

void Orbits::clear() {
  firsts_.clear();
  boards_ = 0;
}

}  // namespace xorboard::lights
