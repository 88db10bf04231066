// Coins, moves and positions between Python and the library.
#pragma once

#include <optional>
#include <xorboard/coins.hpp>

#include "calls.hpp"

namespace xorboard::python {

/// Each entry is a tuple of coordinates or ranges; in a row, one of them alone.
[[nodiscard]] coins::CoinList listed_coins(nb::handle entries);
/// The same form back.
[[nodiscard]] nb::list entries_of(const coins::CoinList& list);

/// (move, move_runs), of which one at most is not None.
[[nodiscard]] nb::tuple move_of(const std::optional<coins::Move>& move, const Call& call);

}  // namespace xorboard::python
