#pragma once

#include "lights/only_lit/detours.hpp"

namespace xorboard::lights {

/// Plays on until the board is solved, with few detours, in a way that `seed` chooses. Past the
/// deadline it no longer looks ahead, and takes time in proportion to the presses. Returns false if
/// it gets stuck. That cannot happen where the goal is all 0, nothing is locked, and each press
/// adds 1 to its own light and to those of the buttons that do so for it.
bool play_greedily(Play& play, Orderer& orderer, Detours& detours, std::uint64_t seed,
                   const Deadline& deadline);

}  // namespace xorboard::lights
