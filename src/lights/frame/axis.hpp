// One side of the box: its lines, as polynomials in X, and their coordinates in t.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "algebra/pade/radix.hpp"
#include "lights/frame/curve.hpp"

namespace xorboard::lights {

/// A mirror splits a line into two *parts*, each a polynomial in X + 1/X, which the stencil keeps
/// apart. The last is the symmetric one. Without a mirror, the line is its one part.
class Axis {
 public:
  /// It refers to the curve.
  Axis(const Curve& curve, std::size_t direction, std::uint64_t cells, Job& job);

  [[nodiscard]] std::size_t parts() const { return direction_.mirror ? 2 : 1; }
  /// The powers of t in a coordinate.
  static std::uint64_t digits_for(const Curve& curve, std::size_t direction, std::uint64_t cells);

  /// For each part, the coordinates of a column of lines; and the reverse.
  [[nodiscard]] std::vector<PolyRows> coordinates(const PolyRows& lines, Job& job) const;
  [[nodiscard]] PolyRows lines(std::span<const PolyRows> coordinates, Job& job) const;

  /// The places of the box that are off the board.
  [[nodiscard]] const std::vector<std::uint64_t>& places() const { return places_; }
  /// The *edges* are a basis of the lines that are 0 on the board, as rows of weights on `places`.
  /// Each part has an equal share of them, in order. An edge is 0 in the parts before its own, and
  /// with an odd prime in those after it too.
  [[nodiscard]] const PolyRows& edge_weights() const { return edge_weights_; }
  [[nodiscard]] const PolyRows& edges(std::size_t part) const { return edges_[part]; }

  /// What spans a part of the strips that run this way. Those across fill the box, and those down
  /// keep to the board's rows, so that each corner is in one strip.
  [[nodiscard]] const Radix::Span& strip(std::size_t part) const { return strips_[part]; }

 private:
  [[nodiscard]] std::uint64_t half() const { return ceil_div(box_, 2); }

  const Direction& direction_;
  std::uint64_t box_;
  std::uint64_t digits_;
  PolyRows from_parts_;
  PolyRows to_parts_;
  std::vector<std::uint64_t> places_;
  PolyRows edge_weights_;
  std::vector<PolyRows> edges_;
  std::vector<Radix::Span> strips_;
};

}  // namespace xorboard::lights
