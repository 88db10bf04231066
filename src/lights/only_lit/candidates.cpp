#include "lights/only_lit/candidates.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "lights/fewest/coset.hpp"
#include "lights/patterns/echelon.hpp"

namespace xorboard::lights {
namespace {

/// Bytes of all the solutions that are gone through, with a toll for each: a fraction of a second.
constexpr double kMostVisitedBytes = 5e8;
constexpr double kVisitToll = 256;
/// Cells of all the solutions that are kept, each of which is then split into its groups.
constexpr double kMostListedCells = 1 << 20;

std::vector<Generator> independent_generators(const Solutions& solutions, unsigned states) {
  std::vector<Generator> generators;
  for (const Solutions::Share& share : solutions.shares()) {
    Echelon echelon(share.modulus);
    for (ValueGrid& pattern : share.generators(0, share.space->generators()))
      echelon.insert(std::move(pattern));
    for (auto& [pivot, row] : echelon.rows()) {
      const unsigned order = share.modulus.value / row.get(pivot);
      generators.push_back({lifted(std::move(row), states), order});
    }
  }
  return generators;
}

/// Visits `presses` plus each sum of the generators, and leaves it as it was.
template <class Visit>
void for_each_sum(std::span<const Generator> generators, ValueGrid& presses, Visit& visit) {
  if (generators.empty()) return visit(presses);
  const Generator& generator = generators.front();
  for (unsigned times = 0; times < generator.order; ++times) {
    for_each_sum(generators.subspan(1), presses, visit);
    presses.add(generator.presses);
  }
  if (generator.order != presses.modulus())
    presses.add(generator.presses, presses.modulus() - generator.order);
}

}  // namespace

Candidates list_candidates(const Solutions& solutions, const ValueGrid& known, std::uint64_t limit,
                           Job::Reservation& memory) {
  Job& job = memory.job();
  const double count = std::exp2(solutions.quiet_bits());
  const double each =
      kVisitToll + ValueGrid::bytes_for(known.rows(), known.cols(), known.modulus());
  const double most = std::min(count, std::max(4.0, kMostListedCells / (known.cells() + 256)));
  const double bytes = (most + 2 + 2 * solutions.quiet_bits()) * each;
  if (count * each > kMostVisitedBytes || !job.has_room(2 * bytes)) {
    memory.add(each, "the plain solution");
    return {{{known, known.total()}}};
  }
  memory.add(bytes, "the plain solutions");
  std::multimap<std::uint64_t, ValueGrid> shortest;
  std::uint64_t visited = 0;
  auto visit = [&](const ValueGrid& presses) {
    if (++visited % 64 == 0) job.poll();
    const std::uint64_t total = presses.total();
    if (total >= limit) return;
    shortest.emplace(total, presses);
    if (static_cast<double>(shortest.size()) < most + 0.5) return;
    limit = shortest.rbegin()->first;
    shortest.erase(std::prev(shortest.end()));
  };
  ValueGrid presses = known;
  for_each_sum(independent_generators(solutions, known.modulus()), presses, visit);
  Candidates candidates{.others = limit};
  for (auto& [total, solution] : shortest)
    candidates.listed.push_back({std::move(solution), total});
  return candidates;
}

}  // namespace xorboard::lights
