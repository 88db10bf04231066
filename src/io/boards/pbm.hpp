// Netpbm's bitmaps, in which black is lit: P1 as text, P4 as packed bits.
#pragma once

#include <string_view>

#include "io/text/bytes.hpp"
#include "xorboard/board.hpp"
#include "xorboard/read.hpp"
#include "xorboard/write.hpp"

namespace xorboard::io {

/// Whether three bytes are the start of any Netpbm picture.
bool is_netpbm(std::string_view start);
ParsedBoard read_pbm(ByteReader& bytes);

/// Writes P4. Throws InputError for a board with anything but 0s and 1s.
void write_pbm(const Board& board, const Sink& sink);

}  // namespace xorboard::io
