// Colours, and their grouping into states.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "base/job.hpp"
#include "xorboard/picture.hpp"

namespace xorboard::io {

/// Nearer colours differ only as a lossy format's noise does.
inline constexpr double kColorNoise = 10;

/// In sRGB's own steps, in which scaling and blurring mix pixels. Black to white is 442.
double color_distance(Color a, Color b);

/// The luma of ITU-R BT.601, from 0 to 255.
double lightness(Color color);

/// "#ffcc00".
std::string color_name(Color color);

/// The index of the first of `palette` that is nearest to `color`.
std::size_t nearest_color(std::span<const Color> palette, Color color);

/// The median of each channel, which a mark on less than half of the colours does not move far.
class MedianColor {
 public:
  void add(Color color);
  [[nodiscard]] bool empty() const { return count_ == 0; }
  [[nodiscard]] Color get() const;

 private:
  std::array<std::array<std::uint64_t, 256>, 3> tallies_{};
  std::uint64_t count_ = 0;
};

/// For each of `palette`, the median of the colours that are nearest to it, or itself if none is.
std::vector<Color> group_medians(std::span<const Color> colors, std::span<const Color> palette,
                                 Job& job);

/// The medians of `most` groups, darkest first; or of fewer, where the rest would be noise.
std::vector<Color> group_colors(std::span<const Color> colors, unsigned most, Job& job);

}  // namespace xorboard::io
