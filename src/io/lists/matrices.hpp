#pragma once

#include "xorboard/matrix.hpp"

namespace xorboard::io {

/// The buttons that are the columns of `entries`. Throws InputError for a hole.
ParsedRule buttons_of_columns(const Board& entries, unsigned states, const Options& options);

}  // namespace xorboard::io
