// What the readers of one board and of many share.
#pragma once

#include "xorboard/read.hpp"

namespace xorboard::io {

/// Throws InputError for options that no text could meet.
void check(const ReadOptions& how);

/// Sets its `memory`.
void measure(ParsedBoard& parsed);

/// Whether a file that starts so is a PNG file.
inline bool is_png(std::string_view start) { return start.starts_with("\x89PNG"); }

}  // namespace xorboard::io
