// The nullity of a mirror rule, from the roots of a few polynomials (after Sutner, 2000).
//
// 1. The polynomials. Put x = t + 1/t. Then F_k = (t^k + t^−k) / x, since that obeys the recurrence
//    of mirror_rule.hpp. For odd o = 2k + 1, let G_o = F_k + F_(k+1) = t^−k·(t^o + 1) / (t + 1).
//    Its roots are the k different values of t + 1/t at the o-th roots of unity other than 1. So 0
//    is never a root, and 1 is a root just when 3 divides o. Squaring is linear, so F_o = G_o² and
//    F_2k = x·F_k². For e a power of 2, that gives F_(e·o) = x^(e−1)·G_o^2e.
//
// 2. A side. On a path of n cells, cell j is F_(j+1)(x) times cell 0, and cell n is 0. So a row is
//    a polynomial in x modulo F_(n+1). On a ring it is a polynomial in t modulo t^n + 1, which can
//    be written a(x) + t·b(x): two spaces. Up to a power of t, t^n + 1 is x·F_k for n = 2k, and
//    (t + 1)·G_n for odd n, where (t + 1)² = t·x. So the spaces are the polynomials modulo
//
//      path, n + 1 = e·o      x^(e−1)·G_o^2e
//      ring, n = e·o, e > 1   x^(e/2)·G_o^e, twice
//      ring, n = o            x·G_o, and G_o
//
// 3. A board is the product of its two sides. It splits into a piece for each root α of a row's
//    polynomial and each root β of a column's: the polynomials modulo (x − α)^a and (y − β)^b,
//    where a and b are the multiplicities. The rule A + C·y has an inverse on that piece unless
//    β = A(α) / C(α). If so, setting the rule to 0 makes y − β a unit times x − α, which leaves
//    min(a, b) dimensions. The nullity is the sum of those.
#include "lights/polynomial/size_laws.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace xorboard::lights {
namespace {

constexpr MirrorRule kPlus = {0b11, 1};
constexpr MirrorRule kNeighbors = {0b10, 1};

/// A side's polynomials: x^v · G_odd^`power`, for each v among the first `count` of `zeros`.
/// They are the table of step 2.
struct Spectrum {
  explicit Spectrum(const Side& side) {
    const std::uint64_t order = side.wraps ? side.length : side.length + 1;
    const std::uint64_t even = std::uint64_t{1} << std::countr_zero(order);
    odd = order / even;
    count = side.wraps ? 2 : 1;
    power = side.wraps ? even : 2 * even;
    zeros = {side.wraps ? (even + 1) / 2 : even - 1, even / 2};
    // Along a path, the all-lit line is F_1 + … + F_n. That is F_k·G_(n+1) for n = 2k, and F_k·G_n
    // for n = 2k − 1, so it has each root of F_(n+1) half as often, rounded down. Around a ring, x
    // takes it to 0, so it lacks just one factor x of the first polynomial.
    lit_zeros = side.wraps ? zeros[0] - 1 : zeros[0] / 2;
  }

  /// How often 0 or 1 is a root of polynomial `i`.
  [[nodiscard]] std::uint64_t multiplicity(std::size_t i, Word root) const {
    if (root == 0) return zeros[i];
    return odd % 3 == 0 ? power : 0;
  }

  /// The nullity along this side of a polynomial of degree 1 or 0, which is not zero: 1 for each
  /// space whose polynomial it divides.
  [[nodiscard]] std::uint64_t nullity(Word factor) const {
    std::uint64_t total = 0;
    for (std::size_t i = 0; i < count && factor > 1; ++i) {
      total += multiplicity(i, factor & 1) > 0 ? 1 : 0;
    }
    return total;
  }

  std::uint64_t odd;
  std::uint64_t power;
  std::size_t count;
  std::array<std::uint64_t, 2> zeros{};
  std::uint64_t lit_zeros;  ///< the power of x in the all-lit line, which lies in the first space
};

/// A polynomial of degree 1 or less, at 0 or 1.
Word value_at(Word poly, Word point) { return (poly ^ (poly >> 1 & point)) & 1; }

/// A separable rule as its polynomials in x and in y.
std::array<Word, 2> factors_of(const MirrorRule& rule) {
  const MirrorRule turned = rule.transposed();
  return {rule.own_row | rule.next_rows, turned.own_row | turned.next_rows};
}

/// G_odd as P(u) + x·Q(u), where u = x² + x. It doubles as `fibonacci` does, and x² = u + x gives
/// (P + x·Q)² = (P² + u·Q²) + x·Q², and x·(P + x·Q) = u·Q + x·(P + Q).
PolyPair in_powers_of_u(std::uint64_t odd, Job& job) {
  const auto square = [](const PolyPair& f) {
    PolyPair result = {f[0].squared(), f[1].squared()};
    result[0].add_shifted(result[1], 1);
    return result;
  };
  const auto sum = [](const PolyMatrix& pair) {
    return PolyPair{pair[0][0] + pair[1][0], pair[0][1] + pair[1][1]};
  };
  PolyMatrix pair = {{{Poly(), Poly()}, {Poly(1), Poly()}}};  // F_k and F_(k+1)
  for (int bit = static_cast<int>(std::bit_width(odd)) - 1; bit > 0; --bit) {
    const std::size_t side = odd >> bit & 1;
    PolyPair even = square(pair[side]);
    pair[1 - side] = square(sum(pair));
    even[0] += even[1];
    pair[side] = {even[1].shifted(1), std::move(even[0])};
    job.poll();
  }
  return sum(pair);
}

/// The number of roots α of G_`across` for which A(α) / C(α) is a root of G_`down`.
std::uint64_t shared_roots(const MirrorRule& rule, std::uint64_t across, std::uint64_t down,
                           Job& job) {
  if (across > down) return shared_roots(rule.transposed(), down, across, job);
  if (across == 1) return 0;
  // Here y = x, and the roots of unity of both orders are those of their gcd.
  if (rule == kNeighbors) return std::gcd(across, down) / 2;
  const bool square = rule == kPlus && across == down;
  const auto memory = job.reserve(poly_work_bytes(static_cast<double>(across) / (square ? 4 : 2)),
                                  "the gcd of this board's polynomials");
  if (square) {
    // Here y = x + 1, which leaves u as it is. The gcd of P + x·Q and P + (x + 1)·Q is that of P
    // and Q, and a degree in u counts twice in x.
    PolyPair parts = in_powers_of_u(across, job);
    return 2 * gcd(std::move(parts[0]), std::move(parts[1]), job).degree();
  }
  // G_across has no repeated root, so the degree of its gcd with G_down(A / C) counts them.
  PolyPair pair = fibonacci(across / 2, Poly(0b10), 1, nullptr, job);
  PolyModulus modulus(pair[0] + pair[1], job);
  pair = fibonacci(down / 2, Poly(rule.own_row), rule.next_rows, &modulus, job);
  return gcd(modulus.poly(), pair[0].times(rule.next_rows) + pair[1], job).degree();
}

}  // namespace

Exponent mirror_nullity(const MirrorBoard& board, Job& job) {
  const MirrorRule& rule = board.rule;
  const Spectrum across(board.across);
  const Spectrum down(board.down);
  if (rule.separable()) {
    // The rank of a product of a rule in x and a rule in y is the product of their ranks.
    const Exponent cells = Exponent{board.across.length} * board.down.length;
    const auto [in_x, in_y] = factors_of(rule);
    if (in_x == 0) return cells;
    return cells - Exponent{board.across.length - across.nullity(in_x)} *
                       (board.down.length - down.nullity(in_y));
  }
  // Step 3. Every root of a side's G has the same multiplicity, in each of its spaces.
  Exponent nullity = Exponent{shared_roots(rule, across.odd, down.odd, job)} *
                     std::min(across.power, down.power) * across.count * down.count;
  // That leaves the pairs of roots of which one is 0. A / C only permutes 0, 1 and ∞, so the other
  // is 0 or 1. The pair (1, 1) is among those above.
  for (const Word x : {0, 1}) {
    const Word y = value_at(rule.own_row, x);
    if (value_at(rule.next_rows, x) == 0 || (x == 1 && y == 1)) continue;
    for (std::size_t i = 0; i < across.count; ++i) {
      for (std::size_t j = 0; j < down.count; ++j) {
        nullity += std::min(across.multiplicity(i, x), down.multiplicity(j, y));
      }
    }
  }
  return nullity;
}

// Fitted to degrees from 6,000 to 25,000,000, on Zen 5.
double gcd_cost(double degree) { return 1000 + degree * (2 + std::pow(degree, 0.25)); }

double mirror_nullity_cost(const MirrorBoard& board) {
  if (board.rule.separable() || board.rule == kNeighbors) return 100;
  const auto across = static_cast<double>(Spectrum(board.across).odd);
  const auto down = static_cast<double>(Spectrum(board.down).odd);
  // A doubling modulo the shorter side's polynomial costs about half of the gcd.
  return gcd_cost(std::min(across, down) / 2) * (1 + std::abs(std::log2(across / down)) / 2);
}

double mirror_nullity_bytes(const MirrorBoard& board) {
  if (board.rule.separable() || board.rule == kNeighbors) return 0;
  const std::uint64_t odd = std::min(Spectrum(board.across).odd, Spectrum(board.down).odd);
  return poly_work_bytes(static_cast<double>(odd) / 2);
}

// If each button flips its own light, it always can (Sutner, 1989): for a quiet pattern q of a
// symmetric rule L, 0 = q·Lq is the sum of q's cells, so no q is a proof against the all-lit board.
//
// Otherwise, the all-lit board is the product of the two all-lit lines. It is reached on a piece of
// step 3 when the lines have the roots α and β at least min(a, b) times between them. At a root of
// G each line has half of the multiplicity or more, so they do. The rule sends x = 0 to y = 0, so
// that piece is the only one left to test. A separable rule must reach each line on its own.
bool solves_all_lit(const MirrorBoard& board) {
  if ((board.rule.own_row & 1) != 0) return true;
  const Spectrum across(board.across);
  const Spectrum down(board.down);
  if (!board.rule.separable()) {
    return across.lit_zeros + down.lit_zeros >= std::min(across.zeros[0], down.zeros[0]);
  }
  const auto reaches = [](Word factor, const Spectrum& side) {
    return (factor & 1) != 0 || (factor != 0 && (side.zeros[0] == 0 || side.lit_zeros > 0));
  };
  const auto [in_x, in_y] = factors_of(board.rule);
  return reaches(in_x, across) && reaches(in_y, down);
}

}  // namespace xorboard::lights
