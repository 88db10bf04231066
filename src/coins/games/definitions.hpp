// The games. Moves are told here with coins counted from 0, and n as the last.
#pragma once

#include <optional>
#include <vector>

#include "coins/rules.hpp"
#include "impartial/number_set.hpp"

namespace xorboard::coins {

// On a row. Numbers are at least 1, and sets are not empty.
RulesPtr up_to(std::uint64_t most);
RulesPtr exactly(std::uint64_t number);
RulesPtr run(NumberSet lengths);
RulesPtr subtract(NumberSet distances);
RulesPtr spaced(NumberSet numbers);
RulesPtr grunt();
RulesPtr sym();
/// Each move lists different coins, with the one that must be live last.
RulesPtr listed_moves(const std::vector<std::vector<std::uint64_t>>& moves);

/// How many coins make a move, in a game where any coins will do: `up_to` or `exactly`.
std::optional<Range> any_coins(const Rules& rules);

// On a grid.
RulesPtr connected();
RulesPtr square(std::uint64_t largest);
/// Each shape lists its cells as (row, column), and holds the corner of their bounding box.
RulesPtr shapes(const std::vector<std::vector<Coin>>& drawn);

bool is_connected(const Rules& rules);

// From other games. All but `product` and `either` take games on a row.
RulesPtr within(std::uint64_t width, RulesPtr game);
RulesPtr anchored(RulesPtr game);
/// The two have the same dimensions.
RulesPtr either(RulesPtr a, RulesPtr b);
RulesPtr acrostic(RulesPtr in_column, RulesPtr in_row);
RulesPtr product(RulesPtr a, RulesPtr b);

RulesPtr callers_game(std::size_t dimensions, Game::Moves moves);

}  // namespace xorboard::coins
