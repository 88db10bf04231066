#include "impartial/periods.hpp"

namespace xorboard::impartial {
namespace {

/// For each shift p, how many of the last values equal the one p before them. This is the Z
/// algorithm, from the end.
std::vector<std::size_t> trailing_matches(std::span<const Word> values) {
  const std::size_t n = values.size();
  const auto back = values.rbegin();
  std::vector<std::size_t> matches(n, n);
  for (std::size_t shift = 1, best = 0, reached = 0; shift < n; ++shift) {
    std::size_t run = shift < reached ? std::min(reached - shift, matches[shift - best]) : 0;
    while (shift + run < n && back[run] == back[shift + run]) ++run;
    matches[shift] = run;
    if (shift + run > reached) {
      best = shift;
      reached = shift + run;
    }
  }
  return matches;
}

}  // namespace

std::optional<Period> likely_period(std::span<const Word> values) {
  // Fewer values than this repeat too often by chance.
  constexpr std::size_t kLeastCovered = 5;
  const std::vector<std::size_t> matches = trailing_matches(values);
  const std::size_t n = matches.size();
  std::size_t best = 0;
  for (std::size_t p = 1; p < n; ++p) {
    const std::size_t covered = matches[p] + p;
    if (matches[p] < p || 2 * covered <= n || covered < kLeastCovered) continue;
    if (best == 0 || matches[p] > matches[best]) best = p;
  }
  if (best == 0) return {};
  return Period{n - matches[best] - best, best};
}

}  // namespace xorboard::impartial
