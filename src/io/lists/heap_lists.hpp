// Heaps as contests give them: numbers with commas or spaces between them.
#pragma once

#include <optional>

#include "base/job.hpp"
#include "xorboard/heaps.hpp"
#include "xorboard/message.hpp"
#include "xorboard/text.hpp"

namespace xorboard::io {

/// The heaps of the next line that has any, or nothing after the last. After it throws for a bad
/// line, the next call goes on. `source` is the one that `lines` reads.
std::optional<heaps::Heaps> next_heaps(TextReader& lines, const Source& source, Job& job);

/// One position: a line, a column, or a line after one that has only the number of its heaps.
heaps::Heaps read_heaps(const Source& source, const Options& options, std::vector<Note>& notes);

}  // namespace xorboard::io
