#include "lights/frame/frame.hpp"

#include <algorithm>
#include <cmath>

#include "algebra/modulus.hpp"
#include "lights/frame/axis.hpp"
#include "lights/frame/frame_space.hpp"

namespace xorboard::lights {
namespace {

/// About what it takes to find the separating function of a small stencil.
constexpr double kSearchNanoseconds = 1e5;

std::shared_ptr<const Curve> curve_if_any(const Problem& problem) {
  const GridWiring* grid = grid_if_any(problem.wiring);
  const unsigned prime = problem.modulus();
  if (grid == nullptr || grid->wrap_rows || grid->wrap_cols || !problem.plain()) return nullptr;
  if (prime > kernels::kLargestPackedPrime || !is_prime(prime)) return nullptr;
  return curve_of(*grid, prime);
}

struct Estimate {
  double nanoseconds = 0;
  double bytes = 0;
  /// The part of those that products reserve for themselves. They take more if there is room.
  double spectra_bytes = 0;
};

/// The weights are fitted to `knight`, `hex` and `plus`, at sides from 100 to 10^6, and scaled to
/// agree with the chase's estimate on the same machine.
Estimate estimate(const Problem& problem, const Curve& curve, Need need) {
  const std::uint64_t rows = problem.target.rows();
  const std::uint64_t cols = problem.target.cols();
  const double prime = problem.modulus();
  const bool binary = problem.target.binary();
  const bool presses = need == Need::kPatterns;
  const auto width = static_cast<double>(curve.coordinates);
  const double order = static_cast<double>(Axis::digits_for(curve, kAcross, cols)) +
                       static_cast<double>(Axis::digits_for(curve, kDown, rows));
  const double sectors =
      (curve.directions[kAcross].mirror ? 2 : 1) * (curve.directions[kDown].mirror ? 2 : 1);

  const double steps = 15 + width * (20 + 3 * width);
  const double halvings = std::log2(1 + order / 60);
  const double products = binary ? 0.012 * (width + 12) * halvings * halvings
                                 : 0.007 * (width + 2) * order * (presses ? 3.5 : 1);
  const double sector = 1000 * prime * (width + 2) + order * (steps + width * width * products);
  // Modulo 2, about half of all counts end after one sector.
  const double solved = binary && !presses ? (1 + sectors) / 2 : sectors;
  const double divisions = (presses ? 1 : 0) + (problem.target.drawn() ? 1 : 0);
  const double division = static_cast<double>(rows) * (200 + cols * (binary ? 0.1 : 1.5));

  const double coefficient_bytes = binary ? 0.125 : 1;
  const double lines = 2.0 * (curve.stencil.degrees[kAcross] + curve.stencil.degrees[kDown]);
  const double held = coefficient_bytes * (width * width * order * (binary || presses ? 40 : 20) +
                                           3 * prime * lines * std::max(rows, cols));
  const double spectra = binary ? 3 * width * width * order : 0;
  return {solved * sector + divisions * division, held + spectra, spectra};
}

std::optional<Estimate> estimate(const Problem& problem, Need need) {
  const std::shared_ptr<const Curve> curve = curve_if_any(problem);
  return curve ? std::optional(estimate(problem, *curve, need)) : std::nullopt;
}

std::unique_ptr<Space> start_frame(const Problem& problem, Need need, Job& job) {
  std::shared_ptr<const Curve> curve = curve_if_any(problem);
  const Estimate needs = estimate(problem, *curve, need);
  static_cast<void>(job.reserve(needs.bytes, "the frame"));  // to refuse at once
  return solve_frame(problem, std::move(curve), need,
                     job.reserve(needs.bytes - needs.spectra_bytes, "the frame"));
}

}  // namespace

const Method kFrameMethod = {
    "frame",
    [](const Problem& problem, Need need) {
      const std::optional<Estimate> found = estimate(problem, need);
      return found ? std::optional(found->nanoseconds) : std::nullopt;
    },
    [](const Problem& problem, Job& job) {
      return start_frame(problem, Need::kCount, job)->tally();
    },
    [](const Problem& problem, Job& job) { return start_frame(problem, Need::kPatterns, job); },
    [](const Problem& problem, Need need) {
      return estimate(problem, need).value_or(Estimate{}).bytes;
    },
    kSearchNanoseconds};

}  // namespace xorboard::lights
