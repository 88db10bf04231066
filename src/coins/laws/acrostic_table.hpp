#pragma once

#include <array>
#include <optional>

#include "coins/analysis.hpp"

namespace xorboard::coins {

struct LineGame {
  const Rules* rules = nullptr;
  std::optional<Range> any_coins;  ///< how many make a move, if any coins will do
};

/// The table of a game that is `along[0]` down each column and `along[1]` along each row. Neither
/// may overshoot, or call back.
std::unique_ptr<Analysis> acrostic_table(const Rules& rules, const std::array<LineGame, 2>& along,
                                         const Coin& extent, Job& job);

}  // namespace xorboard::coins
