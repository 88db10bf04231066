// Coin games and their moves, for a person.
#pragma once

#include "framework/call.hpp"

namespace xorboard::cli {

/// Names the game and what is live on standard error, unless the output is JSON.
void announce(const Call& call, const question::CoinGame& coins);

/// Writes it as `--at` reads it, "2,3; 1,1..3", a piece at a time: the text can be very long.
void write_move(const coins::Move& move, const Options& options, const Sink& sink);

}  // namespace xorboard::cli
