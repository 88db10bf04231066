#include "lights/generate/bounds.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/random.hpp"

namespace xorboard::lights {
namespace {

/// A random quiet pattern shows at least half of what the others have missed, so this many miss
/// nothing. Any fewer still give a true bound.
constexpr std::uint64_t kMostSamples = 64;
/// Cells of all the samples together: a fraction of a second.
constexpr double kMostSampledCells = 1e8;

/// For each button, the least step by which some of the quiet patterns can change its presses: a
/// divisor of the modulus, and the modulus itself where they change nothing.
std::vector<std::uint16_t> quiet_steps(const Problem& problem, const Solutions& quiet, Job& job) {
  const std::uint64_t cells = problem.no_button.rows() * problem.no_button.cols();
  const std::uint64_t samples =
      std::clamp<std::uint64_t>(kMostSampledCells / cells, 1, kMostSamples);
  std::vector<std::uint16_t> steps(cells, problem.modulus());
  Random random(0);
  for (const Solutions::Share& share : quiet.shares()) {
    const std::uint64_t generators = share.space->generators();
    std::vector<Mix> mixes(std::min(samples, generators));
    if (mixes.empty()) continue;
    const auto memory = job.reserve(mixes.size() * (2 * problem.press_bytes() + generators),
                                    "the bound on the presses");
    for (std::size_t i = 0; i < mixes.size(); ++i) {
      for (std::uint64_t j = 0; j < generators; ++j) {
        mixes[i].shares.push_back(generators <= samples ? std::uint64_t{i == j}
                                                        : random.below(share.modulus.value));
      }
    }
    for (ValueGrid& part : share.space->patterns(mixes)) {
      job.poll();
      const ValueGrid pattern = lifted(std::move(part), problem.modulus());
      pattern.for_each_nonzero([&](std::uint64_t button) {
        steps[button] = std::gcd<unsigned>(steps[button], pattern.get(button));
      });
    }
  }
  return steps;
}

}  // namespace

std::uint64_t most_presses_needed(const Problem& problem, const Solutions& quiet, Job& job) {
  const unsigned states = problem.modulus();
  const std::uint64_t cells = problem.no_button.rows() * problem.no_button.cols();
  const std::uint64_t buttons = cells - count_marks(problem.no_button);
  if (quiet.quiet_bits() == 0) return buttons * (states - 1);

  // The shortest solution is no longer than the mean. Among a board's solutions, a button with the
  // step g is pressed r, r + g, r + 2g ... times equally often, with r < g. So its mean is at most
  // g - 1 + (states - g) / 2.
  const auto memory = job.reserve(2.0 * cells, "the bound on the presses");
  const std::vector<std::uint16_t> steps = quiet_steps(problem, quiet, job);
  std::uint64_t twice_the_mean = 0;
  for (std::uint64_t button = 0; button < cells; ++button) {
    if (!problem.no_button.get(button)) twice_the_mean += states + steps[button] - 2;
  }
  if (!is_prime(states)) return twice_the_mean / 2;
  // Some solution leaves a button unpressed for each pattern of a basis.
  const std::uint64_t nullity = std::llround(quiet.quiet_bits() / std::log2(states));
  return std::min(twice_the_mean / 2, (buttons - nullity) * (states - 1));
}

double patterns_with_total(std::uint64_t buttons, unsigned states, std::uint64_t total) {
  constexpr std::uint64_t kLongestCounted = 256;
  constexpr double kVeryMany = 1e12;
  // The presses that a pattern leaves out are a pattern too.
  total = std::min(total, buttons * (states - 1) - total);
  if (total == 0) return 1;
  if (total > kLongestCounted) return HUGE_VAL;
  std::vector<double> ways(total + 1);
  ways[0] = 1;
  for (std::uint64_t button = 0; button < buttons; ++button) {
    for (std::uint64_t sum = total; sum > 0; --sum) {
      for (unsigned own = 1; own < states && own <= sum; ++own) ways[sum] += ways[sum - own];
    }
    if (ways[total] > kVeryMany) return HUGE_VAL;
  }
  return ways[total];
}

}  // namespace xorboard::lights
