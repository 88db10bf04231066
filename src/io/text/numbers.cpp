#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/characters.hpp"
#include "io/text/numeral.hpp"
#include "xorboard/board.hpp"
#include "xorboard/count.hpp"
#include "xorboard/error.hpp"
#include "xorboard/support/names.hpp"
#include "xorboard/text.hpp"

namespace xorboard {
namespace {

std::optional<Exponent> parse_wide(std::string_view text) {
  const auto numeral = io::scan_typed_number(text);
  return numeral ? capped_value(*numeral) : std::nullopt;
}

template <std::size_t kCount>
std::optional<std::array<std::uint64_t, kCount>> parse_sides(std::string_view text) {
  const std::vector<std::string_view> parts = io::split_sides(text);
  if (parts.size() != kCount) return std::nullopt;
  std::array<std::uint64_t, kCount> sides{};
  for (std::size_t i = 0; i < kCount; ++i) {
    const auto side = parse_wide(parts[i]);
    if (!side) return std::nullopt;
    sides[i] = static_cast<std::uint64_t>(std::min(*side, Exponent{kMaxSide} + 1));
  }
  if (std::ranges::min(sides) == 0) {
    throw InputError(fmt::format("the size {} has a side of 0; sides start at 1", quote(text)));
  }
  if (std::ranges::max(sides) > kMaxSide) {
    throw LimitError(fmt::format("the size {} has a side past the limit of 10^18", quote(text)));
  }
  return sides;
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
  const auto sides = parse_sides<2>(text);
  return sides ? std::optional(Size{(*sides)[0], (*sides)[1]}) : std::nullopt;
}

std::optional<std::pair<std::uint64_t, Size>> io::parse_solid_size(std::string_view text) {
  // "0x0x0" is a row of cells.
  if (text.find_first_not_of("0xX* ") == kNowhere) return std::nullopt;
  const auto sides = parse_sides<3>(text);
  if (!sides) return std::nullopt;
  const auto [layers, rows, cols] = *sides;
  if (Exponent{layers} * rows > kMaxSide) {
    throw LimitError(
        fmt::format("the layers of {} have more rows than the limit of 10^18", quote(text)));
  }
  return std::pair(layers, Size{layers * rows, cols});
}

}  // namespace xorboard
