#include "lights/fewest/classes/pair_basis.hpp"

#include <bit>
#include <optional>

namespace xorboard::lights {
namespace {

std::vector<Generator> one_after_another(std::vector<Generator> first,
                                         const std::vector<Generator>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::optional<std::uint64_t> first_pressed(const ValueGrid& presses, const BitGrid& marks) {
  if (!presses.drawn() || !marks.drawn()) return std::nullopt;
  for (std::size_t i = 0; i < marks.word_count(); ++i) {
    const Word both = presses.bits().words()[i] & marks.words()[i];
    if (both != 0) return std::uint64_t{64} * i + std::countr_zero(both);
  }
  return std::nullopt;
}

void clear_pivots(ValueGrid& presses, std::span<const Generator> generators, const Places& pivots) {
  for (std::size_t i = 0; i < pivots.size(); ++i) {
    if (presses.get(pivots[i]) != 0) presses.add(generators[i].presses);
  }
}

}  // namespace

Places take_pivots(std::vector<Generator>& generators, const Places& places,
                   std::vector<Generator>& unseen, Job& job) {
  if (generators.empty()) return {};
  BitGrid marks(1, generators[0].presses.cells());
  for (const std::uint64_t place : places) marks.set(place, true);
  std::vector<Generator> seen;
  Places pivots;
  for (Generator& generator : generators) {
    job.poll();
    generator.presses.draw();
    clear_pivots(generator.presses, seen, pivots);
    const std::optional<std::uint64_t> pivot = first_pressed(generator.presses, marks);
    if (!pivot) {
      unseen.push_back(std::move(generator));
      continue;
    }
    for (Generator& earlier : seen) {
      if (earlier.presses.get(*pivot) != 0) earlier.presses.add(generator.presses);
    }
    seen.push_back(std::move(generator));
    pivots.push_back(*pivot);
  }
  generators = std::move(seen);
  return pivots;
}

PairBasis::PairBasis(std::span<const Generator> generators, const Places& first,
                     const Places& second, Job& job)
    : shared(generators.begin(), generators.end()) {
  take_pivots(shared, first, own[1], job);
  const Places pivots = take_pivots(own[1], second, free, job);
  for (Generator& generator : shared) clear_pivots(generator.presses, own[1], pivots);
  take_pivots(shared, second, own[0], job);
}

std::vector<Generator> PairBasis::seen_by(unsigned side) const {
  return one_after_another(shared, own[side]);
}

std::vector<Generator> PairBasis::unseen_by(unsigned side) const {
  return one_after_another(own[1 - side], free);
}

}  // namespace xorboard::lights
