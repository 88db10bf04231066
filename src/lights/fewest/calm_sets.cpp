#include <algorithm>
#include <numeric>

#include "algebra/modulus.hpp"
#include "lights/answers/effect.hpp"
#include "lights/fewest/search.hpp"

namespace xorboard::lights {
namespace {

/// Enough for 159×159 boards of 4000 presses, in a fraction of a second.
constexpr unsigned kCalmTries = 64;

/// Makes `pattern` 0 at `cell` modulo the prime power of `by`, if a multiple of `by` can.
void cancel_at(ValueGrid& pattern, const Generator& by, std::uint64_t cell) {
  const unsigned times =
      quotient(by.order - pattern.get(cell) % by.order, by.presses.get(cell), by.order);
  if (times % by.order != 0) pattern.add(by.presses, times);
}

}  // namespace

ValueGrid unrest_of(const Problem& problem, Job& job) {
  constexpr unsigned kCounts = 256;
  const auto memory =
      job.reserve(problem.bytes() + static_cast<double>(problem.target.cells()), "the search");
  ValueGrid wrong(problem.target.rows(), problem.target.cols(), kCounts);
  // Where any common value will do, the commonest is taken for the goal.
  std::vector<std::uint64_t> lights(problem.modulus());
  for (std::uint64_t cell = 0; problem.same && cell < wrong.cells(); ++cell)
    lights[problem.target.get(cell)] += problem.no_light.get(cell) ? 0 : 1;
  const unsigned calm = std::ranges::max_element(lights) - lights.begin();
  for (std::uint64_t cell = 0; cell < wrong.cells(); ++cell)
    wrong.set(cell, problem.target.get(cell) == calm ? 0 : 1);
  wrong.clear(problem.no_light);
  Problem turned = adjoint(problem);
  turned.target = ValueGrid(turned.target.rows(), turned.target.cols(), kCounts);
  return effect(turned, wrong, job);
}

void try_calm_sets(const std::vector<Generator>& all, const ValueGrid& unrest, Incumbent& best,
                   const Deadline& deadline, Job& job) {
  ValueGrid presses = best.presses();
  std::vector<std::uint32_t> cells(unrest.cells());
  std::iota(cells.begin(), cells.end(), 0);
  Random random(0);
  for (unsigned tries = 0; tries < kCalmTries && !deadline.passed(); ++tries) {
    random.shuffle(cells);
    std::ranges::stable_sort(cells, {}, [&](std::uint32_t cell) { return unrest.get(cell); });
    std::vector<Generator> left = with_full_orders(all);
    for (auto cell = cells.begin(); cell != cells.end() && !left.empty();) {
      job.poll();
      // The entry with the fewest factors p divides all the others of its prime.
      const auto factors = [&](const Generator& each) {
        const unsigned divisor = std::gcd(each.presses.get(*cell), each.order);
        return divisor == each.order ? ~0U : divisor;
      };
      const auto pivot = std::ranges::min_element(left, {}, factors);
      if (factors(*pivot) == ~0U) {
        ++cell;
        continue;
      }
      cancel_at(presses, *pivot, *cell);
      for (Generator& other : left) {
        if (&other != &*pivot) cancel_at(other.presses, *pivot, *cell);
      }
      pivot->presses.scale(pivot->order / factors(*pivot));
      if (pivot->presses.is_zero()) left.erase(pivot);
    }
    best.offer(presses);
  }
}

}  // namespace xorboard::lights
