#include "lights/fewest/symmetry.hpp"

#include <algorithm>
#include <bit>

#include "lights/fewest/enumerate.hpp"
#include "lights/fewest/orbit_blocks.hpp"

namespace xorboard::lights {

std::vector<Permutation> board_symmetries(std::span<const std::uint64_t> cells, std::uint64_t rows,
                                          std::uint64_t cols, Job& job) {
  std::vector<Permutation> all;
  for (unsigned kind = 1; kind < (rows == cols ? 8U : 4U); ++kind) {
    Permutation places;
    places.reserve(cells.size());
    for (const std::uint64_t cell : cells) {
      job.poll_at(places.size());
      std::uint64_t row = (kind & 1) == 0 ? cell / cols : rows - 1 - cell / cols;
      std::uint64_t col = (kind & 2) == 0 ? cell % cols : cols - 1 - cell % cols;
      if ((kind & 4) != 0) std::swap(row, col);
      const auto image = std::ranges::lower_bound(cells, row * cols + col);
      if (image == cells.end() || *image != row * cols + col) break;
      places.push_back(image - cells.begin());
    }
    if (places.size() == cells.size()) all.push_back(std::move(places));
  }
  return all;
}

std::vector<Permutation> keeping(std::span<const Permutation> candidates,
                                 std::span<const Generator> generators, const Incumbent& best,
                                 Job& job) {
  std::vector<std::uint64_t> pivots;
  for (const Generator& generator : generators) pivots.push_back(generator.presses.next_nonzero(0));
  const auto is_quiet = [&](ValueGrid pattern) {
    for (std::size_t i = 0; i < generators.size(); ++i) {
      if (pattern.get(pivots[i]) != 0) pattern.add(generators[i].presses);
    }
    return pattern.is_zero();
  };
  const auto keeps = [&](const Permutation& places) {
    for (std::size_t i = 0; i < places.size(); ++i) {
      if (best.costs().of(i) != best.costs().of(places[i])) return false;
    }
    ValueGrid change = best.presses().gathered(places, job);
    change.add(best.presses());
    return is_quiet(std::move(change)) &&
           std::ranges::all_of(generators, [&](const Generator& each) {
             return is_quiet(each.presses.gathered(places, job));
           });
  };
  std::vector<Permutation> kept;
  std::ranges::copy_if(candidates, std::back_inserter(kept), keeps);
  return kept;
}

SymmetricCoset::SymmetricCoset(std::span<const Generator> generators, ValueGrid solution,
                               std::span<const Permutation> symmetries, Job& job)
    : generators_(generators), origin_(std::move(solution)) {
  origin_.add(sum(coordinates(origin_), false));
  for (const Permutation& places : symmetries) {
    std::vector<Word> images;
    for (const Generator& generator : generators)
      images.push_back(coordinates(generator.presses.gathered(places, job)));
    maps_.emplace_back(coordinates(origin_.gathered(places, job)), images);
  }
}

Word SymmetricCoset::coordinates(const ValueGrid& presses) const {
  Word word = 0;
  for (std::size_t i = 0; i < generators_.size(); ++i) {
    word |= Word{presses.get(generators_[i].presses.next_nonzero(0))} << i;
  }
  return word;
}

ValueGrid SymmetricCoset::sum(Word word, bool from_origin) const {
  ValueGrid presses = from_origin ? origin_ : ValueGrid(1, origin_.cols(), 2);
  for_each_bit(word, [&](unsigned bit) { presses.add(generators_[bit].presses); });
  return presses;
}

std::vector<Generator> SymmetricCoset::as_generators(std::span<const Word> words) const {
  std::vector<Generator> generators;
  for (auto word = words.rbegin(); word != words.rend(); ++word)
    generators.push_back({sum(*word, false)});
  return generators;
}

bool SymmetricCoset::enumerate(Incumbent& best, const Deadline& deadline, Job& job) const {
  const std::size_t bits = generators_.size();
  if (maps_.empty() || bits > kMostEnumeratedBits)
    return lights::enumerate(generators_, best, deadline, job);
  const OrbitBlocks blocks(bits, maps_);
  return enumerate_blocks(as_generators(blocks.basis()), origin_,
                          {blocks.block_bits(), [&](Word block) { return blocks.is_first(block); }},
                          best, deadline, job);
}

void SymmetricCoset::try_symmetric_solutions(Incumbent& best, const Deadline& deadline,
                                             Job& job) const {
  for (const WordMap& map : maps_) {
    WordBasis changes;
    std::vector<Word> unchanged;
    for (std::size_t i = 0; i < generators_.size(); ++i) {
      const WordBasis::Row left =
          changes.insert({map.linear(Word{1} << i) ^ Word{1} << i, Word{1} << i});
      if (left.word == 0) unchanged.push_back(left.tag);
    }
    const WordBasis::Row fixed = changes.reduced({map.offset()});
    if (fixed.word != 0 || deadline.passed()) continue;
    Incumbent symmetric(sum(fixed.tag, true), best.costs());
    lights::enumerate(as_generators(unchanged), symmetric, deadline, job);
    best.offer(symmetric.presses());
  }
}

}  // namespace xorboard::lights
