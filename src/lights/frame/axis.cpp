#include "lights/frame/axis.hpp"

#include "algebra/pade/relations.hpp"
#include "algebra/pade/row_products.hpp"

namespace xorboard::lights {
namespace {

/// In the base x = X + 1/X, a line is c₀ + X·c₁. The rows are the (c₀, c₁) of what each part is a
/// multiple of. The symmetric part has 1 + X on an even side, and 1 on an odd one. The other has
/// X − 1 or X − 1/X; but modulo 2 those are symmetric too, and X takes their place.
PolyRows part_basis(unsigned prime, bool even) {
  PolyRows basis(prime, 2, 2, 2);
  if (prime != 2) basis.set({0, 0}, even ? 0 : 1, prime - 1);
  basis.set({0, 1}, 0, prime == 2 || even ? 1 : 2);
  basis.set({1, 0}, 0, 1);
  basis.set({1, 1}, 0, even ? 1 : 0);
  return basis;
}

/// Each place of the first margin gives an edge to each part, together with its mirror image.
PolyRows mirrored_edges(unsigned prime, std::size_t margin) {
  PolyRows weights(prime, 2 * margin, 2 * margin, 1);
  for (std::size_t place = 0; place < margin; ++place) {
    const std::size_t image = 2 * margin - 1 - place;
    weights.set({place, place}, 0, 1);
    weights.set({place, image}, 0, prime == 2 ? 0 : prime - 1);
    weights.set({margin + place, place}, 0, 1);
    weights.set({margin + place, image}, 0, 1);
  }
  return weights;
}

}  // namespace

std::uint64_t Axis::digits_for(const Curve& curve, std::size_t direction, std::uint64_t cells) {
  const Direction& way = curve.directions[direction];
  return ceil_div(cells + curve.stencil.degrees[direction],
                  way.radix.degree() * (way.mirror ? 2 : 1));
}

Axis::Axis(const Curve& curve, std::size_t direction, std::uint64_t cells, Job& job)
    : direction_(curve.directions[direction]),
      box_(cells + curve.stencil.degrees[direction]),
      digits_(digits_for(curve, direction, cells)) {
  const unsigned prime = curve.stencil.rows.prime();
  const std::size_t margin = curve.stencil.margins[direction];
  for (std::size_t i = 0; i < curve.stencil.degrees[direction]; ++i)
    places_.push_back(i < margin ? i : cells + i);
  const std::uint64_t strip = direction == kAcross ? box_ : cells;
  if (direction_.mirror) {
    from_parts_ = part_basis(prime, box_ % 2 == 0);
    to_parts_ = inverse(from_parts_, job);
    edge_weights_ = mirrored_edges(prime, margin);
    for (const std::uint64_t length : {strip / 2, strip - strip / 2})
      strips_.push_back(direction_.radix.span(0, length, digits_, job));
  } else {
    edge_weights_ = PolyRows::identity(prime, places_.size());
    strips_.push_back(
        direction_.radix.span(direction == kAcross ? 0 : margin, strip, digits_, job));
  }
  edges_ = coordinates(product(edge_weights_, PolyRows::monomials(prime, places_), job), job);
}

std::vector<PolyRows> Axis::coordinates(const PolyRows& lines, Job& job) const {
  if (!direction_.mirror) return {direction_.radix.coordinates(lines, digits_, job)};
  const PolyRows halves = direction_.mirror->coordinates(lines, half(), job);
  const PolyRows parts = product(to_parts_.transposed(), halves.transposed(), job);
  const PolyRows both = direction_.radix.coordinates(parts.reshaped(1), digits_, job);
  return {both.row_range(0, lines.rows()), both.row_range(lines.rows(), lines.rows())};
}

PolyRows Axis::lines(std::span<const PolyRows> coordinates, Job& job) const {
  PolyRows parts = direction_.radix.polys(stacked(coordinates), digits_, job);
  if (!direction_.mirror) return parts;
  const PolyRows halves =
      product(from_parts_.transposed(), parts.reshaped(coordinates[0].rows()), job);
  return direction_.mirror->polys(halves.transposed(), half(), job);
}

}  // namespace xorboard::lights
