// Hermite–Padé approximation: the sums of some rows of polynomials that are 0, where each row's
// multiplier has a bounded degree. docs/methods.md derives both ways of finding them.
#pragma once

#include <cstdint>
#include <vector>

#include "algebra/pade/poly_rows.hpp"
#include "base/job.hpp"

namespace xorboard {

/// A row's *room* is the number of powers of t that its multiplier may have. The sums that are 0
/// have as a basis t^j times relation i, for each j below `rooms[i]`.
struct Relations {
  /// For each relation, the multiplier of each row.
  PolyRows multipliers;
  /// None is 0.
  std::vector<std::uint64_t> rooms;
  /// The row that each relation began as, in rising order. If a row that was given a room of 1
  /// is left, its multiplier is 1 in its own relation, and 0 in the others.
  std::vector<std::size_t> origins;
};

struct RelationOptions {
  /// Without them, only the rooms and the origins are found, which takes less.
  bool multipliers = true;
  /// Halving takes near-linear time, modulo 2 alone. The result is the same without it.
  bool halving = true;
  /// The name under which to report progress, or null.
  const char* phase = nullptr;
};

/// Of two rows with equal room, the later is the one that is kept. So the last row, if its room is
/// 1, is left just when some sum that is 0 uses it.
[[nodiscard]] Relations find_relations(const PolyRows& rows, std::vector<std::uint64_t> rooms,
                                       Job& job, const RelationOptions& options = {});

/// The relations with constant multipliers: one for each row that is a sum of earlier ones.
[[nodiscard]] inline Relations constant_relations(const PolyRows& rows, Job& job) {
  return find_relations(rows, std::vector<std::uint64_t>(rows.rows(), 1), job);
}

/// Only for a square matrix whose inverse has entries no longer than its own.
[[nodiscard]] PolyRows inverse(const PolyRows& matrix, Job& job);

}  // namespace xorboard
