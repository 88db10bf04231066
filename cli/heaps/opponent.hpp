#pragma once

#include <memory>
#include <xorboard/support/question.hpp>

#include "play/match.hpp"

namespace xorboard::cli {

/// "heap 2 from 7 to 2 + 3".
std::string describe(const heaps::Move& move, const heaps::Heaps& position);

/// Refuses a position that is out of reach before anything is drawn.
std::unique_ptr<Opponent> opponent_at(const question::HeapGame& start, const Options& options,
                                      Output& out);

}  // namespace xorboard::cli
