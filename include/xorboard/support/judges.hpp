// The inputs of programming contests, read as their judges give them.
#pragma once

#include <functional>
#include <vector>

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

namespace coins {

/// Reads the input of ZJOI 2009's colouring game, and says for each case whether the first player
/// wins `connected`.
[[nodiscard]] std::vector<bool> judge_zjoi2009(const Source& source, const Options& options = {});

}  // namespace coins
}  // namespace xorboard
