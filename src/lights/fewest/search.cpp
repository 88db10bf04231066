#include "lights/fewest/search.hpp"

#include <algorithm>
#include <numeric>

#include "algebra/modulus.hpp"

namespace xorboard::lights {
namespace {

/// Solutions in a step, as powers of 2: each takes about as long as setting the step up.
constexpr double kBinaryStepBits = 22;
constexpr double kResidueStepBits = 12;

/// Makes `pattern` at `cell` the least that multiples of `by` can make it.
void reduce_at(ValueGrid& pattern, const ValueGrid& by, std::uint64_t cell) {
  const unsigned value = pattern.get(cell);
  if (value == 0) return;
  const unsigned modulus = pattern.modulus();
  const unsigned excess = value - value % std::gcd(by.get(cell), modulus);
  pattern.add(by, quotient(modulus - excess, by.get(cell), modulus));
}

/// A cell at which `pattern` is not 0, and if it is soon found, one at which `avoid` is.
std::uint64_t random_cell(const ValueGrid& pattern, const ValueGrid* avoid, Random& random) {
  std::uint64_t cell = 0;
  for (int tries = 0; tries < 4; ++tries) {
    cell = pattern.next_nonzero(random.below(pattern.cells()));
    if (cell == pattern.cells()) cell = pattern.next_nonzero(0);
    if (cell == pattern.cells() || avoid == nullptr || avoid->get(cell) == 0) break;
  }
  return cell;
}

}  // namespace

void pivot_on(std::vector<Generator>& generators, std::size_t index, std::uint64_t cell,
              std::size_t first, ValueGrid* solution) {
  const Generator& pivot = generators[index];
  for (std::size_t i = first; i < generators.size(); ++i) {
    // Generators of different prime powers stay apart, so that their orders hold.
    if (i != index && generators[i].order == pivot.order) {
      reduce_at(generators[i].presses, pivot.presses, cell);
    }
  }
  if (solution != nullptr) reduce_at(*solution, pivot.presses, cell);
}

std::vector<Generator> with_full_orders(std::vector<Generator> generators) {
  for (Generator& generator : generators) {
    for (const PrimePower power : prime_powers(generator.presses.modulus())) {
      if (generator.order % power.prime == 0) generator.order = power.value;
    }
  }
  return generators;
}

Walk::Walk(std::vector<Generator> generators, Incumbent start, std::uint64_t seed)
    : generators_(with_full_orders(std::move(generators))),
      here_(std::move(start)),
      random_(seed) {}

void Walk::restart(Job& job) {
  // On a large coset a whole new start would throw away too much: shake only part of it.
  constexpr std::size_t kMostPivots = 128;
  ValueGrid presses = here_.presses();
  for (std::size_t i = 0; i < std::min(kMostPivots, generators_.size()); ++i) {
    job.poll();
    const std::uint64_t cell = random_cell(generators_[i].presses, nullptr, random_);
    if (cell < presses.cells()) pivot_on(generators_, i, cell, 0, &presses);
  }
  here_ = Incumbent(std::move(presses), here_.costs());
  steps_without_gain_ = 0;
}

const ValueGrid& Walk::step(Job& job) {
  random_.shuffle(generators_);
  if (steps_without_gain_ > 8 + generators_.size() / 4) restart(job);
  const double bits = here_.presses().binary() ? kBinaryStepBits : kResidueStepBits;
  std::size_t count = 1;
  while (count < generators_.size() && size_in_bits({generators_.data(), count + 1}) <= bits)
    ++count;

  // The step keeps the presses at the other generators' pivots, which had best be unpressed.
  for (std::size_t i = count; i < std::min(generators_.size(), 2 * count); ++i) {
    job.poll();
    const std::uint64_t cell = random_cell(generators_[i].presses, &here_.presses(), random_);
    if (cell < here_.presses().cells()) pivot_on(generators_, i, cell, 0, nullptr);
  }
  const std::uint64_t before = here_.total();
  enumerate({generators_.data(), count}, here_, Deadline(), job);
  steps_without_gain_ = here_.total() < before ? 0 : steps_without_gain_ + 1;
  return here_.presses();
}

}  // namespace xorboard::lights
