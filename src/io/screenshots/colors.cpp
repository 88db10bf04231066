#include "io/screenshots/colors.hpp"

#include <fmt/format.h>

#include <cmath>

namespace xorboard::io {

int percentile(std::span<int> values, int percent) {
  const auto place = values.begin() + std::min(values.size() * percent / 100, values.size() - 1);
  std::nth_element(values.begin(), place, values.end());
  return *place;
}

int color_distance(Color a, Color b) {
  int sum = 0;
  for (int channel = 0; channel < 3; ++channel) {
    const int step = channels_of(a)[channel] - channels_of(b)[channel];
    sum += step * step;
  }
  return static_cast<int>(std::sqrt(sum));
}

int lightness(Color color) {
  const auto [blue, green, red] = channels_of(color);
  return (299 * red + 587 * green + 114 * blue) / 1000;
}

int chroma(Color color) {
  const auto [least, most] = std::ranges::minmax(channels_of(color));
  return most - least;
}

Color median_color(std::span<const Color> colors) {
  Channels median{};
  std::vector<int> levels(colors.size());
  for (int channel = 0; channel < 3; ++channel) {
    for (std::size_t i = 0; i < colors.size(); ++i) levels[i] = channels_of(colors[i])[channel];
    median[channel] = percentile(levels, 50);
  }
  return color_of(median);
}

std::string color_name(Color color) { return fmt::format("#{:06x}", color); }

}  // namespace xorboard::io
