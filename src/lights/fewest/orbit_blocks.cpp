#include "lights/fewest/orbit_blocks.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace xorboard::lights {

OrbitBlocks::OrbitBlocks(std::size_t bits, std::span<const WordMap> maps) {
  constexpr std::size_t kLeastBlockBits = 20;
  WordBasis known;
  const auto extend = [&](Word word) {
    if (known.insert({word, Word{1} << basis_.size()}).word != 0) basis_.push_back(word);
  };
  for (Random random(0); basis_.size() < std::min(bits, kLeastBlockBits);) {
    const Word word = random.word() & low_bits(bits);
    extend(word);
    for (const WordMap& map : maps) extend(map.linear(word));
  }
  block_bits_ = basis_.size();
  for (std::size_t i = 0; i < bits; ++i) extend(Word{1} << i);

  const auto block_of = [&](Word word) { return known.reduced({word}).tag >> block_bits_; };
  for (const WordMap& map : maps) {
    std::vector<Word> images;
    for (std::size_t i = block_bits_; i < bits; ++i)
      images.push_back(block_of(map.linear(basis_[i])));
    block_maps_.emplace_back(block_of(map.offset()), images);
  }
}

// The first in a scrambled order: that keeps the pace even, and so measurable.
bool OrbitBlocks::is_first(Word block) const {
  constexpr Word kScramble = 0x9e37'79b9'7f4a'7c15;
  return std::ranges::all_of(
      block_maps_, [&](const WordMap& map) { return block * kScramble <= map(block) * kScramble; });
}

}  // namespace xorboard::lights
