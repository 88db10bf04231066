#pragma once

#include <vector>

#include "lights/fewest/classes/light_words.hpp"
#include "lights/fewest/classes/pair_basis.hpp"
#include "lights/fewest/word_maps.hpp"

namespace xorboard::lights {

/// One class of buttons, and the lightest ways in which a solution can press it. Each way is a
/// word, and its *weight* is its number of presses in the class.
class ButtonClass {
 public:
  /// Word 0 is the way of `origin`, and `seen` are the patterns of the words' bits. The symmetries
  /// keep the class; with the identity, they are a group.
  ButtonClass(const Places& places, std::vector<Generator> seen, const ValueGrid& origin,
              std::span<const Permutation* const> symmetries, Job& job);

  /// Returns false if the deadline does not allow it.
  bool list(double wanted, const Deadline& deadline, Job& job);

  [[nodiscard]] const std::vector<Generator>& seen() const { return seen_; }
  /// No word weighs less.
  [[nodiscard]] std::uint64_t least() const { return least_; }
  /// Whether the words of this weight are known, if only as none.
  [[nodiscard]] bool lists(std::uint64_t weight) const {
    return weight < levels_.size() || weight > places_.size();
  }
  /// About how many they are, and 0 just if there are none.
  [[nodiscard]] std::size_t count(std::uint64_t weight) const {
    return weight < levels_.size() ? levels_[weight].count : 0;
  }
  [[nodiscard]] std::size_t orbit() const { return maps_.size() + 1; }

  // For a weight that has words. They come in rising order, and so by their keys.
  const std::vector<Word>& words(std::uint64_t weight);
  /// One from each set of words that the symmetries take to each other.
  const std::vector<Word>& representatives(std::uint64_t weight);

 private:
  /// The words of one weight. Few weights are ever used, so each list is made when it is asked for.
  struct Level {
    std::size_t count = 0;
    std::vector<Word> found;  ///< by the transform, in its own basis
    std::vector<Word> representatives;
    std::vector<Word> words;
  };

  const Places& places_;
  std::vector<Generator> seen_;
  const ValueGrid& origin_;
  std::vector<WordMap> maps_;
  WordMap from_found_{0, {}};
  std::vector<Level> levels_;
  std::uint64_t least_ = 0;
};

}  // namespace xorboard::lights
