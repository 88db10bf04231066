// Periods in a row of values.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "base/bits.hpp"

namespace xorboard::impartial {

/// Each value from index `start` on equals the one `length` after it.
struct Period {
  std::size_t start = 0;
  std::size_t length = 0;
};

/// The least period, a multiple of `step`, by which the last `window` values have come round
/// again, with the earliest start from which it holds. It needs no memory: a rolling hash picks the
/// places that are compared.
template <class Value>
std::optional<Period> recurrence(std::span<const Value> values, std::size_t window,
                                 std::size_t step = 1) {
  constexpr Word kBase = 0x9E3779B97F4A7C15;
  if (window >= values.size()) return {};
  const std::size_t last = values.size() - window;
  Word wanted = 0;
  Word leaving = 1;  // the weight of the value that has just left the window
  for (std::size_t i = values.size(); i-- > last; leaving *= kBase) {
    wanted = wanted * kBase + values[i];
  }
  Word hash = wanted;
  for (std::size_t at = last; at-- > 0;) {
    hash = hash * kBase + (values[at] - leaving * values[at + window]);
    const std::size_t length = last - at;
    if (hash != wanted || length % step != 0) continue;
    if (!std::ranges::equal(values.subspan(at, window), values.last(window))) continue;
    while (at > 0 && values[at - 1] == values[at - 1 + length]) --at;
    return Period{at, length};
  }
  return {};
}

/// The period that explains the most values, if it shows twice and over half of them.
std::optional<Period> likely_period(std::span<const Word> values);

}  // namespace xorboard::impartial
