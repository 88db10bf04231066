#include "lights/fewest/classes/classes.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>

#include "lights/fewest/classes/class_pair.hpp"
#include "lights/fewest/walsh_columns.hpp"

namespace xorboard::lights {
namespace {

/// A list should hold one word in so many, and a short one all of them.
constexpr double kListedOneIn = 128;
constexpr double kLeastListed = 1 << 10;
/// A list grows by doubling.
constexpr double kBytesPerListed = 2 * kListMargin * sizeof(Word);
/// For each button: the time to set the pairs up, measured on 39×39, and their memory.
constexpr double kPairingNanoseconds = 1500;
constexpr double kPairingBytes = 400;
/// Past this, a pair fixes too little of a solution.
constexpr std::size_t kMostFreeBits = 16;

using Order = std::array<unsigned, 4>;

/// The classes in two pairs, or in one where a symmetry takes that to the other.
struct Pairing {
  std::vector<Order> orders;
  std::vector<PairBasis> bases;
  double nanoseconds = 0;
};

Pairing pairing_of(const ClassedCoset& coset, unsigned partner, Job& job) {
  const Classes& classes = coset.classes;
  const Order order = {0, partner, partner == 1 ? 2U : 1U, partner == 3 ? 2U : 3U};
  Pairing pairing{{order, {order[2], order[3], order[0], order[1]}}};
  for (const Permutation& moved : coset.symmetries) {
    for (const unsigned image : {2, 3}) {
      if (!takes_to(moved, classes[0], classes[order[image]]) ||
          !takes_to(moved, classes[partner], classes[order[5 - image]]))
        continue;
      pairing.orders = {{0, partner, order[image], order[5 - image]}};
    }
  }
  const auto buttons = static_cast<double>(coset.generators[0].presses.cells());
  for (const Order& each : pairing.orders) {
    const PairBasis& basis =
        pairing.bases.emplace_back(coset.generators, classes[each[0]], classes[each[1]], job);
    if (std::max(basis.rank(0), basis.rank(1)) > kMostClassRank ||
        basis.free.size() > kMostFreeBits)
      pairing.nanoseconds = HUGE_VAL;
    // If weights were random, about the square root of the solutions would be light in one pair. Of
    // pairings that this finds alike, one with no free patterns is the safest.
    const double pairs =
        std::exp2(static_cast<double>(coset.generators.size()) / 2) + std::exp2(basis.free.size());
    pairing.nanoseconds +=
        kPairingNanoseconds * buttons + pairs * Join::pair_cost(buttons / 4) +
        kWalshNanoseconds * (std::exp2(basis.rank(0)) + std::exp2(basis.rank(1)));
  }
  return pairing;
}

Pairing cheapest_pairing(const ClassedCoset& coset, Job& job) {
  if (coset.partner != 0) return pairing_of(coset, coset.partner, job);
  // Classes that share neither rows nor columns come first: the most symmetries keep them.
  Pairing cheapest = pairing_of(coset, 3, job);
  for (const unsigned partner : {1, 2}) {
    Pairing other = pairing_of(coset, partner, job);
    if (other.nanoseconds < cheapest.nanoseconds) cheapest = std::move(other);
  }
  return cheapest;
}

/// A solution that neither pair has tried has at least the presses that each has reached. So the
/// pair whose next step is the cheaper takes it, until their sum meets the best total.
void raise_bound(std::deque<ClassPair>& pairs, double nanoseconds, Incumbent& best,
                 std::uint64_t& bound, const Deadline& deadline, Job& job) {
  Job::Phase phase(job, "joining classes");
  const auto reached = [&] { return pairs.front().reached() + pairs.back().reached(); };
  const auto start = static_cast<double>(reached());
  for (;;) {
    bound = std::max(bound, std::min(reached(), best.total()));
    if (bound == best.total()) return;
    phase.report((static_cast<double>(reached()) - start) /
                 (static_cast<double>(best.total()) - start));
    const std::array costs = {pairs.front().step_cost(), pairs.back().step_cost()};
    const bool second = costs[1] < costs[0];
    nanoseconds -= costs[second ? 1 : 0];
    ClassPair& pair = second ? pairs.back() : pairs.front();
    const ClassPair& other = second ? pairs.front() : pairs.back();
    if (!(nanoseconds >= 0) || !pair.step(best, other.least(1), deadline, job)) return;
  }
}

}  // namespace

Classes parity_classes(std::span<const std::uint64_t> cells, std::uint64_t cols) {
  // A part may lie on every second row or column alone.
  std::uint64_t down = 0;
  std::uint64_t across = 0;
  for (const std::uint64_t cell : cells) {
    down = std::gcd(down, cell / cols - cells[0] / cols);
    across = std::gcd(
        across, std::max(cell % cols, cells[0] % cols) - std::min(cell % cols, cells[0] % cols));
  }
  Classes classes;
  for (std::size_t place = 0; place < cells.size() && down > 0 && across > 0; ++place)
    classes[cells[place] / cols / down % 2 * 2 + cells[place] % cols / across % 2].push_back(place);
  return classes;
}

void shorten_by_classes(const ClassedCoset& coset, double nanoseconds, Incumbent& best,
                        std::uint64_t& bound, const Deadline& deadline, Job& job) {
  const auto buttons = static_cast<double>(best.presses().cells());
  const double least_bytes = kPairingBytes * buttons + 4 * kBytesPerListed * kLeastListed;
  if (std::ranges::any_of(coset.classes, &Places::empty) || !job.has_room(8 * least_bytes) ||
      kPairingNanoseconds * buttons >= nanoseconds)
    return;
  auto memory = job.reserve(least_bytes, "the search");
  const ValueGrid origin = best.presses();
  try {
    const Job::Alarm alarm(job, deadline);
    Pairing pairing = cheapest_pairing(coset, job);
    if (pairing.nanoseconds >= nanoseconds) return;
    const double room = job.room() / 8 / kBytesPerListed;
    std::deque<ClassPair> pairs;
    for (std::size_t i = 0; i < pairing.orders.size(); ++i) {
      const std::array ranks = {pairing.bases[i].rank(0), pairing.bases[i].rank(1)};
      ClassPair& pair =
          pairs.emplace_back(coset, pairing.orders[i], std::move(pairing.bases[i]), origin, job);
      for (const unsigned side : {0, 1}) {
        const double wanted =
            std::min({room, coset.most_listed,
                      std::max(std::exp2(ranks[side]) / kListedOneIn, kLeastListed)});
        memory.add(kBytesPerListed * wanted, "the search");
        const auto left = static_cast<double>(2 * (pairing.orders.size() - i) - side);
        if (!pair.list(side, wanted, deadline.share(1 / left), job)) return;
      }
    }
    raise_bound(pairs, nanoseconds, best, bound, deadline, job);
  } catch (const OutOfTime&) {  // NOLINT(bugprone-empty-catch): `best` and `bound` stand
  }
}

}  // namespace xorboard::lights
