#pragma once

#include <xorboard/support/question.hpp>

#include "framework/output.hpp"

namespace xorboard::cli {

/// A game against perfect play, with the person's moves on standard input.
void play_match(const question::CoinGame& start, const Options& options, Output& out);

}  // namespace xorboard::cli
