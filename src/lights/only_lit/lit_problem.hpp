// Under the rule "only lit", a button can be pressed only while its own light is not 0.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "lights/problem.hpp"

namespace xorboard::lights {

/// The index of a cell, whose button and light belong together.
using Button = std::uint32_t;
using Presses = std::vector<Button>;

/// The length of a sequence that does not exist.
inline constexpr std::uint64_t kNoSequence = std::numeric_limits<std::uint64_t>::max();

/// The buttons that no sequence to the goal presses, the locked ones among them; nothing if there
/// are no others. The goal must not be `same`.
std::optional<Board> never_pressed(const Puzzle& puzzle, const Problem& problem,
                                   const SparseRows& reach);

/// A problem whose goal is not `same`, in the form that sequences of presses need.
struct LitProblem {
  LitProblem(const Puzzle& puzzle, const Problem& problem, const SparseRows& by_button,
             Job::Reservation& memory);

  [[nodiscard]] std::size_t cells() const { return start.size(); }

  unsigned states;
  const SparseRows& reach;
  Presses buttons;  ///< those that can be pressed
  /// For each of those, the others that reach its light or whose light it reaches.
  SparseRows near;
  std::vector<std::uint8_t> start;
  std::vector<std::int16_t> goal;  ///< kAny at holes too
  /// Whether there are two states, any two buttons flip each other's light or neither does, and
  /// either every button or none flips its own. The parity of a `Group` then has a meaning.
  bool mutual = false;
  bool flips_own = false;
};

}  // namespace xorboard::lights
