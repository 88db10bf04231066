// Where t takes one value, z is a root of one polynomial and w of another, and each of the two is a
// multiple of the other modulo s. So begin with any polynomial in z, pass to its least multiple in
// w alone, back to the least in z alone, and so on until nothing grows. With that pair as the
// denominators, the numerators are the solutions of a linear system.
#include "lights/frame/separation.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "algebra/pade/relations.hpp"
#include "algebra/pade/row_products.hpp"

namespace xorboard::lights {
namespace {

/// A curve of genus 1 has at most 13 points modulo 7, and so a function of no higher degree.
constexpr std::size_t kMostDegree = 16;
/// A start fails if it leads to a point at infinity. At most two values of t do that, and these
/// starts have more roots than those can have.
constexpr unsigned kMostStarts = 64;

PolyRows leading_coefficient(const PolyRows& s) {
  PolyRows leading = s.row_range(s.rows() - 1, 1);
  leading.trim();
  return leading;
}

/// Whether a column of polynomials has no common factor: then 1 is a sum of their multiples.
bool are_coprime(const PolyRows& polys, Job& job) {
  std::vector<std::uint64_t> rooms(polys.rows(), polys.length());
  rooms.push_back(1);
  const Relations relations = find_relations(stacked(polys, PolyRows::ones(polys.prime(), 1)),
                                             std::move(rooms), job, {.multipliers = false});
  return !relations.origins.empty() && relations.origins.back() == polys.rows();
}

/// One entry, whose coefficients are `count` constants of a row, from column `first` on.
PolyRows poly_of_constants(const PolyRows& constants, Entry first, std::size_t count) {
  PolyRows poly(constants.prime(), 1, 1, count);
  for (std::size_t i = 0; i < count; ++i)
    poly.set({0, 0}, i, constants.get({first.row, first.col + i}, 0));
  poly.trim();
  return poly;
}

/// Each entry of `matrix` times the one of `factor`.
PolyRows scaled(const PolyRows& factor, const PolyRows& matrix, Job& job) {
  return product(factor, matrix.reshaped(matrix.rows() * matrix.cols()), job)
      .reshaped(matrix.cols());
}

/// The least polynomial in w that is a multiple of `poly`, in z, modulo s. Nothing if its degree is
/// past `most`.
std::optional<PolyRows> least_multiple(const PolyRows& s, const PolyRows& poly, std::size_t most,
                                       Job& job) {
  const std::size_t degree = s.rows() - 1;
  const std::size_t top = std::min<std::size_t>(most, degree * (poly.length() - 1));
  const PolyRows powers = remainders_of_powers(s, top, job);
  std::vector<std::uint64_t> rooms(degree, powers.length());
  rooms.resize(degree + top + 1, 1);
  const PolyRows multiples = scaled(poly, PolyRows::identity(s.prime(), degree), job);
  const Relations relations = find_relations(stacked(multiples, powers), std::move(rooms), job);
  if (relations.origins.empty()) return std::nullopt;
  return poly_of_constants(relations.multipliers, {0, degree}, top + 1);
}

/// The column (−b, a), without their common factor.
PolyRows lowest_terms(const PolyRows& a, const PolyRows& b, Job& job) {
  const std::uint64_t room = std::max(a.length(), b.length());
  return find_relations(stacked(a, b), {room, room}, job).multipliers.transposed();
}

/// The fractions with these denominators are t^i over one polynomial in t. So the two of least
/// degree have t as their ratio, or another function that serves as well.
std::optional<Separation> with_denominators(const PolyRows& s, const PolyRows& in_z,
                                            const PolyRows& in_w, Job& job) {
  const std::size_t z_terms = in_z.length();
  const std::size_t w_terms = in_w.length();
  const PolyRows powers = remainders_of_powers(s, w_terms - 1, job);
  const PolyRows reduced = product(with_variables_swapped(in_w).transposed(), powers, job);
  PolyRows raised(s.prime(), z_terms, powers.cols(), reduced.length() + z_terms);
  for (std::size_t i = 0; i < z_terms; ++i)
    raised.add_row(i, reduced, 0, static_cast<std::int64_t>(i));
  const PolyRows found =
      constant_relations(stacked(scaled(in_z, powers, job), raised), job).multipliers;
  if (found.rows() < 2) return std::nullopt;
  const auto ratio = [&](std::size_t first, std::size_t terms) {
    return lowest_terms(poly_of_constants(found, {0, first}, terms),
                        poly_of_constants(found, {1, first}, terms), job);
  };
  return Separation{ratio(w_terms, z_terms), ratio(0, w_terms)};
}

/// The monic polynomials in order, from degree 1 on.
PolyRows start_at(unsigned prime, unsigned index) {
  std::size_t degree = 1;
  for (unsigned count = prime; index >= count; count *= prime, ++degree) index -= count;
  PolyRows start(prime, 1, 1, degree + 1);
  for (std::size_t i = 0; i < degree; ++i, index /= prime) start.set({0, 0}, i, index % prime);
  start.set({0, 0}, degree, 1);
  return start;
}

}  // namespace

PolyRows with_variables_swapped(const PolyRows& s) {
  PolyRows swapped(s.prime(), s.length(), 1, s.rows());
  for (std::size_t j = 0; j < s.rows(); ++j) {
    for (std::size_t i = 0; i < s.length(); ++i) swapped.set({i, 0}, j, s.get({j, 0}, i));
  }
  return swapped;
}

PolyRows remainders_of_powers(const PolyRows& s, std::size_t top, Job& job) {
  const unsigned prime = s.prime();
  const std::size_t degree = s.rows() - 1;
  // Multiplies by w and by the leading coefficient.
  PolyRows step = s.arranged(degree, degree, [&](std::size_t i, std::size_t j) {
    return Entry{j == i + 1 ? degree : s.rows(), 0};
  });
  step.add_row(degree - 1, s.row_range(0, degree).transposed(), 0, 0, prime - 1);
  std::vector<PolyRows> rows = {PolyRows::identity(prime, degree).row_range(0, 1)};
  while (rows.size() <= top) rows.push_back(product(rows.back(), step, job));
  const PolyRows leading = leading_coefficient(s);
  PolyRows scale = leading;
  for (std::size_t j = top; j-- > 0; scale = product(leading, scale, job))
    rows[j] = product(scale, rows[j], job);
  return stacked(rows);
}

std::optional<Separation> find_separation(const PolyRows& s, Job& job) {
  const std::array<PolyRows, 2> turns = {s, with_variables_swapped(s)};
  // A factor in one variable would make t a constant in the other.
  if (!are_coprime(turns[0], job) || !are_coprime(turns[1], job)) return std::nullopt;
  for (unsigned index = 0; index < kMostStarts; ++index) {
    std::array<PolyRows, 2> denominators = {start_at(s.prime(), index), PolyRows()};
    const std::size_t most = kMostDegree * (denominators[0].length() - 1);
    bool closed = false;
    for (std::size_t side = 0; !closed; side = 1 - side) {
      if (!are_coprime(stacked(leading_coefficient(turns[side]), denominators[side]), job)) break;
      std::optional<PolyRows> next = least_multiple(turns[side], denominators[side], most, job);
      if (!next) return std::nullopt;
      closed = next->length() == denominators[1 - side].length();
      denominators[1 - side] = *std::move(next);
    }
    if (!closed) continue;
    auto found = with_denominators(s, denominators[0], denominators[1], job);
    if (!found) continue;
    if (std::max(found->in_z.length(), found->in_w.length()) > kMostDegree + 1) break;
    return found;
  }
  return std::nullopt;
}

}  // namespace xorboard::lights
