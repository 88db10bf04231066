#pragma once

#include <memory>
#include <xorboard/support/question.hpp>

#include "play/match.hpp"

namespace xorboard::cli {

/// Refuses a position that is out of reach before anything is drawn.
std::unique_ptr<Opponent> opponent_at(const question::CoinGame& start, const Options& options,
                                      Output& out);

}  // namespace xorboard::cli
