#include "io/pictures/colors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace xorboard::io {
namespace {

constexpr std::size_t kColorsBetweenPolls = 4096;

int channel_of(Color color, int channel) { return static_cast<int>(color >> 8 * channel & 255); }

int squared_distance(Color a, Color b) {
  int sum = 0;
  for (int channel = 0; channel < 3; ++channel) {
    const int step = channel_of(a, channel) - channel_of(b, channel);
    sum += step * step;
  }
  return sum;
}

bool is_darker(Color a, Color b) { return std::pair(lightness(a), a) < std::pair(lightness(b), b); }

/// The darkest colour, and then always the one farthest from those taken (Gonzalez, 1985). Unlike
/// a random start, it finds a colour that a single cell has.
std::vector<Color> far_apart_colors(std::span<const Color> colors, unsigned most, Job& job) {
  std::vector<Color> taken = {*std::ranges::min_element(colors, is_darker)};
  std::vector<int> gaps(colors.size(), squared_distance(0, 0xFFFFFF));
  while (taken.size() < most) {
    job.poll();
    for (std::size_t i = 0; i < colors.size(); ++i) {
      gaps[i] = std::min(gaps[i], squared_distance(colors[i], taken.back()));
    }
    const auto farthest = std::ranges::max_element(gaps);
    if (*farthest < kColorNoise * kColorNoise) break;
    taken.push_back(colors[farthest - gaps.begin()]);
  }
  return taken;
}

}  // namespace

double color_distance(Color a, Color b) { return std::sqrt(squared_distance(a, b)); }

double lightness(Color color) {
  return (299 * channel_of(color, 2) + 587 * channel_of(color, 1) + 114 * channel_of(color, 0)) /
         1000.0;
}

std::string color_name(Color color) { return fmt::format("#{:06x}", color); }

std::size_t nearest_color(std::span<const Color> palette, Color color) {
  const auto distance = [color](Color other) { return squared_distance(color, other); };
  return std::ranges::min_element(palette, {}, distance) - palette.begin();
}

void MedianColor::add(Color color) {
  for (int channel = 0; channel < 3; ++channel) ++tallies_[channel][channel_of(color, channel)];
  ++count_;
}

Color MedianColor::get() const {
  Color median = 0;
  for (int channel = 0; channel < 3; ++channel) {
    Color level = 0;
    std::uint64_t passed = tallies_[channel][0];
    while (2 * passed < count_) passed += tallies_[channel][++level];
    median |= level << 8 * channel;
  }
  return median;
}

std::vector<Color> group_medians(std::span<const Color> colors, std::span<const Color> palette,
                                 Job& job) {
  const auto held =
      job.reserve(static_cast<double>(palette.size() * sizeof(MedianColor)), "grouping colours");
  std::vector<MedianColor> groups(palette.size());
  for (std::size_t i = 0; i < colors.size(); ++i) {
    if (i % kColorsBetweenPolls == 0) job.poll();
    groups[nearest_color(palette, colors[i])].add(colors[i]);
  }
  std::vector<Color> medians(palette.begin(), palette.end());
  for (std::size_t i = 0; i < groups.size(); ++i) {
    if (!groups[i].empty()) medians[i] = groups[i].get();
  }
  return medians;
}

std::vector<Color> group_colors(std::span<const Color> colors, unsigned most, Job& job) {
  // Groups that are well apart settle in two rounds, and others are reported as doubtful.
  constexpr int kMostRounds = 8;
  const auto held =
      job.reserve(static_cast<double>(colors.size()) * sizeof(int), "grouping colours");
  std::vector<Color> medians = far_apart_colors(colors, most, job);
  for (int round = 0; round < kMostRounds; ++round) {
    const std::vector<Color> before = std::exchange(medians, group_medians(colors, medians, job));
    if (medians == before) break;
  }
  std::ranges::sort(medians, is_darker);
  std::vector<Color> distinct;
  for (const Color median : medians) {
    const auto is_same = [median](Color kept) {
      return color_distance(kept, median) < kColorNoise;
    };
    if (std::ranges::none_of(distinct, is_same)) distinct.push_back(median);
  }
  return distinct;
}

}  // namespace xorboard::io
