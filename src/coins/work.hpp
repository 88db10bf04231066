// What listing the moves of a coin game costs, and the refusal of too much.
#pragma once

#include <functional>
#include <string>

#include "coins/rules.hpp"
#include "impartial/work.hpp"

namespace xorboard::coins {

using impartial::kMostWork;

using Cost = std::function<double(Block)>;

/// A bound on the moves that end in `block`, with at least one for each coin.
double listing_cost(const Rules& rules, Block block, Job& job);

/// Throws the LimitError for `what`, which needs `work`. It names the largest row, square or cube
/// whose `cost` is in reach.
[[noreturn]] void refuse(const std::string& what, double work, std::size_t dimensions,
                         const Cost& cost);

/// Refuses to value a box with these sides if its `cost` is out of reach. Gives that cost.
double require_values_in_reach(const Coin& extent, const Cost& cost);

/// The number of ways to choose at most `k` of `n`; infinite past what a double holds.
double choices_up_to(std::uint64_t n, std::uint64_t k);

}  // namespace xorboard::coins
