#include "io/screenshots/lit.hpp"

#include <cstdlib>

#include "io/screenshots/colors.hpp"

namespace xorboard::io {
namespace {

/// The lightness below which a page is dark.
constexpr int kDarkTheme = 80;

/// Luma alone would call pure red dark, and yellow darker than the white of an unlit cell.
int brightness(Color color) {
  return (lightness(color) + std::ranges::max(channels_of(color))) / 2;
}

/// Navy and maroon are as much the colours of an unlit cell as grey is.
int vividness(Color color) {
  return std::ranges::max(channels_of(color)) < 140 && lightness(color) < 64 ? 0 : chroma(color);
}

/// Yellow, orange and red, or a tint of those: the colours of a lamp.
bool is_warm(Color color) {
  const auto [blue, green, red] = channels_of(color);
  return red >= blue && red + kColorNoise >= green;
}

/// Pairs that games use both ways round, whatever the cues say.
bool goes_either_way(Color dark, Color light, std::optional<Color> background) {
  constexpr int kPastPastel = 130;
  constexpr int kNearlyWhite = 240;
  constexpr int kGrey = 20;
  if (chroma(light) >= kPastPastel) return false;
  // White may be the lamp or the blank, unless the other is the full colour of a lamp.
  if (lightness(light) >= kNearlyWhite && vividness(dark) >= kTinted)
    return !is_warm(dark) || chroma(dark) < kPastPastel;
  if (!background || lightness(*background) < kDarkTheme) return false;
  // So may a pastel on a light page, unless it is the page's own, or is warm and beside grey.
  return chroma(light) >= kTinted && color_distance(light, *background) > kSameGround &&
         (!is_warm(light) || chroma(dark) >= kGrey);
}

/// A vote for the lighter colour is positive.
int vote(int lead, int some, int plain) {
  const int weight = std::abs(lead) >= plain ? 2 : std::abs(lead) >= some ? 1 : 0;
  return lead < 0 ? -weight : weight;
}

/// The colour that is much nearer to the background is likely unlit.
int vote_of_background(Color dark, Color light, Color background) {
  constexpr int kLikeBackground = 130;
  // Of two greys the lighter is lit only on a dark theme. Flip is won when all is white.
  if (vividness(light) < kTinted && vividness(dark) < kTinted) {
    const int dark_below = std::min(kDarkTheme, (3 * lightness(dark) + lightness(light)) / 4);
    return lightness(background) < dark_below ? 1 : -1;
  }
  const int from_dark = color_distance(dark, background);
  const int from_light = color_distance(light, background);
  const auto [near, far] = std::minmax(from_dark, from_light);
  if (near >= kLikeBackground || 2 * near >= far) return 0;
  return from_dark < from_light ? 1 : -1;
}

}  // namespace

std::optional<Lit> lit_by_cues(Color dark, Color light, std::optional<Color> background,
                               int least_weight) {
  if (goes_either_way(dark, light, background)) return std::nullopt;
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
