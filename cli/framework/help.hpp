// What is made from the descriptions of the commands.
#pragma once

#include <string>
#include <string_view>

#include "framework/command.hpp"

namespace xorboard::cli {

inline constexpr std::string_view kPurpose =
    "an exact engine for lights puzzles, coin-turning games and heap games";

/// "xorboard count BOARD [FLAGS]".
std::string usage(const Command& command);
/// "--rule RULE".
std::string usage(const Flag& flag);

/// Lists the commands of a family such as "coins", or all of them.
std::string overview(const std::string& family = {});
std::string help(const Command& command);

}  // namespace xorboard::cli
