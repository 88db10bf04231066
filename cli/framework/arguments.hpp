#pragma once

#include <optional>
#include <string>
#include <vector>

#include "framework/command.hpp"

namespace xorboard::cli {

/// The words after a command's name.
struct Arguments {
  /// For the request. A switch has no text.
  std::vector<std::pair<const question::Parameter*, std::optional<std::string>>> values;
  std::optional<std::string> output;
  bool json = false;
  bool no_progress = false;
  bool help = false;
};

/// Throws InputError for an unknown flag, or a missing value or argument, unless --help is there.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

}  // namespace xorboard::cli
