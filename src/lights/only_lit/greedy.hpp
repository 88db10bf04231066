#pragma once

#include "lights/only_lit/detours.hpp"

namespace xorboard::lights {

/// Plays on until the board is solved, with few detours, in a way that `seed` chooses. Past the
/// deadline it no longer looks ahead, and takes time in proportion to the presses. Returns false if
/// it gets stuck. That cannot happen where the goal is all 0, nothing is locked, and each press
/// adds 1 to its own light and to those of the buttons that do so for it.
bool play_greedily(Play& play, Orderer& orderer, Detours& detours, std::uint64_t seed,
                   const Deadline& deadline);

enum class Peeled { kSolved, kStuck, kTooLong };

/// For buttons that leave their own light alone, whose detours may have to be very many. It retires
/// them one by one, from the far end of a spanning tree. One with presses due is first lit, by a
/// chain of presses from the nearest lit one that is left. Along a row with two states, that moves
/// each light no further than it must, and so finds a sequence if the plain solution has one.
Peeled play_by_peeling(Play& play, std::uint64_t most_presses);

}  // namespace xorboard::lights
