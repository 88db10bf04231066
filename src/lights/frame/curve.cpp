#include "lights/frame/curve.hpp"

#include <algorithm>
#include <deque>
#include <mutex>

#include "lights/frame/separation.hpp"

namespace xorboard::lights {
namespace {

/// The work grows as the cube of the coordinates, and past this it takes too long to be of use.
constexpr std::size_t kMostCoordinates = 128;
constexpr std::size_t kKeptCurves = 16;

/// Nothing for a stencil that lies in one line, or wholly to one side of the pressed cell.
std::optional<StencilPoly> stencil_poly(const std::vector<Tap>& taps, unsigned prime) {
  if (taps.empty()) return std::nullopt;
  const auto [left, right] = std::ranges::minmax(taps, {}, &Tap::col);
  const auto [top, bottom] = std::ranges::minmax(taps, {}, &Tap::row);
  if (left.col > 0 || right.col < 0 || left.col == right.col) return std::nullopt;
  if (top.row > 0 || bottom.row < 0 || top.row == bottom.row) return std::nullopt;
  const auto size = [](int count) { return static_cast<std::size_t>(count); };
  const std::array degrees = {size(right.col - left.col), size(bottom.row - top.row)};
  PolyRows rows(prime, degrees[kDown] + 1, 1, degrees[kAcross] + 1);
  for (const Tap& tap : taps)
    rows.set({size(bottom.row - tap.row), 0}, right.col - tap.col, tap.weight);
  return StencilPoly{std::move(rows), degrees, {size(right.col), size(bottom.row)}};
}

/// If a mirror through `middle` keeps each row of s, rewrites them in X + 1/X, and gives that base.
std::optional<Radix> fold_by_mirror(PolyRows& s, std::size_t middle, Job& job) {
  if (s.length() != 2 * middle + 1) return std::nullopt;
  PolyRows fraction(s.prime(), 2, 1, 3);
  fraction.set({0, 0}, 0, 1);
  fraction.set({0, 0}, 2, 1);
  fraction.set({1, 0}, 1, 1);
  Radix mirror(std::move(fraction), job);
  const PolyRows coordinates = mirror.coordinates(s, middle + 1, job);
  if (!coordinates.col_range(1, 1).is_zero()) return std::nullopt;
  s = coordinates.col_range(0, 1);
  return mirror;
}

/// Modulo s, a polynomial in z and w is one of lower degree in w. Each of its coefficients is then
/// written in the base t.
PolyRows product_coordinates(const PolyRows& s, const Radix& in_z, std::size_t w_degree, Job& job) {
  const PolyRows powers = remainders_of_powers(s, w_degree - 1, job).reshaped(1);
  std::vector<PolyRows> rows(in_z.degree());
  const std::uint64_t length = powers.length() + in_z.degree();
  for (std::size_t i = 0; i < in_z.degree(); ++i)
    rows[i] = powers.slice(-static_cast<std::int64_t>(i), length);
  return in_z.coordinates(stacked(rows), ceil_div(length, in_z.degree()), job)
      .reshaped(powers.rows() * in_z.degree());
}

std::shared_ptr<const Curve> make_curve(const std::vector<Tap>& taps, unsigned prime) {
  std::optional<StencilPoly> stencil = stencil_poly(taps, prime);
  if (!stencil) return nullptr;
  const Options alone{.threads = 1};
  Job job(alone);
  PolyRows s = stencil->rows;
  std::array<std::optional<Radix>, 2> mirrors;
  for (const std::size_t direction : {kAcross, kDown}) {
    mirrors[direction] = fold_by_mirror(s, stencil->margins[direction], job);
    s = with_variables_swapped(s);
  }
  // The degree of t in z is at least that of s.
  if ((s.length() - 1) * (s.rows() - 1) > kMostCoordinates) return nullptr;
  std::optional<Separation> t = find_separation(s, job);
  if (!t) return nullptr;
  const std::size_t coordinates = (t->in_z.length() - 1) * (s.rows() - 1);
  if (coordinates > kMostCoordinates) return nullptr;

  Radix in_z(std::move(t->in_z), job);
  Radix in_w(std::move(t->in_w), job);
  PolyRows by_z = product_coordinates(s, in_z, in_w.degree(), job);
  PolyRows by_w =
      by_z.arranged(in_w.degree(), in_z.degree() * coordinates, [&](std::size_t j, std::size_t at) {
        return Entry{at / coordinates, j * coordinates + at % coordinates};
      });
  return std::make_shared<const Curve>(
      Curve{*std::move(stencil),
            {Direction{std::move(mirrors[kAcross]), std::move(in_z), std::move(by_z)},
             Direction{std::move(mirrors[kDown]), std::move(in_w), std::move(by_w)}},
            coordinates});
}

}  // namespace

std::shared_ptr<const Curve> curve_of(const GridWiring& wiring, unsigned prime) {
  struct Kept {
    std::vector<Tap> taps;
    unsigned prime;
    std::shared_ptr<const Curve> curve;
  };
  static std::mutex mutex;
  static std::deque<Kept> latest;
  {
    const std::lock_guard lock(mutex);
    for (const Kept& kept : latest) {
      if (kept.prime == prime && kept.taps == wiring.taps) return kept.curve;
    }
  }
  std::shared_ptr<const Curve> curve = make_curve(wiring.taps, prime);
  const std::lock_guard lock(mutex);
  if (latest.size() == kKeptCurves) latest.pop_back();
  latest.push_front({wiring.taps, prime, curve});
  return curve;
}

}  // namespace xorboard::lights
