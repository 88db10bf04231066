// It goes by the methods' estimates, and never by the clock, so that every machine agrees.
#include "lights/survey/reach.hpp"

#include <cmath>

#include "lights/survey/batch.hpp"

namespace xorboard::lights {
namespace {

/// The last side before the first with so many solutions that the fewest presses need a search.
std::uint64_t last_without_search(Survey survey, std::uint64_t last, Job& job) {
  constexpr double kMostBits = 12;
  survey.fewest = false;
  bool easy = true;
  for (const SurveyRow& row : xorboard::survey(survey, job.options())) {
    double bits = 0;
    for (const auto& [prime, exponent] : row.count.factors)
      bits += std::log2(prime) * static_cast<double>(exponent);
    easy = easy && (!row.count.solvable || bits <= kMostBits);
    last += easy ? 1 : 0;
  }
  return last;
}

}  // namespace

std::uint64_t survey_reach(Survey survey, bool across, Job& job) {
  constexpr double kSecond = 1e9;
  constexpr std::uint64_t kMostSizes = 100'000;
  constexpr std::uint64_t kLargestSolid = 32;
  // These are answered one at a time, cell by cell.
  constexpr std::uint64_t kMostCells = 90'000;
  constexpr std::uint64_t kMostAlone = 300;

  auto& rows = survey.sizes.rows;
  auto& cols = survey.sizes.cols;
  Sides& sides = across && cols ? *cols : rows;
  const std::uint64_t last = sides.last;
  const auto size_at = [&](std::uint64_t side) {
    return SizeCounter::Size{across ? rows.first : side, cols && !across ? cols->first : side};
  };
  const auto* stencil = std::get_if<Stencil>(&survey.rule);
  const bool solid = survey.solid || survey.wrap == Wrap::kCube;
  const bool flat = !solid && (stencil == nullptr || !stencil->alternates);
  std::optional<SizeCounter> counter;
  Job::Reservation memory(job);
  if (flat) {
    const Puzzle model{
        .board = Board(1, 1, 1), .rule = survey.rule, .states = survey.states, .wrap = survey.wrap};
    counter.emplace(make_problem(model, memory), job);
  }
  const auto within_reach = [&](std::uint64_t more) {
    if (solid) return last + more <= kLargestSolid;
    const SizeCounter::Size size = size_at(last + more);
    if (!flat || survey.fewest) return more <= kMostAlone && size.rows <= kMostCells / size.cols;
    return static_cast<double>(more) * counter->cost_of(size) <= kSecond;
  };
  std::uint64_t more = std::min(kMostSizes, kMaxSide - last);
  while (more > 0 && !within_reach(more)) more -= 1 + more / 8;
  if (more == 0 || !survey.fewest) return last + more;
  sides = {last + 1, last + more};
  return last_without_search(survey, last, job);
}

}  // namespace xorboard::lights
