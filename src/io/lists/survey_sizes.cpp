#include <fmt/format.h>

#include <algorithm>

#include "xorboard/error.hpp"
#include "xorboard/survey.hpp"
#include "xorboard/text.hpp"

namespace xorboard {

SurveySizes parse_survey_sizes(std::string_view text) {
  const auto parse_sides = [&](std::string_view part) {
    const std::size_t dots = part.find("..");
    const auto first = parse_number(part.substr(0, dots));
    const auto last = dots == std::string_view::npos ? first : parse_number(part.substr(dots + 2));
    if (!first || !last) {
      throw InputError(fmt::format(
          "cannot read the sizes {}; write 1..1000 for squares, 7x1..500 or 1..100x1..100",
          quote(text)));
    }
    return Sides{*first, *last};
  };
  constexpr std::string_view kTimes = "×";
  const std::size_t mark = std::min(text.find_first_of("xX*"), text.find(kTimes));
  SurveySizes sizes{parse_sides(text.substr(0, mark))};
  if (mark != std::string_view::npos) {
    sizes.cols = parse_sides(text.substr(mark + (text[mark] == kTimes[0] ? kTimes.size() : 1)));
  }
  static_cast<void>(survey_length({sizes}));  // checks the sides
  return sizes;
}

}  // namespace xorboard
