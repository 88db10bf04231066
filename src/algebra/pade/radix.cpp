// Modulo p, A^h = A(z^h) for each power h of p. So a polynomial of degree below k·p·h is parted
// into its p leading digits, each of degree below k·h, by one constant matrix on blocks of h
// coefficients: the matrix that does it for h = 1. Each block keeps its place, as in an FFT.
#include "algebra/pade/radix.hpp"

#include <algorithm>

#include "algebra/modulus.hpp"
#include "algebra/pade/relations.hpp"

namespace xorboard {
namespace {

/// Conversions of fewer words than this end too soon to poll.
constexpr std::size_t kPolledFromWords = 1024;

/// Multiplies by the power of one entry `base`, and keeps the length.
void raise_by(PolyRows& polys, const PolyRows& base, std::uint64_t exponent) {
  const unsigned prime = polys.prime();
  for (std::uint64_t step = 1; exponent > 0; exponent /= prime, step *= prime) {
    for (unsigned times = exponent % prime; times > 0; --times) {
      PolyRows next(prime, polys.rows(), polys.cols(), polys.length());
      for (std::uint64_t power = 0; power < base.length(); ++power)
        next.add(polys, static_cast<std::int64_t>(power * step), base.get({0, 0}, power));
      polys = std::move(next);
    }
  }
}

/// Of each p blocks of `block` coefficients, keeps the first.
void keep_first_blocks(PolyRows& planes, std::uint64_t block) {
  const unsigned width = planes.width();
  const std::uint64_t kept = block * width;
  const std::uint64_t period = kept * planes.prime();
  const kernels::MatrixOut all = planes.view();
  std::uint64_t phase = 0;
  Word mask = 0;
  for (std::size_t word = 0; word < all.depth; ++word) {
    if (word == 0 || 64 % period != 0) {
      mask = phase < kept ? low_bits(kept - phase) : 0;
      for (std::uint64_t at = period - phase; at < 64; at += period) mask |= low_bits(kept) << at;
      for (phase += 64; phase >= period;) phase -= period;
    }
    for (std::size_t row = 0; row < all.rows; ++row) {
      for (Word& bits : std::span(all.at(row, word), all.cols)) bits &= mask;
    }
  }
}

/// Applies `matrix` to each k·p blocks: p neighbours in each of the k rows.
PolyRows mixed(const PolyRows& planes, const PolyRows& matrix, std::uint64_t block, Job& job) {
  const unsigned prime = planes.prime();
  PolyRows next(prime, planes.rows(), planes.cols(), planes.length());
  for (unsigned digit = 0; digit < prime; ++digit) {
    PolyRows blocks = planes.slice(static_cast<std::int64_t>(digit * block), planes.length());
    keep_first_blocks(blocks, block);
    for (std::size_t from = 0; from < planes.rows(); ++from) {
      if (planes.depth() >= kPolledFromWords) job.poll();
      for (std::size_t to = 0; to < matrix.cols(); ++to) {
        next.add_row(to / prime, blocks, from, static_cast<std::int64_t>(to % prime * block),
                     matrix.get({from * prime + digit, to}, 0));
      }
    }
  }
  return next;
}

/// Row i·p + d has the coefficients of z^i·A^d·B^(p−1−d).
PolyRows joining_matrix(const PolyRows& fraction) {
  const unsigned prime = fraction.prime();
  const std::size_t size = (fraction.length() - 1) * prime;
  PolyRows matrix(prime, size, size, 1);
  for (std::size_t row = 0; row < size; ++row) {
    PolyRows poly(prime, 1, 1, size);
    poly.set({0, 0}, row / prime, 1);
    raise_by(poly, fraction.row_range(0, 1), row % prime);
    raise_by(poly, fraction.row_range(1, 1), prime - 1 - row % prime);
    for (std::size_t col = 0; col < size; ++col) matrix.set({row, col}, 0, poly.get({0, 0}, col));
  }
  return matrix;
}

/// Of the polynomials of degree below k·q + `spare`, those that are z^i·B^q·c(t) with i below
/// `spare` may have q + 1 digits. The others are B^(q−1)·c(t), with q digits, times the monomials
/// that complete the z^i·A and z^i·B to all polynomials of degree below k + `spare`.
PolyRows span_generators(const PolyRows& fraction, std::size_t spare, Job& job) {
  const std::size_t length = fraction.length() - 1 + spare;
  PolyRows all(fraction.prime(), 2 * spare + length, 1, length);
  for (std::size_t i = 0; i < 2 * spare; ++i)
    all.add_row(i, fraction, i / spare, static_cast<std::int64_t>(i % spare));
  for (std::size_t i = 0; i < length; ++i) all.set({2 * spare + i, 0}, i, 1);
  const std::vector<std::size_t> dependent = constant_relations(all, job).origins;
  std::vector<std::size_t> kept;
  for (std::size_t i = spare; i < all.rows(); ++i) {
    if (!std::ranges::binary_search(dependent, i)) kept.push_back(i);
  }
  return all.rows_at(kept);
}

}  // namespace

Radix::Radix(PolyRows fraction, Job& job)
    : fraction_(std::move(fraction)),
      joining_(joining_matrix(fraction_)),
      parting_(inverse(joining_, job)) {
  for (std::size_t spare = 0; spare < degree(); ++spare)
    spans_.push_back(span_generators(fraction_, spare, job));
}

std::uint64_t Radix::padded(std::uint64_t digits) const {
  std::uint64_t power = 1;
  while (power < digits) power *= fraction_.prime();
  return power;
}

// A factor B for each digit that pads the length leaves the coordinates as they are.
PolyRows Radix::coordinates(const PolyRows& polys, std::uint64_t digits, Job& job) const {
  const unsigned prime = polys.prime();
  const std::uint64_t length = padded(digits);
  PolyRows whole = polys.transposed().slice(0, degree() * length);
  raise_by(whole, fraction_.row_range(1, 1), length - digits);
  PolyRows planes(prime, degree(), polys.rows(), length);
  for (std::size_t i = 0; i < degree(); ++i)
    planes.add_row(i, whole, 0, -static_cast<std::int64_t>(i * length));
  for (std::uint64_t block = length / prime; block > 0; block /= prime)
    planes = mixed(planes, parting_, block, job);
  planes.trim();
  return planes.transposed();
}

PolyRows Radix::polys(const PolyRows& coordinates, std::uint64_t digits, Job& job) const {
  const unsigned prime = coordinates.prime();
  const std::uint64_t length = padded(digits);
  PolyRows planes = coordinates.transposed().slice(0, length);
  for (std::uint64_t block = 1; block < length; block *= prime)
    planes = mixed(planes, joining_, block, job);

  // To take the padding off, write B = z^v·E with E(0) = e. For a power h of p, E^h = E(z^h) is e
  // below z^h. So dividing by E^n is multiplying by E^(h−n), and dividing by e.
  std::uint64_t lowest = 0;
  while (fraction_.get({1, 0}, lowest) == 0) ++lowest;
  const unsigned scale = quotient(1, fraction_.get({1, 0}, lowest), prime);
  const std::uint64_t padding = length - digits;
  PolyRows whole(prime, 1, coordinates.rows(), degree() * digits);
  for (std::size_t i = 0; i < degree(); ++i)
    whole.add_row(0, planes, i, static_cast<std::int64_t>(i * length - lowest * padding), scale);
  PolyRows rest = fraction_.row_range(1, 1).slice(static_cast<std::int64_t>(lowest), degree() + 1);
  raise_by(whole, rest, padded(whole.length()) - padding);
  whole.trim();
  return whole.transposed();
}

Radix::Span Radix::span(std::uint64_t shift, std::uint64_t length, std::uint64_t digits,
                        Job& job) const {
  const std::uint64_t whole = length / degree();
  const std::size_t spare = length % degree();
  const PolyRows& generators = spans_[spare];
  std::vector<std::uint64_t> rooms(degree(), whole);
  std::fill_n(rooms.begin(), spare, whole + 1);
  const PolyRows moved =
      generators.slice(-static_cast<std::int64_t>(shift), shift + generators.length());
  return {coordinates(moved, digits - whole + 1, job), std::move(rooms)};
}

}  // namespace xorboard
