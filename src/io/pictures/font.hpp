// Capitals, digits and a little punctuation, so that pictures need no font of the system's.
#pragma once

namespace xorboard::io {

inline constexpr int kGlyphWidth = 5;
inline constexpr int kGlyphHeight = 7;

/// Whether the glyph has ink there. A character without one is drawn as a question mark.
bool glyph_pixel(char character, int x, int y);

}  // namespace xorboard::io
