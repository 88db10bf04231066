// Periods of a row, perhaps with a constant step, and periods down and across a grid.
#include <fmt/format.h>

#include <climits>
#include <cmath>
#include <numeric>

#include "impartial/periods.hpp"
#include "laws/evidence.hpp"

namespace xorboard::laws {
namespace {

using impartial::Period;

/// The place within the first period that stands for this one, and how many periods lie between.
std::pair<std::uint64_t, Small> folded(Small place, Small first, Period period) {
  const auto index = static_cast<std::uint64_t>(place - first);
  if (index < period.start) return {index, 0};
  const std::uint64_t laps = (index - period.start) / period.length;
  return {index - laps * period.length, static_cast<Small>(laps)};
}

/// Twice is too few: sequences such as Fibonacci's word are full of squares.
bool is_believable(Period period, std::span<const Word> words, std::uint64_t size, Job& job) {
  constexpr std::uint64_t kLongRun = 8;  // times the values before it, for one that is constant
  if (size - period.start < 3 * period.length) return false;
  if (period.length == 1 && size >= kLongRun * period.start) return true;
  const std::vector<float> bits = surprises(words, job);
  const auto repeats = std::span(bits).subspan(period.start + period.length);
  // Chance has many long or late periods to choose from, so those need more evidence.
  const double choices = static_cast<double>(period.start + 1) * static_cast<double>(period.length);
  return std::accumulate(repeats.begin(), repeats.end(), 0.0) >= 5 + 3 * std::log2(choices);
}

std::optional<Candidate> period_of_row(const Evidence& evidence, bool stepping) {
  constexpr std::uint64_t kLeastSearched = 1 << 14;
  const Values& values = evidence.values;
  std::vector<Word> words;
  const std::uint64_t size = std::min(values.cols, std::max(values.asked, kLeastSearched));
  const auto memory = evidence.job.reserve(32 * static_cast<double>(size), "looking for a law");
  words.reserve(size);
  for (std::uint64_t i = 0; i < size; evidence.job.poll_at(i++))
    words.push_back(fingerprint(values.at(i)));
  if (stepping) {
    std::adjacent_difference(words.begin(), words.end(), words.begin());
    words.erase(words.begin());
  }
  const std::optional<Period> found = impartial::likely_period(words);
  if (!found || !is_believable(*found, words, values.cols, evidence.job)) return {};
  const Period period = *found;
  const Integer start = values.at(period.start);
  const Integer step =
      apply(Op::kSubtract, values.at(period.start + period.length), start).value_or(0);
  Law law = periodic_law(period.start, period.length, values, false);
  if (step != 0) {
    law.kind = "arithmetic-periodic";
    law.text += fmt::format(", {} by {} each period", step.small() < 0 ? "falling" : "rising",
                            xorboard::to_string(step.size()));
  }
  const auto offset = apply_small(Op::kMultiply, step.small(), values.first);
  if (step != 0 && period.start + period.length == 1 && offset && !start.is_wide() &&
      !step.is_wide())
    law.text = "g(n) = " + to_string(plus(plus(0, step.small(), Formula::variable(1)),
                                          start.small() - *offset));
  auto guess = evidence.checked(law.kind, law.text, [&values, period, step](Place place) {
    const auto [index, laps] = folded(place[1], values.first, period);
    if (step == 0) return std::optional(values.at(index));
    return apply(Op::kAdd, values.at(index), apply(Op::kMultiply, step, laps).value_or(0));
  });
  if (!guess) return {};
  // A digit sum in base b seems to have a period for b times that period's length.
  constexpr std::uint64_t kManyPeriods = 17;
  const std::uint64_t told = period.start + period.length;
  const bool often = std::min(told + 2, kManyPeriods) * told <= size;
  return Candidate{std::move(*guess),
                   often ? 0 : static_cast<int>(std::min<std::uint64_t>(2 + told / 2, 1000))};
}

/// They are found on a fingerprint of each line.
std::optional<Candidate> periods_of_grid(const Evidence& evidence) {
  const Values& values = evidence.values;
  const auto memory = evidence.job.reserve(16 * static_cast<double>(values.rows + values.cols),
                                           "looking for a law");
  std::array lines = {std::vector<Word>(values.rows), std::vector<Word>(values.cols)};
  for (std::uint64_t i = 0; i < values.size(); evidence.job.poll_at(i++)) {
    const Word value = fingerprint(values.at(i));
    for (Word* line : {&lines[0][i / values.cols], &lines[1][i % values.cols]})
      *line = (std::rotl(*line, 23) ^ value) * 0x9E3779B97F4A7C15;
  }
  const std::optional<Period> down = impartial::likely_period(lines[0]);
  const std::optional<Period> across = impartial::likely_period(lines[1]);
  if (!down || !across) return {};
  auto guess = evidence.checked(
      "periodic",
      fmt::format(
          "rows repeat with period {} from row {}, and columns with period {} from column {}",
          down->length, down->start + values.first, across->length, across->start + values.first),
      [&values, rows = *down, cols = *across](Place place) {
        return values.at(folded(place[0], values.first, rows).first * values.cols +
                         folded(place[1], values.first, cols).first);
      });
  if (!guess) return {};
  return Candidate{std::move(*guess), INT_MAX};
}

}  // namespace

Law periodic_law(std::uint64_t start, std::uint64_t length, const Values& values, bool proved) {
  constexpr std::uint64_t kMostShown = 64;
  std::string text =
      fmt::format("period {} from {} {}:", length, values.unit, start + values.first);
  for (std::uint64_t i = 0; i < std::min(length, kMostShown); ++i)
    text += " " + to_string(values.at(start + i));
  return {"periodic", length > kMostShown ? text + " ..." : text, proved, values.asked};
}

std::optional<Candidate> find_period(const Evidence& evidence) {
  if (evidence.values.rows > 0) return periods_of_grid(evidence);
  std::optional<Candidate> found = period_of_row(evidence, false);
  return found ? found : period_of_row(evidence, true);
}

}  // namespace xorboard::laws
