#pragma once

#include <vector>

#include "base/job.hpp"
#include "xorboard/coins_text.hpp"

namespace xorboard::io {

/// The file of `moves(FILE)`: a move a line, with coins counted from 0 in the result.
std::vector<std::vector<std::uint64_t>> read_moves(const Source& source, Job& job);

/// The file of `shapes(FILE)`: each board's lit cells.
std::vector<std::vector<coins::Coin>> read_shapes(const Source& source, Job& job);

}  // namespace xorboard::io
