// Coin games and their moves, for a person.
#pragma once

#include <string>

#include "framework/call.hpp"

namespace xorboard::cli {

/// Names the game and what is live on standard error, unless the output is JSON.
void announce(const Call& call, const question::CoinGame& coins);

/// As `--at` reads it: "2,3; 1,1..3".
std::string describe(const coins::Move& move, const Options& options);

}  // namespace xorboard::cli
