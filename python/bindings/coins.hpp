// Coins, moves and positions between Python and the library.
#pragma once

#include <optional>
#include <xorboard/coins.hpp>

#include "calls.hpp"

namespace xorboard::python {

inline bool is_range(nb::handle value) { return PyRange_Check(value.ptr()); }

/// Calls `take` with each coordinate. In a row, a coordinate stands for its coin.
template <class Take>
void each_coordinate(nb::handle coin, const Take& take) {
  if (PySequence_Check(coin.ptr()) == 0 || is_range(coin)) return take(coin);
  for (const nb::handle coordinate : coin) take(coordinate);
}

[[nodiscard]] nb::object tuple_of(const coins::Coin& coin);

/// Each entry is a tuple of coordinates or ranges; in a row, one of them alone.
[[nodiscard]] coins::CoinList listed_coins(nb::handle entries);
/// The same form back.
[[nodiscard]] nb::list entries_of(const coins::CoinList& list);

/// (move, move_runs), of which one at most is not None.
[[nodiscard]] nb::tuple move_of(const std::optional<coins::Move>& move, const Call& call);

}  // namespace xorboard::python
