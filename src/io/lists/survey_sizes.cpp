#include <fmt/format.h>

#include "io/text/numeral.hpp"
#include "xorboard/error.hpp"
#include "xorboard/support/names.hpp"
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
  const std::vector<std::string_view> parts = io::split_sides(text, 2);
  SurveySizes sizes{parse_sides(parts[0])};
  if (parts.size() == 2) sizes.cols = parse_sides(parts[1]);
  static_cast<void>(survey_length({sizes}));  // checks the sides
  return sizes;
}

}  // namespace xorboard
