// Give each button the bits that it has in the generators, as a mask, and plus or minus its cost as
// one solution leaves or presses it. The Walsh–Hadamard transform of that, at y, is the cost of all
// the buttons less twice the total of the solution that adds the generators in y.
#pragma once

#include <vector>

#include "kernels/walsh.hpp"
#include "lights/fewest/coset.hpp"

namespace xorboard::lights {

using kernels::WalshColumn;
using kernels::WalshPeak;

/// Solutions in a task: under a millisecond.
inline constexpr std::uint64_t kTaskSolutions = 1 << 23;
/// For each solution, on one core; measured on 61×61 with AVX-512, on Ice Lake.
inline constexpr double kWalshNanoseconds = 0.12;

/// The first generator has the highest bit, so that y counts the solutions in reading order.
std::vector<WalshColumn> columns_of(std::span<const Generator> generators, const ValueGrid& start,
                                    const PressCosts& costs, Job& job);

/// For fewer solutions than a plan's piece.
std::vector<std::int32_t> whole_transform(const std::vector<WalshColumn>& columns, unsigned bits);

/// A plan whose pieces have at most 2^bits solutions. It refers to the columns, which lose those
/// with no mask.
kernels::WalshPlan plan_for(std::vector<WalshColumn>& columns, unsigned bits, Job& job);

}  // namespace xorboard::lights
