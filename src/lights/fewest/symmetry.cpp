#include "lights/fewest/symmetry.hpp"

#include <algorithm>
#include <bit>

#include "base/random.hpp"
#include "lights/fewest/enumerate.hpp"

namespace xorboard::lights {
namespace {

/// Solutions are kept or passed over in blocks of at least 2 to this power.
constexpr std::size_t kLeastBlockBits = 20;

/// Independent words, each with a tag that is summed along with it.
class WordBasis {
 public:
  struct Row {
    Word word = 0;
    Word tag = 0;
  };

  [[nodiscard]] Row reduced(Row row) const {
    for (const Row& known : rows_) {
      if ((row.word ^ known.word) < row.word) row = {row.word ^ known.word, row.tag ^ known.tag};
    }
    return row;
  }

  /// Returns what the earlier rows leave of it, which is kept unless its word is 0.
  Row insert(Row row) {
    row = reduced(row);
    if (row.word != 0) rows_.push_back(row);
    return row;
  }

 private:
  std::vector<Row> rows_;
};

}  // namespace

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

Word SymmetricCoset::Map::linear(Word word) const {
  Word image = 0;
  for_each_bit(word, [&](unsigned bit) { image ^= images[bit]; });
  return image;
}

SymmetricCoset::SymmetricCoset(std::span<const Generator> generators, ValueGrid solution,
                               std::span<const Permutation> candidates, Job& job)
    : generators_(generators), origin_(std::move(solution)) {
  origin_.add(sum(coordinates(origin_), false));
  for (const Permutation& permutation : candidates) {
    bool keeps = true;
    const auto image_of = [&](const ValueGrid& presses, bool from_origin) {
      const ValueGrid image = presses.gathered(permutation, job);
      const Word word = coordinates(image);
      keeps = keeps && sum(word, from_origin).bits() == image.bits();
      return word;
    };
    Map map{image_of(origin_, true)};
    for (const Generator& generator : generators)
      map.images.push_back(image_of(generator.presses, false));
    if (keeps) maps_.push_back(std::move(map));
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
  // A new basis starts with whole orbits, so that the symmetries move blocks of solutions whole.
  std::vector<Word> words;
  WordBasis basis;
  const auto extend = [&](Word word) {
    if (basis.insert({word, Word{1} << words.size()}).word != 0) words.push_back(word);
  };
  for (Random random(0); words.size() < std::min(bits, kLeastBlockBits);) {
    const Word word = random.word() & low_bits(bits);
    extend(word);
    for (const Map& map : maps_) extend(map.linear(word));
  }
  const unsigned block_bits = words.size();
  for (std::size_t i = 0; i < bits; ++i) extend(Word{1} << i);

  const auto block_of = [&](Word word) { return basis.reduced({word}).tag >> block_bits; };
  std::vector<Map> block_maps;
  for (const Map& map : maps_) {
    block_maps.push_back({block_of(map.offset)});
    for (std::size_t i = block_bits; i < bits; ++i) {
      block_maps.back().images.push_back(block_of(map.linear(words[i])));
    }
  }
  // The first of an orbit in a scrambled order: that keeps the pace even, and so measurable.
  const auto is_first = [&](Word block) {
    constexpr Word kScramble = 0x9e37'79b9'7f4a'7c15;
    return std::ranges::all_of(block_maps, [&](const Map& map) {
      return block * kScramble <= (map.linear(block) ^ map.offset) * kScramble;
    });
  };
  return enumerate_blocks(as_generators(words), origin_, {block_bits, is_first}, best, deadline,
                          job);
}

void SymmetricCoset::try_symmetric_solutions(Incumbent& best, const Deadline& deadline,
                                             Job& job) const {
  for (const Map& map : maps_) {
    WordBasis changes;
    std::vector<Word> unchanged;
    for (std::size_t i = 0; i < generators_.size(); ++i) {
      const WordBasis::Row left = changes.insert({map.images[i] ^ Word{1} << i, Word{1} << i});
      if (left.word == 0) unchanged.push_back(left.tag);
    }
    const WordBasis::Row fixed = changes.reduced({map.offset});
    if (fixed.word != 0 || deadline.passed()) continue;
    Incumbent symmetric(sum(fixed.tag, true));
    lights::enumerate(as_generators(unchanged), symmetric, deadline, job);
    best.offer(symmetric.presses());
  }
}

}  // namespace xorboard::lights
