#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "xorboard/write.hpp"

namespace xorboard::io {

/// 0xRRGGBB.
using Colour = std::uint32_t;
/// An index into a picture's palette.
using Ink = std::uint8_t;

/// Writes a picture a line at a time. `line(y)` gives `width` inks, and is called in order.
/// Without a palette it gives four bytes for each pixel: red, green, blue and alpha.
void write_png(std::uint32_t width, std::uint32_t height, std::span<const Colour> palette,
               const std::function<const Ink*(std::uint32_t y)>& line, const Sink& sink);

/// From dark blue at 0 to yellow at 1. It grows lighter all the way and has no step from red to
/// green, so its order shows with any colour vision.
Colour ramp(double position);

}  // namespace xorboard::io
