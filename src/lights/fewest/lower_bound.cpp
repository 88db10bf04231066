#include <algorithm>
#include <limits>
#include <optional>
#include <tuple>

#include "algebra/modulus.hpp"
#include "lights/fewest/search.hpp"

namespace xorboard::lights {
namespace {

/// Solutions of a group, as powers of 2: a few milliseconds each.
constexpr double kBinaryGroupBits = 24;
constexpr double kResidueGroupBits = 16;

/// The buttons that no set or group holds yet, and the generators on those alone.
class Remainder {
 public:
  Remainder(const std::vector<Generator>& all, const ValueGrid& solution)
      : generators(with_full_orders(all)), taken(1, solution.cells()) {}

  /// Makes generator `rank` one that starts first among those from it on.
  /// Returns that cell, or nothing if they are all 0 outside the taken cells.
  std::optional<std::uint64_t> next_pivot(std::size_t rank) {
    std::uint64_t cell = taken.cols();
    std::size_t index = rank;
    for (std::size_t i = rank; i < generators.size(); ++i) {
      const ValueGrid& presses = generators[i].presses;
      std::uint64_t first = presses.next_nonzero(first_free_);
      while (first < cell && taken.get(first)) first = presses.next_nonzero(first + 1);
      if (first < cell) std::tie(cell, index) = std::pair(first, i);
    }
    if (cell == taken.cols()) return std::nullopt;
    std::swap(generators[rank], generators[index]);
    return cell;
  }

  void take(std::uint64_t cell) {
    taken.set(cell, true);
    while (first_free_ < taken.cols() && taken.get(first_free_)) ++first_free_;
  }

  std::vector<Generator> generators;
  BitGrid taken;

 private:
  std::uint64_t first_free_ = 0;
};

}  // namespace

std::uint64_t bound_by_information_sets(const std::vector<Generator>& generators, Incumbent& best,
                                        const Deadline& deadline, Job& job) {
  const unsigned modulus = best.presses().modulus();
  if (!is_prime(modulus)) return 0;
  Remainder rest(generators, best.presses());
  ValueGrid presses = best.presses();
  // A bound past the total shows every tie too, so that the first of them is chosen.
  for (std::uint64_t bound = 0; bound <= best.total();) {
    unsigned cheapest = std::numeric_limits<unsigned>::max();
    for (std::size_t rank = 0; rank < generators.size(); ++rank) {
      job.poll();
      const auto cell = deadline.passed() ? std::nullopt : rest.next_pivot(rank);
      if (!cell) return std::min(bound, best.total());
      pivot_on(rest.generators, rank, *cell, rank, &presses);
      rest.take(*cell);
      cheapest = std::min(cheapest, best.costs().of(*cell));
    }
    best.offer(presses);
    bound += cheapest;
  }
  return best.total();
}

std::uint64_t bound_by_groups(const std::vector<Generator>& generators, const Incumbent& best,
                              const Deadline& deadline, Job& job) {
  const ValueGrid& solution = best.presses();
  const double bits = solution.binary() ? kBinaryGroupBits : kResidueGroupBits;
  Remainder rest(generators, solution);
  std::uint64_t bound = 0;
  while (!deadline.passed()) {
    std::size_t rank = 0;
    for (; rank < generators.size(); ++rank) {
      job.poll();
      const auto cell = rest.next_pivot(rank);
      if (!cell || size_in_bits({rest.generators.data(), rank + 1}) > bits) break;
      pivot_on(rest.generators, rank, *cell, rank, nullptr);
    }
    BitGrid outside = rest.taken;
    for (std::size_t i = rank; i < generators.size(); ++i) {
      job.poll();
      const ValueGrid& presses = rest.generators[i].presses;
      if (presses.binary()) {
        outside |= presses.bits();
      } else {
        presses.for_each_nonzero([&](std::uint64_t cell) { outside.set(cell, true); });
      }
    }
    std::vector<std::uint64_t> cells;
    outside.invert();
    ValueGrid(std::move(outside)).for_each_nonzero([&](std::uint64_t cell) {
      job.poll_at(cells.size());
      cells.push_back(cell);
    });
    if (cells.empty()) break;
    std::vector<Generator> group;
    group.reserve(rank);
    for (std::size_t i = 0; i < rank; ++i) {
      group.push_back({rest.generators[i].presses.gathered(cells, job), rest.generators[i].order});
    }
    Incumbent fewest(solution.gathered(cells, job), best.costs().gathered(cells, job));
    if (!enumerate(group, fewest, deadline, job)) break;
    bound += fewest.total();
    for (const std::uint64_t cell : cells) rest.take(cell);
  }
  return bound;
}

}  // namespace xorboard::lights
