// The half-gcd. The steps of Euclid's algorithm that lower the degree by d depend on the top
// 2d − 1 coefficients alone, so they are found on those and applied to the rest as one matrix.
#include <algorithm>
#include <utility>

#include "algebra/poly.hpp"

namespace xorboard {
namespace {

/// Up to these drops in degree, a word at a time is faster than halving: with the matrix, and
/// without. Within 5% of the best powers of two at degree 250,000, on Zen 5 with GFNI or AVX2.
constexpr std::int64_t kWordwiseDrop = 64 * 64;
constexpr std::int64_t kWordwiseDropAlone = 64 * 512;

PolyMatrix identity() { return {{{Poly(1), Poly()}, {Poly(), Poly(1)}}}; }

/// Euclid's algorithm on a pair whose first has no lower degree than its second. Where `steps` is
/// not null, it is multiplied by the matrix of the steps taken.
class Euclid {
 public:
  Euclid(Job& job, std::int64_t degree)
      : job_(job), phase_(job, "finding a gcd"), degree_(static_cast<double>(degree)) {}

  /// Goes on until the second of `pair` has a degree of `stop` or less.
  void reduce(PolyPair& pair, std::int64_t stop, PolyMatrix* steps) {
    if (pair[1].degree() <= stop) return;
    const std::int64_t drop = pair[0].degree() - stop;
    const std::int64_t cut = std::max<std::int64_t>(0, stop + 2 - drop) / 64 * 64;
    if (cut > 0) return reduce_top(pair, stop, cut, steps);
    if (drop <= (steps != nullptr ? kWordwiseDrop : kWordwiseDropAlone)) {
      return reduce_wordwise(pair, stop, steps);
    }
    reduce(pair, stop + drop / 2, steps);
    if (pair[1].degree() <= stop) return;
    // A long quotient lies across the middle.
    if (pair[0].degree() - stop > drop / 4 * 3) divide_once(pair, steps);
    if (steps == nullptr) return reduce(pair, stop, nullptr);
    PolyMatrix later = identity();
    reduce(pair, stop, &later);
    multiply_columns(later, *steps, job_);
  }

 private:
  void reduce_top(PolyPair& pair, std::int64_t stop, std::int64_t cut, PolyMatrix* steps) {
    PolyPair top = {pair[0].shifted(-cut), pair[1].shifted(-cut)};
    PolyMatrix matrix = identity();
    reduce(top, stop - cut, &matrix);
    for (Poly& poly : pair) poly = poly.truncated(cut);
    multiply_columns(matrix, {&pair, 1}, job_);
    pair[0].add_shifted(top[0], cut);
    pair[1].add_shifted(top[1], cut);
    if (steps == nullptr) return;
    if (*steps == identity()) {
      *steps = std::move(matrix);
    } else {
      multiply_columns(matrix, *steps, job_);
    }
  }

  void reduce_wordwise(PolyPair& pair, std::int64_t stop, PolyMatrix* steps) {
    auto& [a, b] = pair;
    const std::int64_t before = a.degree();
    while (b.degree() > stop) {
      if (a.degree() - b.degree() >= 64) {
        divide_once(pair, steps);
        continue;
      }
      const std::int64_t cut = a.degree() - 127;
      const kernels::WordMatrix matrix = kernels::euclid_words(
          {a.word_at(cut), a.word_at(cut + 64)}, {b.word_at(cut), b.word_at(cut + 64)},
          static_cast<int>(std::min<std::int64_t>(64, a.degree() - stop)));
      transform(matrix, a, b);
      if (steps == nullptr) continue;
      for (PolyPair& column : *steps) transform(matrix, column[0], column[1]);
    }
    dropped_ += static_cast<double>(before - a.degree());
    phase_.report(dropped_ / degree_);
  }

  void divide_once(PolyPair& pair, PolyMatrix* steps) {
    Division division = divide(pair[0], pair[1], job_);
    pair[0] = std::exchange(pair[1], std::move(division.remainder));
    if (steps == nullptr) return;
    for (PolyPair& column : *steps) {
      column[0] += multiply(division.quotient, column[1], job_);
      std::swap(column[0], column[1]);
    }
  }

  Job& job_;
  Job::Phase phase_;
  double degree_;
  double dropped_ = 0;
};

/// Gives the gcd. `steps` is the identity, or null.
Poly run_euclid(PolyPair pair, PolyMatrix* steps, Job& job) {
  if (pair[0].degree() < pair[1].degree()) {
    std::swap(pair[0], pair[1]);
    if (steps != nullptr) std::swap((*steps)[0], (*steps)[1]);
  }
  Euclid(job, pair[0].degree() + 1).reduce(pair, -1, steps);
  return std::move(pair[0]);
}

}  // namespace

Poly gcd(Poly a, Poly b, Job& job) {
  return run_euclid({std::move(a), std::move(b)}, nullptr, job);
}

Bezout extended_gcd(Poly a, Poly b, Job& job) {
  PolyMatrix steps = identity();
  Poly common = run_euclid({std::move(a), std::move(b)}, &steps, job);
  return {std::move(common), std::move(steps[0][0]), std::move(steps[1][0])};
}

}  // namespace xorboard
