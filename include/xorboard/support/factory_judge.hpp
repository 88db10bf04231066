// Advent of Code 2025, day 10: the machines of a factory.
#pragma once

#include <cstdint>

#include "xorboard/count.hpp"
#include "xorboard/options.hpp"
#include "xorboard/source.hpp"

namespace xorboard {

/// The fewest presses, summed over the machines.
struct FactoryPresses {
  std::uint64_t lights = 0;  ///< that make the pattern in square brackets from all off
  Exponent counters = 0;     ///< that bring the counters from 0 to the values in braces
};

/// Reads lines such as "[#.#] (0,1) (1,2) (2) {4,7,5}". Throws InputError, with the line, for one
/// that is malformed or has no solution, and LimitError past 64 lights or buttons.
[[nodiscard]] FactoryPresses judge_aoc_2025_10(const Source& source, const Options& options = {});

}  // namespace xorboard
