#pragma once

#include <vector>

#include "lights/only_lit/orderer.hpp"

namespace xorboard::lights {

/// Finds detours with which the presses that are due have an order. A stuck group stays so until a
/// detour lies in it or near it, so the search branches on those few buttons.
class Detours {
 public:
  Detours(Play& play, Orderer& orderer);

  /// A lower bound on the detours that the groups of `seeds` need, or kNoSequence.
  std::uint64_t at_least(const Presses& seeds);

  /// Makes all the presses of the groups of `seeds` with at most `detours`, and those of any groups
  /// that these join to them. If it cannot, it leaves the play as it was. It gives up after
  /// `effort` steps of the orderer, and on groups with more than `most_links`.
  Verdict finish(Presses seeds, std::uint64_t detours, std::uint64_t effort,
                 std::uint64_t most_links = kNoSequence);

 private:
  /// For each stuck group, the buttons whose detours could help it.
  using Remedies = std::vector<Presses>;

  Verdict search(std::uint64_t detours);
  Verdict branch(const Presses& remedy, std::uint64_t detours);
  /// Removes the groups that `effort` steps can judge, adding to the remedies or to `ordered`.
  void sort_out(std::vector<Group>& groups, std::uint64_t effort, Remedies& remedies,
                std::vector<Group>& ordered);
  std::uint64_t bound(const Remedies& remedies, bool odd);
  [[nodiscard]] std::uint64_t effort_left() const;

  Play& play_;
  Orderer& orderer_;
  Presses seeds_;
  std::uint64_t last_step_ = 0;
  std::uint64_t most_links_ = 0;
  std::vector<bool> tried_;           // buttons whose detours an earlier branch has covered
  std::vector<std::uint32_t> loads_;  // 0 outside `bound`
};

}  // namespace xorboard::lights
