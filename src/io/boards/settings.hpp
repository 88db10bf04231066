#pragma once

#include <map>
#include <string>

#include "xorboard/read.hpp"

namespace xorboard {

/// Which numbers a cell may hold. Those past the usual ones are taken modulo the states.
enum class Integers { kBelowStates, kNegativeToo, kAll };

/// The numbers of a table that no cell can hold, by their places in reading order.
using WideNumbers = std::map<std::uint64_t, std::int64_t>;

struct LevelHooks;

/// What the caller chose, and what the rest of a question means for the reading of one board.
struct ReadSettings : ReadOptions {
  /// Whether the message for a larger value points to `states`.
  bool states_adjustable = true;
  /// Whether it makes no difference which of two marks is lit, so that none need be named.
  bool either_mark = false;
  Integers integers = Integers::kBelowStates;
  /// If not null, no number is reduced. One that no cell can hold goes here, and its cell is 1.
  WideNumbers* wide = nullptr;
  /// The parameter that is being read. An object with that key gives it in place of its board.
  std::string role;
  /// Whether a size such as "3x4x5" is allowed.
  bool allow_solid = layers.has_value();
  /// Whether the cells lie on a grid, so that a level's flat list needs a shape.
  bool on_grid = false;
  /// What the answer will take for each entry of a matrix, its zeros too.
  double bytes_for_an_entry = 0;
  /// Applies a level's own keys.
  const LevelHooks* hooks = nullptr;
};

}  // namespace xorboard
