// Add s to every button of a row of n. The row's own lights gain n·s, and all the others gain s. So
// if (n − 1)·s is 0 modulo the states, every light gains s alike. The same holds for columns, and
// any such steps whose sum is 0 make a quiet pattern.
#include "lights/fewest/lines.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <optional>

#include "algebra/modulus.hpp"
#include "kernels/bit_strings.hpp"

namespace xorboard::lights {
namespace {

/// Later passes gain little: on a random 999×999 board, under 0.01% of the presses.
constexpr unsigned kMostPasses = 24;
constexpr std::uint64_t kUnreached = std::numeric_limits<std::uint64_t>::max();

/// The presses, which are a solution while `drift` is 0: every light has gained that much.
struct Drifted {
  ValueGrid presses;
  unsigned drift = 0;
};

/// The rows of a board that have all their buttons, and the steps that they can take.
class MovableRows {
 public:
  MovableRows(const BitGrid& no_button, unsigned modulus, PressCosts costs)
      : cols_(no_button.cols()),
        modulus_(modulus),
        choices_(std::gcd<std::uint64_t>(cols_ - 1, modulus)),
        costs_(std::move(costs)) {
    std::vector<Word> row_bits(words_for(cols_));
    for (std::uint64_t row = 0; row < no_button.rows() && choices_ > 1; ++row) {
      no_button.read_row(row, row_bits.data());
      if (kernels::count_ones(row_bits.data(), row_bits.size()) == 0) rows_.push_back(row);
    }
  }

  [[nodiscard]] bool empty() const { return rows_.empty(); }
  /// The logarithm of the number of quiet patterns that these rows make alone.
  [[nodiscard]] double quiet_bits() const {
    return empty() ? 0 : static_cast<double>(rows_.size() - 1) * std::log2(choices_);
  }

  /// Gives each row its best step, whatever the drift. Returns whether any row took one.
  bool descend(Drifted& here, Job& job) const {
    bool moved = false;
    for (const std::uint64_t row : rows_) {
      const std::vector<std::uint64_t> totals = totals_of(here.presses, row, job);
      const auto best = static_cast<unsigned>(std::ranges::min_element(totals) - totals.begin());
      take(here, row, best);
      moved = moved || best != 0;
    }
    return moved;
  }

  /// The shortest solution that steps of these rows lead to, if they can undo the drift.
  [[nodiscard]] std::optional<ValueGrid> balanced(Drifted here, Job& job) const {
    if (here.drift % unit() != 0 || (empty() && here.drift != 0)) return std::nullopt;
    // For each sum of the steps so far: the least total, and the last row's step on the way to it.
    std::vector<std::uint64_t> least(choices_, kUnreached);
    least[here.drift / unit()] = 0;
    std::vector<std::uint8_t> steps(rows_.size() * choices_);
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const std::vector<std::uint64_t> totals = totals_of(here.presses, rows_[i], job);
      std::vector<std::uint64_t> next(choices_, kUnreached);
      for (unsigned step = 0; step < choices_; ++step) {
        for (unsigned sum = 0; sum < choices_; ++sum) {
          const unsigned to = (sum + step) % choices_;
          if (least[sum] == kUnreached || least[sum] + totals[step] >= next[to]) continue;
          next[to] = least[sum] + totals[step];
          steps[i * choices_ + to] = step;
        }
      }
      least = std::move(next);
    }
    unsigned sum = 0;
    for (std::size_t i = rows_.size(); i-- > 0;) {
      const unsigned step = steps[i * choices_ + sum];
      take(here, rows_[i], step);
      sum = (sum + choices_ - step) % choices_;
    }
    return std::move(here.presses);
  }

 private:
  [[nodiscard]] unsigned unit() const { return modulus_ / choices_; }

  /// The row's total after each number of steps.
  [[nodiscard]] std::vector<std::uint64_t> totals_of(const ValueGrid& presses, std::uint64_t row,
                                                     Job& job) const {
    job.poll();
    const std::uint64_t first = row * cols_;
    std::vector<std::uint64_t> by_value(modulus_);
    if (presses.binary() && costs_.all_one()) {
      std::vector<Word> row_bits(words_for(cols_));
      presses.bits().read_row(row, row_bits.data());
      by_value[1] = kernels::count_ones(row_bits.data(), row_bits.size());
      by_value[0] = cols_ - by_value[1];
    } else {
      for (std::uint64_t at = first; at < first + cols_; ++at)
        by_value[presses.get(at)] += costs_.of(at);
    }
    std::vector<std::uint64_t> totals(choices_);
    for (unsigned value = 0; value < modulus_; ++value) {
      for (unsigned step = 0; step < choices_ && by_value[value] != 0; ++step)
        totals[step] += by_value[value] * ((value + step * unit()) % modulus_);
    }
    return totals;
  }

  void take(Drifted& here, std::uint64_t row, unsigned steps) const {
    if (steps == 0) return;
    const unsigned added = steps * unit();
    here.drift = (here.drift + added) % modulus_;
    const std::uint64_t end = (row + 1) * cols_;
    if (modulus_ == 2) {
      for (std::uint64_t at = row * cols_; at < end; at += 64) {
        const unsigned count = std::min<std::uint64_t>(64, end - at);
        here.presses.bits().put(at, count, ~here.presses.bits().get(at, count));
      }
    } else {
      std::uint8_t* bytes = here.presses.draw_bytes();
      for (std::uint64_t at = row * cols_; at < end; ++at)
        bytes[at] = std::min(bytes[at] + added, bytes[at] + added - modulus_);
    }
  }

  std::uint64_t cols_;
  unsigned modulus_;
  unsigned choices_;  // the steps are the multiples of `unit()`
  PressCosts costs_;
  std::vector<std::uint64_t> rows_;
};

/// p presses leave all but p rows with no press, and in such a row they change at most p lights. So
/// this is the least p for which no more than p rows must have more lights changed.
std::uint64_t presses_for_rows(const ValueGrid& target, Job& job) {
  std::vector<std::uint64_t> changes(target.rows());
  for (std::uint64_t at = 0; at < target.cells(); at += target.cols()) {
    job.poll_at(at / target.cols());
    std::uint64_t& count = changes[at / target.cols()];
    for (std::uint64_t col = 0; col < target.cols(); col += target.binary() ? 64 : 1) {
      const unsigned width = std::min<std::uint64_t>(64, target.cols() - col);
      count += target.binary() ? std::popcount(target.bits().get(at + col, width))
                               : static_cast<int>(target.get(at + col) != 0);
    }
  }
  std::ranges::sort(changes, std::greater());
  std::uint64_t presses = 0;
  while (presses < changes.size() && changes[presses] > presses) ++presses;
  return presses;
}

}  // namespace

std::uint64_t shorten_by_lines(const Problem& problem, double quiet_bits, const PressCosts& costs,
                               ValueGrid& presses, Job& job) {
  const unsigned modulus = problem.modulus();
  const double lines = static_cast<double>(presses.rows()) + static_cast<double>(presses.cols());
  const double bytes = 5 * problem.press_bytes() + (24.0 + modulus) * lines;
  if (!job.has_room(bytes)) return 0;
  const auto memory = job.reserve(bytes, "the search");
  const MovableRows rows(problem.no_button, modulus, costs);
  const MovableRows cols(problem.no_button.transposed(), modulus, costs.transposed());
  const auto turn = [](Drifted& here) { here.presses = here.presses.transposed(); };

  Drifted here{presses};
  bool moved = !rows.empty() && !cols.empty();
  for (unsigned pass = 0; pass < kMostPasses && moved; ++pass) {
    rows.descend(here, job);
    turn(here);
    moved = cols.descend(here, job);
    turn(here);
  }
  const auto keep_shorter = [&](ValueGrid other) {
    if (costs.total(other) < costs.total(presses)) presses = std::move(other);
  };
  if (auto by_rows = rows.balanced(here, job)) keep_shorter(std::move(*by_rows));
  turn(here);
  if (const auto by_cols = cols.balanced(std::move(here), job)) keep_shorter(by_cols->transposed());

  // Where lines of one direction make every quiet pattern, the best of them all has been found.
  const double made = rows.quiet_bits() + cols.quiet_bits();
  if ((rows.empty() || cols.empty()) && made > quiet_bits - 0.5) return costs.total(presses);
  if (problem.same) return 0;
  return costs.least(problem.no_button) *
         std::max(presses_for_rows(problem.target, job),
                  presses_for_rows(problem.target.transposed(), job));
}

}  // namespace xorboard::lights
