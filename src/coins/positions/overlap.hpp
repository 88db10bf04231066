#pragma once

#include "coins/positions/region.hpp"

namespace xorboard::coins {

/// Whether two entries of `list` share a coin. Time: n log n for n entries on a row or a grid, and
/// in more dimensions as `for_each_block`.
bool entries_overlap(const CoinList& list, Job& job);

}  // namespace xorboard::coins
