#include "lights/frame/frame.hpp"

#include <algorithm>
#include <cmath>

#include "algebra/modulus.hpp"
#include "lights/frame/axis.hpp"
#include "lights/frame/frame_space.hpp"

namespace xorboard::lights {
namespace {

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
};

Estimate estimate(const Problem& problem, const Curve& curve, Need need) {
  return {1e5, 0};
}

std::optional<Estimate> estimate(const Problem& problem, Need need) {
  const std::shared_ptr<const Curve> curve = curve_if_any(problem);
  return curve ? std::optional(estimate(problem, *curve, need)) : std::nullopt;
}

std::unique_ptr<Space> start_frame(const Problem& problem, Need need, Job& job) {
  std::shared_ptr<const Curve> curve = curve_if_any(problem);
  auto memory = job.reserve(estimate(problem, *curve, need).bytes, "the frame");
  return solve_frame(problem, std::move(curve), need, std::move(memory));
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
    [](const Problem& problem) { return problem.modulus() == 2 ? 1e5 : 1e6; }};

}  // namespace xorboard::lights
