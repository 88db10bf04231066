#include "io/screenshots/lit.hpp"

#include <cstdlib>

#include "io/screenshots/colors.hpp"

namespace xorboard::io {
namespace {

/// Luma alone would call pure red dark, and yellow darker than the white of an unlit cell.
int brightness(Color color) {
  return (lightness(color) + std::ranges::max(channels_of(color))) / 2;
}

/// The least chroma that is plainly no grey.
constexpr int kTinted = 50;

int chroma(Color color) {
  const auto [least, most] = std::ranges::minmax(channels_of(color));
  return most - least;
}

/// Navy and maroon are as much the colours of an unlit cell as grey is.
int vividness(Color color) {
  return std::ranges::max(channels_of(color)) < 140 && lightness(color) < 64 ? 0 : chroma(color);
}

/// A vote for the lighter colour is positive.
int vote(int lead, int some, int plain) {
  const int weight = std::abs(lead) >= plain ? 2 : std::abs(lead) >= some ? 1 : 0;
  return lead < 0 ? -weight : weight;
}

/// The colour that is much nearer to the background is likely unlit.
int vote_of_background(Color dark, Color light, Color background) {
  constexpr int kDarkTheme = 80;
  constexpr int kLikeBackground = 130;
  constexpr int kGrey = 20;
  constexpr int kPastPastel = 130;
  // Of two greys the lighter is lit only on a dark theme. Flip is won when all is white.
  if (vividness(light) < kTinted && vividness(dark) < kTinted) {
    const int dark_below = std::min(kDarkTheme, (3 * lightness(dark) + lightness(light)) / 4);
    return lightness(background) < dark_below ? 1 : -1;
  }
  const int from_dark = color_distance(dark, background);
  const int from_light = color_distance(light, background);
  if (from_dark < kLikeBackground && 2 * from_dark < from_light) return 1;
  // Beside grey, a tint is a light. Beside a deeper hue on a light page, a pastel may as well be
  // off.
  const bool beside_grey = chroma(dark) < kGrey;
  if (beside_grey && chroma(light) - chroma(background) >= kTinted) return 0;
  if (!beside_grey && chroma(light) < kPastPastel && lightness(background) >= kDarkTheme) return -1;
  return from_light < kLikeBackground && 2 * from_light < from_dark ? -1 : 0;
}

}  // namespace

std::optional<Lit> lit_by_cues(Color dark, Color light, std::optional<Color> background,
                               int least_weight) {
  constexpr int kVivid = 100;
  // Red may as well be off as green, so two vivid colours give no cue.
  const bool both_vivid = std::min(vividness(light), vividness(dark)) >= kVivid;
  const std::array votes = {
      vote(brightness(light) - brightness(dark), 40, 80),
      both_vivid ? 0 : vote(vividness(light) - vividness(dark), kTinted, kVivid),
      background ? vote_of_background(dark, light, *background) : 0};
  const auto [least, most] = std::ranges::minmax(votes);
  const int sum = votes[0] + votes[1] + votes[2];
  if ((least < 0 && most > 0) || std::abs(sum) < least_weight) return std::nullopt;
  return sum > 0 ? Lit::kLight : Lit::kDark;
}

}  // namespace xorboard::io
