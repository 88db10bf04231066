// Colours. All of this folder works in whole numbers, so that every machine sees the same board.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "xorboard/picture.hpp"

namespace xorboard::io {

/// Blue, green and red, or sums of them.
using Channels = std::array<int, 3>;

inline Channels channels_of(Color color) {
  return {static_cast<int>(color & 255), static_cast<int>(color >> 8 & 255),
          static_cast<int>(color >> 16)};
}

/// The mean of `count` colours.
inline Color color_of(const Channels& sums, int count = 1) {
  return sums[0] / count | sums[1] / count << 8 | sums[2] / count << 16;
}

inline void add_color(Color color, Channels& sums) {
  for (int channel = 0; channel < 3; ++channel) sums[channel] += channels_of(color)[channel];
}

/// Adds the colour that a pixel shows on white.
inline void add_pixel(const std::uint8_t* rgba, Channels& sums) {
  for (int channel = 0; channel < 3; ++channel) {
    const int level = rgba[2 - channel];
    sums[channel] += rgba[3] == 255 ? level : 255 - (255 - level) * rgba[3] / 255;
  }
}

/// The value that `percent` of them lie below. It reorders them.
int percentile(std::span<int> values, int percent);

/// In sRGB's own steps, in which scaling and blurring mix pixels. Black to white is 441.
int color_distance(Color a, Color b);

/// Nearer colours differ only as a lossy format's noise does.
inline constexpr int kColorNoise = 10;
/// Grounds within this distance may be of one state, under noise or a neighbour's glow.
inline constexpr int kSameGround = 24;

/// The luma of ITU-R BT.601, from 0 to 255.
int lightness(Color color);

/// The largest channel less the smallest, which is 0 for a grey.
int chroma(Color color);
/// The least chroma that is plainly no grey.
inline constexpr int kTinted = 50;

/// The median of each channel, which a mark on less than half of the colours does not move far.
Color median_color(std::span<const Color> colors);

/// "#ffcc00".
std::string color_name(Color color);

}  // namespace xorboard::io
