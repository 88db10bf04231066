#pragma once

#include <array>
#include <span>
#include <vector>

#include "kernels/near_pairs.hpp"
#include "lights/fewest/classes/pair_basis.hpp"

namespace xorboard::lights {

/// Weighs the solutions that a word of each of two classes makes, if their keys are the same. In
/// the other two classes, a solution is the XOR of a row that depends on the first word alone, and
/// of one that depends on the second word and the free patterns.
class Join {
 public:
  /// A word of each class, from lists in rising order.
  using Lists = std::array<std::span<const Word>, 2>;

  /// The second word and the free patterns must fit one word.
  Join(const PairBasis& basis, const ValueGrid& origin, const Places& third, const Places& last,
       Job& job);

  /// The nanoseconds for one pair, where each of the four classes has so many buttons.
  static double pair_cost(double buttons);
  /// The nanoseconds for lists of these lengths.
  [[nodiscard]] double cost(double first, double second) const;

  /// Offers `best` each solution that is no longer. Each pair of words weighs `weight`, and no
  /// solution has fewer presses than `least_in_last` in the last class.
  void try_all(std::span<const Lists> lists, std::uint64_t weight, std::uint64_t least_in_last,
               Incumbent& best, Job& job) const;

 private:
  class Worker;

  struct Side {
    std::vector<Generator> generators;
    Buffer<kernels::Block> rows;
    kernels::RowTables tables;
  };

  const ValueGrid& origin_;
  unsigned key_bits_;
  std::array<unsigned, 2> own_bits_;
  unsigned free_bits_;
  std::size_t early_words_;
  std::size_t words_;
  std::size_t most_held_;
  Job::Reservation memory_;
  std::array<Side, 2> sides_;
};

}  // namespace xorboard::lights
