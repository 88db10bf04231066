// The descriptions of the commands, in the forms that other programs show.
#pragma once

#include <string>

namespace xorboard::cli {

std::string man_page();
std::string markdown_reference();

std::string bash_completions();
std::string zsh_completions();
std::string fish_completions();

/// The table of parameters as types: python/xorboard/_keywords.py and js/src/options.ts.
std::string python_types();
std::string typescript_types();

}  // namespace xorboard::cli
