#include <fmt/format.h>

#include <algorithm>

#include "base/characters.hpp"
#include "io/text/numeral.hpp"
#include "xorboard/board.hpp"
#include "xorboard/count.hpp"
#include "xorboard/error.hpp"
#include "xorboard/text.hpp"

namespace xorboard {
namespace {

std::optional<Exponent> parse_wide(std::string_view text) {
  const auto numeral = io::scan_typed_number(text);
  return numeral ? capped_value(*numeral) : std::nullopt;
}

}  // namespace

std::optional<std::uint64_t> parse_number(std::string_view text) {
  const auto value = parse_wide(text);
  if (!value) return std::nullopt;
  if (*value == io::kPastAWord) {
    throw LimitError(fmt::format("the number {} is past the limit of 2^64 - 1", quote(text)));
  }
  return static_cast<std::uint64_t>(*value);
}

std::optional<Size> parse_size(std::string_view text) {
  const std::vector<std::string_view> sides = io::split_sides(text);
  if (sides.size() != 2) return std::nullopt;
  const auto rows = parse_wide(sides[0]);
  const auto cols = parse_wide(sides[1]);
  if (!rows || !cols) return std::nullopt;
  if (std::min(*rows, *cols) == 0) {
    throw InputError(fmt::format("the size {} has a side of 0; sides start at 1", quote(text)));
  }
  if (std::max(*rows, *cols) > kMaxSide) {
    throw LimitError(fmt::format("the size {} has a side past the limit of 10^18", quote(text)));
  }
  return Size{static_cast<std::uint64_t>(*rows), static_cast<std::uint64_t>(*cols)};
}

}  // namespace xorboard
