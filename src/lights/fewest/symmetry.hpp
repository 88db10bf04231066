// A turn or reflection of the board that takes solutions to solutions keeps their lengths. Such
// symmetries are found from the solutions themselves, so they hold whatever the rule and the goal.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "lights/fewest/coset.hpp"
#include "lights/fewest/word_maps.hpp"

namespace xorboard::lights {

/// For each button, the place of its image.
using Permutation = std::vector<std::uint64_t>;

/// The turns and reflections of a `rows` × `cols` board that keep these sorted cells among
/// themselves, the identity aside.
std::vector<Permutation> board_symmetries(std::span<const std::uint64_t> cells, std::uint64_t rows,
                                          std::uint64_t cols, Job& job);

/// The candidates that keep the costs, and take solutions to solutions. There are two states, and
/// the generators are in reduced echelon form.
std::vector<Permutation> keeping(std::span<const Permutation> candidates,
                                 std::span<const Generator> generators, const Incumbent& best,
                                 Job& job);

/// A two-state coset with at most 64 generators, in reduced echelon form, and some permutations
/// that keep it. They and the identity must be a group.
class SymmetricCoset {
 public:
  SymmetricCoset(std::span<const Generator> generators, ValueGrid solution,
                 std::span<const Permutation> symmetries, Job& job);

  /// As `enumerate`, but of solutions that are images of each other it may try only one.
  bool enumerate(Incumbent& best, const Deadline& deadline, Job& job) const;

  /// Goes through the solutions that are their own image under one symmetry or another. They are
  /// far fewer, and their lengths vary more, so the shortest is often among them.
  void try_symmetric_solutions(Incumbent& best, const Deadline& deadline, Job& job) const;

 private:
  /// A solution is known by a word: bit i says whether generator i is added to `origin_`.
  [[nodiscard]] Word coordinates(const ValueGrid& presses) const;
  [[nodiscard]] ValueGrid sum(Word word, bool from_origin) const;
  [[nodiscard]] std::vector<Generator> as_generators(std::span<const Word> words) const;

  std::span<const Generator> generators_;
  ValueGrid origin_;
  std::vector<WordMap> maps_;
};

}  // namespace xorboard::lights
