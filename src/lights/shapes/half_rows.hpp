#pragma once

#include <array>
#include <optional>

#include "lights/problem.hpp"

namespace xorboard::lights {

/// A board of alternating cells as a grid to chase. Each row becomes two: its odd buttons, and then
/// its even ones. Each light lies on its lead, the last of its buttons in that order. So a row's
/// lights are all alike, and their kind is the row's number modulo `kKindsOfRows`.
class HalfRows {
 public:
  static constexpr unsigned kKindsOfRows = 4;

  /// Nothing unless the two kinds of lights have leads of different kinds, with the weight 1 and no
  /// further than the next row and column. Triangles have, whichever way they are turned.
  static std::optional<HalfRows> of(const AlternatingWiring& wiring, const Problem& problem);

  [[nodiscard]] Problem flattened(const Problem& problem, Job::Reservation& memory) const;
  /// The board's presses, from those of the flattened problem.
  [[nodiscard]] ValueGrid restored(const ValueGrid& flat) const;

 private:
  using Leads = std::array<Tap, 2>;  ///< for the first and the second half of a row

  /// Each value lies at its cell plus the lead. `gaps` fills the places that no cell comes to.
  [[nodiscard]] ValueGrid spread(const ValueGrid& cells, const Leads& leads, unsigned gaps,
                                 Job& job) const;

  GridWiring flat_;
  Leads leads_;
  std::uint64_t rows_ = 0, cols_ = 0;  // of the board
  std::uint64_t flat_rows_ = 0, flat_cols_ = 0;
};

}  // namespace xorboard::lights
