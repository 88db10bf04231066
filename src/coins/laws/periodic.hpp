// Where moves have a bounded width and are alike all along the row, a coin's value depends only on
// the window of values before it. Once a window comes round again, the values repeat for ever.
#pragma once

#include <optional>
#include <span>

#include "coins/analysis.hpp"
#include "impartial/periods.hpp"

namespace xorboard::coins {

/// The least period that a game's first values prove.
std::optional<impartial::Period> proved_period(std::span<const Word> values, const Repeat& repeat);

/// Tabulates until the period is proved or `extent` is reached.
std::unique_ptr<Analysis> periodic_analysis(const Rules& rules, const Repeat& repeat,
                                            std::uint64_t extent, Job& job);

}  // namespace xorboard::coins
