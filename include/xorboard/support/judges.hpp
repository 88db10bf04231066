// The inputs of programming contests, read as their judges give them.
#pragma once

#include <functional>
#include <vector>

#include "xorboard/count.hpp"
#include "xorboard/message.hpp"
#include "xorboard/options.hpp"
#include "xorboard/sink.hpp"
#include "xorboard/source.hpp"

namespace xorboard {

/// Reads lines "N M" of TopCoder's KnightsOut, and writes a line for each as it comes: the number
/// of solutions of the all-lit N×M board under the knight rule, modulo 123456789.
void judge_knights_out(const Source& source, const Sink& sink,
                       const std::function<void(const Note&)>& on_note,
                       const Options& options = {});

/// For Advent of Code 2025, day 10: the fewest presses, summed over the machines.
struct FactoryPresses {
  std::uint64_t lights = 0;  ///< that make the pattern in square brackets from all off
  Exponent counters = 0;     ///< that bring the counters from 0 to the values in braces
};

/// Reads lines such as "[#.#] (0,1) (1,2) (2) {4,7,5}". Throws InputError, with the line, for one
/// that is malformed or has no solution, and LimitError past 64 lights or buttons.
[[nodiscard]] FactoryPresses judge_aoc_2025_10(const Source& source, const Options& options = {});

namespace coins {

/// Reads the input of ZJOI 2009's colouring game, and says for each case whether the first player
/// wins `connected`.
[[nodiscard]] std::vector<bool> judge_zjoi2009(const Source& source, const Options& options = {});

}  // namespace coins
}  // namespace xorboard
