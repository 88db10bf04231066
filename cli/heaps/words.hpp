// Heap games and their moves, for a person.
#pragma once

#include "framework/call.hpp"

namespace xorboard::cli {

/// Names the game on standard error, unless the output is JSON.
void announce(const Call& call, const question::HeapGame& heaps);

/// "heap 2 from 5 to 1 + 3".
std::string describe(const heaps::Move& move, const heaps::Heaps& position);

}  // namespace xorboard::cli
