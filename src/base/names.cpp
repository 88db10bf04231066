#include "xorboard/support/names.hpp"

#include <fmt/format.h>
#include <utf8/checked.h>

#include <algorithm>
#include <iterator>
#include <optional>

#include "base/characters.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

/// The fewest insertions, deletions, changes and swaps of neighbours, ignoring letter case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  const auto same = [&](std::size_t i, std::size_t j) {
    return io::to_lower(a[i - 1]) == io::to_lower(b[j - 1]);
  };
  std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::size_t least = i + j;
      if (i > 0 && j > 0) {
        least = std::min(
            {cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (same(i, j) ? 0 : 1)});
      }
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
        least = std::min(least, cost[i - 2][j - 2] + 1);
      }
      cost[i][j] = least;
    }
  }
  return cost[a.size()][b.size()];
}

/// The distance, if `typed` is the start of `name` or has at most one slip in three letters.
std::optional<std::size_t> nearness(std::string_view typed, std::string_view name) {
  // The dashes of a flag would make any two flags look alike.
  while (typed.starts_with('-')) typed.remove_prefix(1);
  while (name.starts_with('-')) name.remove_prefix(1);
  if (typed.size() > 2 * name.size()) return std::nullopt;
  const std::size_t distance = edit_distance(typed, name);
  const bool start =
      typed.size() >= 3 && io::same_ignoring_case(typed, name.substr(0, typed.size()));
  if (start || 3 * distance <= std::max(typed.size(), name.size())) return distance;
  return std::nullopt;
}

}  // namespace

std::string printable(std::string_view text) {
  const auto plain = [](char c) { return c >= ' ' && c <= '~'; };
  if (std::ranges::all_of(text, plain)) return std::string(text);
  std::string valid;
  utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  std::string shown;
  for (auto at = valid.begin(); at != valid.end();) {
    const auto start = at;
    const std::uint32_t point = utf8::next(at, valid.end());
    const bool control = (point < ' ' && point != '\n') || (point >= 0x7F && point < 0xA0);
    shown += control ? fmt::format("\\u{:04x}", point) : std::string(start, at);
  }
  return shown;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongestShown = 40;
  std::size_t length = std::min(text.size(), kLongestShown);
  while (length > 0 && length < text.size() && io::is_continuation(text[length])) --length;
  std::string shown(text.substr(0, length));
  std::ranges::replace_if(shown, io::is_space, ' ');
  return fmt::format("'{}{}'", printable(shown), length < text.size() ? "..." : "");
}

std::string with_advice(std::string_view name, const std::vector<std::string>& known) {
  const std::string* nearest = nullptr;
  std::size_t least = 0;
  for (const std::string& candidate : known) {
    const std::optional<std::size_t> distance = nearness(name, candidate);
    if (distance && (nearest == nullptr || *distance < least)) {
      nearest = &candidate;
      least = *distance;
    }
  }
  if (nearest != nullptr) return fmt::format("{}; did you mean '{}'?", quote(name), *nearest);
  return known.empty() ? quote(name) : fmt::format("{}; choose {}", quote(name), listed(known));
}

std::string unknown_name(std::string_view kind, std::string_view name,
                         const std::vector<std::string>& known) {
  return fmt::format("unknown {} {}", kind, with_advice(name, known));
}

}  // namespace xorboard
