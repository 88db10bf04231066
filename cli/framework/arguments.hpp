#pragma once

#include <string>
#include <vector>

#include "framework/call.hpp"

namespace xorboard::cli {

/// Sorts the words after a command's name into its flags and positionals. Throws InputError for
/// an unknown, repeated or missing one, unless --help is among them.
Arguments parse_arguments(const Command& command, std::vector<std::string> words);

}  // namespace xorboard::cli
