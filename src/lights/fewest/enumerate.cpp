#include "lights/fewest/enumerate.hpp"

namespace xorboard::lights {
namespace {

/// For each cell of each solution; measured on 948×948 with three states, on Zen 5.
constexpr double kOdometerNanoseconds = 0.02;
constexpr double kCostedOdometerNanoseconds = 0.4;

}  // namespace

bool enumerate(std::span<const Generator> generators, Incumbent& best, const Deadline& deadline,
               Job& job) {
  if (generators.empty()) return true;
  if (size_in_bits(generators) > kMostEnumeratedBits) return false;
  if (best.presses().binary()) return enumerate_binary(generators, best, deadline, job);
  const double odometer =
      std::exp2(size_in_bits(generators)) * best.presses().cells() *
      (best.costs().all_one() ? kOdometerNanoseconds : kCostedOdometerNanoseconds);
  if (const auto done = enumerate_by_fourier(generators, best, odometer, deadline, job))
    return *done;
  return enumerate_by_odometer(generators, best, deadline, job);
}

}  // namespace xorboard::lights
