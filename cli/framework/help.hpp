// What is made from the descriptions of the commands.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "framework/command.hpp"

namespace xorboard::cli {

inline constexpr std::string_view kPurpose =
    "an exact engine for lights puzzles, coin-turning games and heap games";

struct Term {
  std::string name;
  std::string meaning;
};

/// "xorboard count BOARD [FLAGS]".
std::string usage(const Command& command);
/// "--rule RULE".
std::string usage(const Flag& flag);

/// "The puzzle".
std::string heading(question::Group group);

/// Lists the commands of a family such as "coins", or all of them.
std::string overview(const std::string& family = {});
/// Two columns, for a terminal.
std::string columns(const std::vector<Term>& terms);
/// The help of `command`, with `terms` in the place of its arguments and flags.
std::string help(const Command& command, const std::string& terms);
std::string help(const Command& command);

}  // namespace xorboard::cli
