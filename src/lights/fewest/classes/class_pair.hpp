#pragma once

#include <array>
#include <optional>
#include <vector>

#include "lights/fewest/classes/button_class.hpp"
#include "lights/fewest/classes/join.hpp"

namespace xorboard::lights {

/// Two classes that together fix all or most of a solution. It goes through the solutions in the
/// order of their presses in these two. Of solutions that are images of each other, it may try one.
class ClassPair {
 public:
  /// `order` has the pair's two classes, and then the others.
  ClassPair(const ClassedCoset& coset, std::array<unsigned, 4> order, PairBasis basis,
            const ValueGrid& origin, Job& job);
  ClassPair(const ClassPair&) = delete;
  ClassPair& operator=(const ClassPair&) = delete;
  ~ClassPair() = default;

  /// Lists about so many words of a class. Returns false if the deadline does not allow it.
  bool list(unsigned side, double wanted, const Deadline& deadline, Job& job);
  [[nodiscard]] std::uint64_t least(unsigned side) const { return sides_[side].least(); }

  /// Once both are listed: every solution with fewer presses in the pair has been tried.
  [[nodiscard]] std::uint64_t reached() const { return least(0) + least(1) + steps_; }
  /// The nanoseconds that `step` should take; infinite where the lists do not reach.
  [[nodiscard]] double step_cost() const;
  /// Tries the solutions with `reached()` presses in the pair. No solution has fewer than
  /// `least_in_last` in the last class. Returns false if the deadline does not allow it.
  bool step(Incumbent& best, std::uint64_t least_in_last, const Deadline& deadline, Job& job);

 private:
  /// The words of two weights that are to be joined, or of one that are to be *settled*: a word
  /// whose partners are past the other list is tried with all of them, by a transform.
  struct Work {
    std::array<std::uint64_t, 2> weights{};
    std::optional<unsigned> settled_side;
  };

  /// The next step's work, or nothing where the lists do not reach.
  [[nodiscard]] std::optional<std::vector<Work>> work() const;
  bool settle(unsigned side, std::uint64_t weight, Incumbent& best, const Deadline& deadline,
              Job& job);

  PairBasis basis_;
  const ValueGrid& origin_;
  std::vector<ButtonClass> sides_;
  Join join_;
  bool swaps_ = false;  // whether a symmetry exchanges the two classes
  std::uint64_t steps_ = 0;
  std::array<std::vector<bool>, 2> settled_;  // by weight
};

/// Whether `moved` takes the one class to the other.
bool takes_to(const Permutation& moved, const Places& from, const Places& to);

}  // namespace xorboard::lights
