// The games by name: one table for the parser, the `coins games` command and the manual.
#pragma once

#include <span>
#include <string_view>

#include "coins/games/definitions.hpp"

namespace xorboard::coins {

/// What stands between a name's brackets.
struct Arguments {
  std::uint64_t number = 0;
  NumberSet set;
  std::vector<RulesPtr> games;
  std::vector<std::vector<std::uint64_t>> moves;
  std::vector<std::vector<Coin>> shapes;
};

enum class Parameters : std::uint8_t {
  kNone,
  kNumber,
  kSet,
  kRowGame,
  kNumberAndRowGame,
  kTwoRowGames,
  kTwoLikeGames,
  kMovesFile,
  kShapesFile,
};

struct NamedGame {
  std::string_view usage;  ///< the name, with its parameters in brackets
  Parameters parameters;
  std::size_t dimensions;
  RulesPtr (*make)(const Arguments&);
  std::string_view moves;
  std::string_view law;
  std::string_view example = usage;

  [[nodiscard]] std::string_view name() const { return usage.substr(0, usage.find('(')); }
};

std::span<const NamedGame> named_games();

}  // namespace xorboard::coins
