// The frame of one board, as rows of polynomials in t.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "algebra/pade/poly_rows.hpp"
#include "lights/frame/axis.hpp"
#include "lights/frame/division.hpp"

namespace xorboard::lights {

/// A part across and a part down. Without mirrors there is only one such *sector*, and with two
/// there are four.
using Sector = std::array<std::size_t, 2>;

/// A pattern in the box, as a sum of products of a line across and a line down. For each direction
/// and part, it has the coordinates of those lines.
using Factored = std::array<std::vector<PolyRows>, 2>;

/// The frame's patterns are the sums of some *generators*, each times a polynomial in t within its
/// room. A generator is an edge one way, times a generator of a part of the strips the other way.
class FrameSystem {
 public:
  /// It refers to the curve and the job.
  FrameSystem(const Curve& curve, std::uint64_t rows, std::uint64_t cols, Job& job);

  /// In the order in which their equations can be solved. The last is the symmetric one.
  [[nodiscard]] std::vector<Sector> sectors() const;
  [[nodiscard]] std::size_t generators() const { return first_generator(kDown + 1, 0); }

  /// The generators that are not 0 in a sector, and their coordinates there.
  struct Equations {
    std::vector<std::size_t> generators;
    PolyRows coordinates;
    /// Which of those are 0 in all the sectors before, and their rooms.
    std::vector<std::size_t> own;
    std::vector<std::uint64_t> rooms;
  };
  [[nodiscard]] Equations equations(Sector sector) const;

  [[nodiscard]] Factored factored(const Strips& strips) const;
  /// `value` at each cell of the board.
  [[nodiscard]] Factored uniform(unsigned value) const;
  /// One row.
  [[nodiscard]] PolyRows coordinates(const Factored& pattern, Sector sector) const;

  /// The frame's pattern, from one row with a multiplier for each generator.
  [[nodiscard]] Strips strips(const PolyRows& multipliers) const;

 private:
  [[nodiscard]] std::size_t part_generators(std::size_t direction) const;
  [[nodiscard]] std::size_t first_generator(std::size_t direction, std::size_t part) const;

  const Curve& curve_;
  Job& job_;
  std::array<std::uint64_t, 2> cells_;
  std::array<Axis, 2> axes_;
};

}  // namespace xorboard::lights
