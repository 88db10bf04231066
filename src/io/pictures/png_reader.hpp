#pragma once

#include "io/text/bytes.hpp"
#include "xorboard/picture.hpp"

namespace xorboard::io {

/// Reads a board from a PNG file of any depth, with or without a palette or alpha.
PictureBoard read_png(ByteReader& bytes, const PictureOptions& how);

}  // namespace xorboard::io
