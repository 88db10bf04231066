#pragma once

#include <optional>

#include "io/text/decoder.hpp"
#include "xorboard/read.hpp"

namespace xorboard::io {

/// The fast way for text that a program wrote: rows of 0 and 1, . and #, or H and T, with one
/// separator or none. It goes straight to bits. At the first character out of that pattern it
/// gives nothing, and leaves in `text` all that it has taken from `decoder`.
std::optional<ParsedBoard> read_clean_text(Decoder& decoder, const ReadOptions& how, Job& job,
                                           GrowingText& text);

}  // namespace xorboard::io
