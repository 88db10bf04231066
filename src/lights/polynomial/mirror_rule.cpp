#include "lights/polynomial/mirror_rule.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace xorboard::lights {

std::optional<MirrorBoard> MirrorBoard::of(const Problem& problem) {
  const GridWiring* grid = grid_if_any(problem.wiring);
  if (grid == nullptr || problem.modulus() != 2 || !problem.plain()) return std::nullopt;
  // The middle, the two beside it, the two above and below it, and the four corners.
  constexpr std::array kWhole = {1, 2, 2, 4};
  std::array<int, 4> seen{};
  for (const Tap& tap : grid->taps) {
    if (std::abs(tap.row) > 1 || std::abs(tap.col) > 1) return std::nullopt;
    ++seen[2 * std::abs(tap.row) + std::abs(tap.col)];
  }
  Word terms = 0;
  for (std::size_t i = 0; i < seen.size(); ++i) {
    if (seen[i] == 0) continue;
    if (seen[i] != kWhole[i]) return std::nullopt;
    terms |= Word{1} << i;
  }
  return MirrorBoard{{terms & 3, terms >> 2},
                     {problem.target.cols(), grid->wrap_cols},
                     {problem.target.rows(), grid->wrap_rows}};
}

// F_2k = x·F_k² and F_(2k+1) = (F_k + F_(k+1))², by step 1 of size_laws.cpp. So each bit of k, from
// the top, takes the pair at j to the pair at 2j or 2j + 1. The powers of C clear the fractions.
PolyPair fibonacci(std::uint64_t k, const Poly& a, Word c, PolyModulus* modulus, Job& job) {
  const auto reduced = [&](Poly poly) {
    return modulus != nullptr ? modulus->reduce(std::move(poly)) : std::move(poly);
  };
  PolyPair pair = {Poly(), Poly(1)};
  const int bits = static_cast<int>(std::bit_width(k));
  // A step's work is about its degree, which doubles until it meets the modulus.
  const auto work_at = [&](int bit) {
    const double degree = static_cast<double>(k >> bit) * std::max<std::int64_t>(1, a.degree());
    return modulus != nullptr ? std::min<double>(degree, modulus->poly().degree() + 1) : degree;
  };
  double work = 0;
  for (int bit = 0; bit < bits; ++bit) work += work_at(bit);
  double done = 0;
  Job::Phase phase(job, "doubling");
  for (int bit = bits - 1; bit >= 0; --bit) {
    phase.report(done / work);
    done += work_at(bit);
    const std::size_t side = k >> bit & 1;
    Poly odd = reduced((pair[0].times(c) + pair[1]).squared());
    const Poly square = pair[side].squared();
    pair[1 - side] = std::move(odd);
    pair[side] =
        reduced(a.degree() < 64 ? square.times(a.word_at(0)) : multiply(reduced(square), a, job));
  }
  return pair;
}

}  // namespace xorboard::lights
