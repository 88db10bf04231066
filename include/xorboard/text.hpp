// Text on its way in: where it comes from, and numbers as people type them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "xorboard/options.hpp"
#include "xorboard/source.hpp"

namespace xorboard {

/// Reads "1000000", "1_000_000", "1e6" or "10^6". Gives nothing for text that is no whole number,
/// and throws LimitError for one of 2^64 or more.
[[nodiscard]] std::optional<std::uint64_t> parse_number(std::string_view text);

/// What stands before the data of a file, where the reader is not to find that out itself.
struct Skip {
  /// With it, so many leading lines are dropped, and so many leading `fields` of each other line.
  /// Nothing else is then taken for a title, a count or a label.
  std::optional<std::uint64_t> lines;
  std::uint64_t fields = 0;
  /// Whether messages may point to --skip for this file.
  bool adjustable = true;
};

struct Size {
  std::uint64_t rows = 0;
  std::uint64_t cols = 0;
  bool operator==(const Size&) const = default;
};

/// Reads two numbers with "x", "X", "×" or "*" between them. Gives nothing for other text. Throws
/// InputError for a side of 0, and LimitError for one past `kMaxSide`.
[[nodiscard]] std::optional<Size> parse_size(std::string_view text);

}  // namespace xorboard
