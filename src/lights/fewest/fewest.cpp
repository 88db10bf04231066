#include "lights/fewest/fewest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "lights/fewest/components.hpp"
#include "lights/fewest/lines.hpp"
#include "lights/listed.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::lights {
namespace {

constexpr double kAlwaysBits = 20;
constexpr double kAlwaysCells = 1e6;
/// Generators from which the wiring is split first, so that none is drawn on the whole board.
constexpr std::uint64_t kSplitWiringFrom = 256;

double cells_of(const ValueGrid& grid) { return static_cast<double>(grid.rows()) * grid.cols(); }

std::uint64_t sum_of_weights(const GridWiring& grid) {
  std::uint64_t sum = 0;
  for (const Tap& tap : grid.taps) sum += tap.weight;
  return sum;
}

/// The most that one press adds to all the lights together.
std::uint64_t most_per_press(const Problem& problem) {
  return match(
      problem.wiring, [](const GridWiring& grid) { return sum_of_weights(grid); },
      [](const AlternatingWiring& cells) { return sum_of_weights(cells.grid) / 2; },
      [&](const CrossWiring&) { return problem.target.rows() + problem.target.cols() - 1; },
      [](const SolidWiring& solid) -> std::uint64_t { return solid.taps.size(); },
      [](const SparseWiring& sparse) {
        std::uint64_t most = 0;
        std::vector<std::uint64_t> by_button(sparse->cols());
        for (std::size_t light = 0; light < sparse->rows(); ++light) {
          for (const Link link : sparse->row(light)) {
            most = std::max(most, by_button[link.index] += link.weight);
          }
        }
        return most;
      });
}

/// Each light must be advanced by its target at least.
std::uint64_t bound_by_lights(const Problem& problem) {
  const std::uint64_t per_press = std::max<std::uint64_t>(1, most_per_press(problem));
  if (!problem.same) return ceil_div(problem.target.total(), per_press);
  const unsigned modulus = problem.modulus();
  std::vector<std::uint64_t> lights_by_target(modulus);
  for (std::uint64_t light = 0; light < problem.target.cells(); ++light) {
    if (!problem.no_light.get(light)) ++lights_by_target[problem.target.get(light)];
  }
  std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
  for (unsigned common = 0; common < modulus; ++common) {
    std::uint64_t steps = 0;
    for (unsigned target = 0; target < modulus; ++target) {
      steps += lights_by_target[target] * ((target + common) % modulus);
    }
    least = std::min(least, steps);
  }
  return ceil_div(least, per_press);
}

Shortened shorten_whole(const Problem& problem, const Solutions& solutions, const PressCosts& costs,
                        ValueGrid& presses, const Deadline& deadline, std::uint64_t enough,
                        Job& job) {
  Job::Reservation memory(job);
  return Shortener(problem, solutions, deadline, job, memory, costs)
      .shorten(presses, deadline, job, enough);
}

/// Adds to `result` as it goes, so that a cancellation loses nothing.
void shorten_components(const std::vector<Component>& all, const PressCosts& costs,
                        ValueGrid& presses, const Deadline& deadline, Job& job, Shortened& result) {
  std::vector<const Component*> by_size(all.size());
  std::ranges::transform(all, by_size.begin(), [](const Component& each) { return &each; });
  std::ranges::stable_sort(by_size, {}, [](const Component* each) { return each->buttons.size(); });
  for (std::size_t i = 0; i < all.size() && !result.interrupted && !deadline.passed(); ++i) {
    const Component& component = *by_size[i];
    ValueGrid own = presses.gathered(component.buttons, job);
    if (own.is_zero()) continue;
    const Solutions solutions(component.problem, Need::kPatterns, job, "");
    const bool small = always_shortened(component.problem, solutions);
    const Deadline share = deadline.share(small ? 1 : 1.0 / (all.size() - i));
    const Shortened part = shorten_whole(
        component.problem, solutions, costs.gathered(component.buttons, job), own, share, 0, job);
    for (std::size_t j = 0; j < own.cells(); ++j) presses.set(component.buttons[j], own.get(j));
    result = {result.lower_bound + part.lower_bound, part.interrupted};
  }
}

Shortened search(const Problem& problem, const Solutions& solutions, const PressCosts& costs,
                 ValueGrid& presses, std::uint64_t enough, Job& job) {
  const Deadline deadline = search_deadline(job.options());
  job.expect_by(deadline);
  Shortened result;
  try {
    const Job::Alarm alarm(job, deadline);
    // Under `cross` the lists are long, and a board seldom falls apart.
    if (solutions.generators() >= kSplitWiringFrom && !problem.same && !is_cross(problem.wiring) &&
        cells_of(presses) <= SparseRows::kMaxIndex && job.has_room(8 * listed_bytes(problem))) {
      Job::Reservation memory(job);
      if (const auto all = components(problem, job, memory); all.size() > 1) {
        shorten_components(all, costs, presses, deadline, job, result);
        return result;
      }
    }
    result = shorten_whole(problem, solutions, costs, presses, deadline, enough, job);
  } catch (const Cancelled&) {
    result.interrupted = true;
  } catch (const OutOfTime&) {
    return result;
  }
  return result;
}

}  // namespace

bool always_shortened(const Problem& problem, const Solutions& solutions) {
  return always_shortened(solutions.quiet_bits(), cells_of(problem.target));
}

bool always_shortened(double bits, double cells) {
  // The margin absorbs the rounding of the logarithms: no other count lies that near 2^20.
  return bits <= kAlwaysBits + 1e-9 && cells <= kAlwaysCells;
}

Shortened shorten(const Problem& problem, const Solutions& solutions, const PressCosts& costs,
                  ValueGrid& presses, Job& job) {
  if (solutions.quiet_bits() == 0) return {costs.total(presses)};
  if (always_shortened(problem, solutions)) {
    const Shortened result = shorten_whole(problem, solutions, costs, presses, Deadline(), 0, job);
    if (result.interrupted && !job.options().fewest) throw Cancelled();
    return result;
  }
  const std::uint64_t by_lights = bound_by_lights(problem);
  if (by_lights == 0) presses = ValueGrid(presses.rows(), presses.cols(), presses.modulus());
  std::uint64_t bound = by_lights * costs.least(problem.no_button);
  bool proved = by_lights == 0;
  if (is_cross(problem.wiring)) {
    bound = std::max(bound, shorten_by_lines(problem, solutions.quiet_bits(), costs, presses, job));
    // Few solutions are still gone through, for the first of the shortest.
    proved =
        proved || (costs.total(presses) == bound && solutions.quiet_bits() > kAlwaysEnumeratedBits);
  }
  Shortened result;
  if (job.options().fewest && !proved)
    result = search(problem, solutions, costs, presses, bound, job);
  result.lower_bound = std::max(result.lower_bound, bound);
  return result;
}

Deadline search_deadline(const Options& options) {
  if (!(options.time_limit >= 0)) {
    throw InputError(mention("time_limit") +
                     fmt::format(" is {}, but must be 0 seconds or more", options.time_limit));
  }
  return Deadline(options.time_limit);
}

}  // namespace xorboard::lights
