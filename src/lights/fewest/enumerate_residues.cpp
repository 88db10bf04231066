// An odometer over the generators: each move adds one precomputed row to the presses and sums them.
#include <algorithm>
#include <limits>

#include "algebra/bit_matrix.hpp"
#include "kernels/residue_rows.hpp"
#include "lights/fewest/enumerate.hpp"
#include "lights/fewest/waves.hpp"

namespace xorboard::lights {
namespace {

/// Bytes that a task goes through: about a millisecond.
constexpr std::uint64_t kTaskBytes = 1 << 25;
constexpr std::uint64_t kMostTaskSolutions = 1 << 16;

/// `start` plus each generator as often as its digit in `index` says, the first being the lowest.
ValueGrid solution_at(ValueGrid start, std::span<const Generator> generators, std::uint64_t index) {
  for (const Generator& generator : generators) {
    start.add(generator.presses, index % generator.order);
    index /= generator.order;
  }
  return start;
}

void copy_bytes(ValueGrid& from, Word* to) {
  std::copy_n(from.draw_bytes(), from.cells(), reinterpret_cast<std::uint8_t*>(to));
}

/// Two solutions first differ at some generator's pivot, so those cells alone settle a tie.
class TieBreaker {
 public:
  TieBreaker(std::span<const Generator> generators, const ValueGrid& start)
      : generators_(generators), start_(start) {
    for (const Generator& generator : generators)
      pivots_.push_back(generator.presses.next_nonzero(0));
    std::ranges::sort(pivots_);
    std::erase(pivots_, start.cells());
  }

  [[nodiscard]] bool precedes(std::uint64_t a, std::uint64_t b) const {
    for (const std::uint64_t cell : pivots_) {
      if (value(a, cell) != value(b, cell)) return value(a, cell) < value(b, cell);
    }
    return false;
  }

 private:
  [[nodiscard]] unsigned value(std::uint64_t index, std::uint64_t cell) const {
    unsigned sum = start_.get(cell);
    for (const Generator& generator : generators_) {
      sum += index % generator.order * generator.presses.get(cell);
      index /= generator.order;
    }
    return sum % start_.modulus();
  }

  std::span<const Generator> generators_;
  const ValueGrid& start_;
  std::vector<std::uint64_t> pivots_;
};

struct Found {
  std::uint64_t total = std::numeric_limits<std::uint64_t>::max();
  std::uint64_t index = 0;
};

}  // namespace

bool enumerate_residues(std::span<const Generator> generators, Incumbent& best,
                        const Deadline& deadline, Job& job) {
  const ValueGrid start = best.presses();
  const unsigned modulus = start.modulus();
  const std::size_t row_bits = round_up(8 * start.cells(), 512);
  std::uint64_t solutions = 1;
  for (const Generator& generator : generators) solutions *= generator.order;

  // A task turns the first few digits through all their values. Move i raises digit i, and sets
  // those below it back to 0.
  const std::uint64_t wanted =
      std::clamp<std::uint64_t>(kTaskBytes * 8 / row_bits, 256, kMostTaskSolutions);
  const unsigned threads = solutions <= wanted ? 1 : job.threads();
  const auto memory = job.reserve(row_bits / 8.0 * (generators.size() + 4 + 2 * threads) +
                                      9.0 * threads * std::min(solutions, wanted),
                                  "the search");
  const gf2::Matrix addends(generators.size(), row_bits);
  std::vector<std::uint8_t> moves = {0};
  ValueGrid rewind(1, start.cells(), modulus);
  for (std::size_t i = 0; i < generators.size() && moves.size() * generators[i].order <= wanted;
       ++i) {
    ValueGrid move = rewind;
    move.add(generators[i].presses);
    copy_bytes(move, view(addends).row(i));
    rewind.add(generators[i].presses, modulus + 1 - generators[i].order);
    moves.back() = i;
    const std::size_t lap = moves.size();
    moves.resize(lap * generators[i].order);
    for (std::size_t at = lap; at < moves.size(); ++at) moves[at] = moves[at - lap];
  }

  const TieBreaker ties(generators, start);
  std::vector<Found> found(job.threads());
  const auto walk = [&](std::uint64_t task, unsigned worker) {
    const std::uint64_t first = task * moves.size();
    ValueGrid presses = solution_at(start, generators, first);
    const gf2::Matrix row(1, row_bits);
    copy_bytes(presses, view(row).data);
    std::vector<std::uint64_t> totals(moves.size());
    kernels::walk_totals(view(row), view(addends), moves, modulus, totals.data());
    Found least = found[worker];
    for (std::size_t i = 0; i < totals.size(); ++i) {
      if (totals[i] < least.total ||
          (totals[i] == least.total && ties.precedes(first + i, least.index))) {
        least = {totals[i], first + i};
      }
    }
    found[worker] = least;
  };
  return run_in_waves(solutions / moves.size(), deadline, job, walk, [&] {
    for (const Found& each : found) {
      if (each.total <= best.total()) best.offer(solution_at(start, generators, each.index));
    }
  });
}

}  // namespace xorboard::lights
