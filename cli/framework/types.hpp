// The table of parameters as types, for the checkers of other languages.
#pragma once

#include <string>

namespace xorboard::cli {

/// python/xorboard/_keywords.py
std::string python_types();
/// js/src/options.ts
std::string typescript_types();

}  // namespace xorboard::cli
