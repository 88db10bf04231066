#pragma once

#include <span>
#include <vector>

#include "lights/fewest/word_maps.hpp"

namespace xorboard::lights {

/// A new basis for words that some symmetries move. It starts with whole orbits, so the symmetries
/// move whole blocks of words, and one block of each family can stand for the others.
class OrbitBlocks {
 public:
  /// With the identity, the maps must be a group.
  OrbitBlocks(std::size_t bits, std::span<const WordMap> maps);

  /// From the lowest bit up.
  [[nodiscard]] const std::vector<Word>& basis() const { return basis_; }
  [[nodiscard]] unsigned block_bits() const { return block_bits_; }
  /// Whether this block stands for its family.
  [[nodiscard]] bool is_first(Word block) const;

 private:
  std::vector<Word> basis_;
  unsigned block_bits_ = 0;
  std::vector<WordMap> block_maps_;
};

}  // namespace xorboard::lights
