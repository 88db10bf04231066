// The heap games.
#pragma once

#include "heaps/analysis.hpp"
#include "impartial/number_set.hpp"
#include "impartial/splits.hpp"

namespace xorboard::heaps {

/// Take any of `amounts` from a heap.
Rules subtraction(impartial::NumberSet amounts);
inline Rules nim() { return subtraction(impartial::NumberSet({{1, impartial::NumberSet::kOpen}})); }
/// An octal game, or Grundy's.
Rules splitting(impartial::SplitRule rule);
Rules lasker();
Rules divisors();
Rules callers_game(Game::Moves moves);

/// Those that `parse_game` knows.
std::vector<std::string> game_names();

}  // namespace xorboard::heaps
