// An odometer over the generators: each move adds one precomputed row to the presses and sums them.
#include <algorithm>

#include "algebra/bit_matrix.hpp"
#include "kernels/residue_rows.hpp"
#include "lights/fewest/enumerate.hpp"
#include "lights/fewest/tie_breaker.hpp"
#include "lights/fewest/waves.hpp"

namespace xorboard::lights {
namespace {

/// Bytes that a task goes through: about a millisecond.
constexpr std::uint64_t kTaskBytes = 1 << 25;
constexpr std::uint64_t kMostTaskSolutions = 1 << 16;
/// A task has up to 256 solutions however large the board, so it polls along the board.
constexpr std::size_t kWordsBetweenPolls = 1 << 17;

void copy_bytes(ValueGrid& from, Word* to) {
  std::copy_n(from.draw_bytes(), from.cells(), reinterpret_cast<std::uint8_t*>(to));
}

/// Adds the total before each move to `totals`.
void walk_along(ValueGrid presses, const gf2::Matrix& addends, std::span<const std::uint8_t> moves,
                std::uint64_t* totals, Job& job) {
  const gf2::Matrix row(1, addends.cols());
  copy_bytes(presses, view(row).data);
  for (std::size_t word = 0; word < view(row).words; word += kWordsBetweenPolls) {
    if (word > 0) job.poll();
    const std::size_t words = std::min(kWordsBetweenPolls, view(row).words - word);
    kernels::walk_totals(view(row).word_range(word, words), view(addends).word_range(word, words),
                         moves, presses.modulus(), totals);
  }
}

/// The same where the buttons' costs differ.
void walk_along(ValueGrid presses, const gf2::Matrix& addends, std::span<const std::uint8_t> moves,
                const PressCosts& costs, std::uint64_t* totals, Job& job) {
  for (const std::uint8_t move : moves) {
    if (presses.cells() > kWordsBetweenPolls) job.poll();
    *totals++ += costs.total(presses);
    kernels::add_multiple(presses.draw_bytes(),
                          reinterpret_cast<const std::uint8_t*>(view(addends).row(move)),
                          presses.cells(), 1, presses.modulus());
  }
}

}  // namespace

bool enumerate_by_odometer(std::span<const Generator> generators, Incumbent& best,
                           const Deadline& deadline, Job& job) {
  const ValueGrid start = best.presses();
  const PressCosts& costs = best.costs();
  const unsigned modulus = start.modulus();
  const std::size_t row_bits = round_up(8 * start.cells(), 512);
  std::uint64_t solutions = 1;
  for (const Generator& generator : generators) solutions *= generator.order;

  // A task turns the first few digits through all their values. Move i raises digit i, and sets
  // those below it back to 0.
  const std::uint64_t wanted =
      std::clamp<std::uint64_t>(kTaskBytes * 8 / row_bits, 256, kMostTaskSolutions);
  const unsigned threads = solutions <= wanted ? 1 : job.threads();
  const auto memory = job.reserve(row_bits / 8.0 * (generators.size() + 4 + 2 * threads) +
                                      9.0 * threads * std::min(solutions, wanted),
                                  "the search");
  const gf2::Matrix addends(generators.size(), row_bits);
  std::vector<std::uint8_t> moves = {0};
  ValueGrid rewind(1, start.cells(), modulus);
  for (std::size_t i = 0; i < generators.size() && moves.size() * generators[i].order <= wanted;
       ++i) {
    ValueGrid move = rewind;
    move.add(generators[i].presses);
    copy_bytes(move, view(addends).row(i));
    rewind.add(generators[i].presses, modulus + 1 - generators[i].order);
    moves.back() = i;
    const std::size_t lap = moves.size();
    moves.resize(lap * generators[i].order);
    for (std::size_t at = lap; at < moves.size(); ++at) moves[at] = moves[at - lap];
  }

  const TieBreaker ties(generators, generators, start);
  std::vector<TieBreaker::Found> found(job.threads());
  const auto walk = [&](std::uint64_t task, unsigned worker) {
    const std::uint64_t first = task * moves.size();
    std::vector<std::uint64_t> totals(moves.size());
    if (costs.all_one()) {
      walk_along(ties.solution(first), addends, moves, totals.data(), job);
    } else {
      walk_along(ties.solution(first), addends, moves, costs, totals.data(), job);
    }
    TieBreaker::Found least = found[worker];
    for (std::size_t i = 0; i < totals.size(); ++i) ties.keep_better(least, {totals[i], first + i});
    found[worker] = least;
  };
  return run_in_waves(solutions / moves.size(), deadline, job, walk,
                      [&] { ties.offer(found, best); });
}

}  // namespace xorboard::lights
