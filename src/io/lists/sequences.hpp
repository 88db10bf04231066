#pragma once

#include "io/text/page.hpp"
#include "xorboard/lights.hpp"

namespace xorboard::io {

/// Presses in order, as `solve` writes them. Text has a press on each line or between `;`s: a row
/// and a column from 1, or a vertex's name or number. JSON has pairs from 0, alone or as the
/// "sequence" of an object.
Sequence parse_sequence(Page& page, const Puzzle& puzzle);

}  // namespace xorboard::io
