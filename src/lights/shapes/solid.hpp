#pragma once

#include <array>
#include <optional>

#include "lights/problem.hpp"

namespace xorboard::lights {

/// Throws InputError for a stencil that has no meaning in a solid.
SolidWiring solid_wiring(const Stencil& stencil, const Puzzle& puzzle);
[[noreturn]] void refuse_rule_in_solid();

/// A solid as a flat grid, with a row for each slice across one axis. A row holds its slice's lines
/// end to end, with a hole after each, so that one wide stencil serves every cell.
class Slices {
 public:
  /// The way of slicing that `cost` finds the cheapest. A line cannot wrap, so there is none if
  /// every axis does.
  static std::optional<Slices> cheapest(const SolidWiring& solid, unsigned modulus,
                                        double (*cost)(const Problem&));

  /// The flat problem's wiring and size, without its cells.
  [[nodiscard]] Problem outline(unsigned modulus) const;
  [[nodiscard]] Problem flattened(const Problem& problem, Job::Reservation& memory) const;
  /// The flat problem's presses, in the solid's own layout.
  [[nodiscard]] ValueGrid restored(const ValueGrid& flat) const;

 private:
  /// `axes` go across the slices, across the lines, and along a line.
  Slices(const SolidWiring& solid, std::array<unsigned, 3> axes) : solid_(&solid), axes_(axes) {}

  [[nodiscard]] std::uint64_t side(unsigned role) const { return solid_->sides[axes_[role]]; }
  [[nodiscard]] std::uint64_t pitch() const { return side(2) + 1; }
  [[nodiscard]] ValueGrid flattened(const ValueGrid& cells, unsigned gaps, Job& job) const;
  template <class Visit>
  void for_each_line(Visit visit) const;

  const SolidWiring* solid_;
  std::array<unsigned, 3> axes_;
};

}  // namespace xorboard::lights
