// The text of the parameters `size`, `crop`, `colors` and `lit`.
#include <fmt/format.h>

#include <charconv>

#include "base/characters.hpp"
#include "io/screenshots/colors.hpp"
#include "io/screenshots/pixels.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::io {
namespace {

std::vector<std::string_view> comma_parted(std::string_view text) {
  std::vector<std::string_view> parts(std::ranges::count(text, ',') + 1);
  for (std::string_view& part : parts) part = trim(take_until(text, ','));
  return parts;
}

std::optional<Color> parse_color(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  if (text.size() != 3 && text.size() != 6) return std::nullopt;
  std::string digits;
  for (const char digit : text) digits.append(6 / text.size(), digit);
  Color color = 0;
  const char* end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, color, 16).ptr != end) return std::nullopt;
  return color;
}

}  // namespace

Crop parse_crop(std::string_view text) {
  const std::vector<std::string_view> parts = comma_parted(text);
  std::vector<std::uint64_t> numbers;
  for (const std::string_view part : parts) {
    if (const auto number = parse_number(part)) numbers.push_back(*number);
  }
  if (parts.size() != 4 || numbers.size() != 4) {
    throw InputError(about("crop") + mention("crop") +
                     " takes X,Y,WIDTH,HEIGHT in pixels, such as 24,50,240,240, not " +
                     quote(text));
  }
  return {.x = numbers[0], .y = numbers[1], .width = numbers[2], .height = numbers[3]};
}

std::vector<Color> parse_colors(std::string_view text) {
  std::vector<Color> colors;
  for (const std::string_view part : comma_parted(text)) {
    const auto color = parse_color(part);
    if (!color) {
      throw InputError(about("colors") + mention("colors") +
                       " takes a colour for each state, as in '#202020,#ffcc00'; " + quote(part) +
                       " is not one");
    }
    colors.push_back(*color);
  }
  return colors;
}

std::string size_text(Size size) { return fmt::format("{}x{}", size.rows, size.cols); }

std::string crop_text(const Crop& crop) {
  return fmt::format("{},{},{},{}", crop.x, crop.y, crop.width, crop.height);
}

std::string colors_text(std::span<const Color> colors) {
  std::string text;
  // Without `#`, a shell takes it as it is.
  for (const Color color : colors) text += (text.empty() ? "" : ",") + color_name(color).substr(1);
  return text;
}

PictureOptions picture_options(const ReadOptions& how) {
  PictureOptions picture{how.size.value_or(Size{}), how.crop, how.states, how.colors};
  if (how.lit.empty()) return picture;
  if (how.lit != "light" && how.lit != "dark") {
    throw InputError(about("lit") + "for a picture, " + mention("lit") +
                     " takes light or dark, not " + quote(how.lit));
  }
  picture.lit = how.lit == "light" ? Lit::kLight : Lit::kDark;
  return picture;
}

}  // namespace xorboard::io
