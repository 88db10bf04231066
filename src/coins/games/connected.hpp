#pragma once

#include "base/bit_grid.hpp"
#include "base/job.hpp"
#include "xorboard/natural.hpp"

namespace xorboard::coins {

/// The Grundy value in `connected` of a drawn grid. Time: a step for each 64 coins, or for each
/// row.
Natural connected_value(const BitGrid& live, Job& job);

}  // namespace xorboard::coins
