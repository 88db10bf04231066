// Where moves have a bounded width and are alike all along the row, a coin's value depends only on
// the window of values before it. Once a window comes round again, the values repeat for ever.
#pragma once

#include <optional>
#include <span>

#include "coins/analysis.hpp"

namespace xorboard::coins {

/// For each shift p, how many of the last values equal the one p before them.
std::vector<std::size_t> trailing_matches(std::span<const Word> values);

/// The least period that a game's first values, with these `trailing_matches`, prove.
std::optional<std::size_t> proved_period(const std::vector<std::size_t>& matches,
                                         const Repeat& repeat);

/// Tabulates until the period is proved or `extent` is reached.
std::unique_ptr<Analysis> periodic_analysis(const Rules& rules, const Repeat& repeat,
                                            std::uint64_t extent, Job& job);

}  // namespace xorboard::coins
