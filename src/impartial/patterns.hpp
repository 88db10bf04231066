// Laws that a table suggests, found as one does by eye. Coins and heaps count from 1 in their
// words.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "base/job.hpp"
#include "impartial/periods.hpp"
#include "xorboard/coins.hpp"

namespace xorboard::impartial {

using coins::Law;

/// `unit` is "coin" or "heap".
Law periodic_law(Period period, std::span<const Word> values, std::string_view unit, bool proved);

/// A period, a period with a constant step, or a `row_dependence`. A period that shows only a few
/// times may be an accident, as in the first values of `ruler`, so `known` is asked before it.
std::optional<Law> row_law(std::span<const Word> values, std::string_view unit, Job& job,
                           const std::function<std::optional<Law>()>& known = {});

/// The value at an index in reading order.
using ValueAt = std::function<Natural(std::uint64_t)>;

/// Whether the n-th value depends only on some trait of n, such as its lowest set bit. `subject`
/// and `letter` are as in "coin n" and "n".
std::optional<Law> row_dependence(std::uint64_t size, const ValueAt& value,
                                  std::string_view subject, std::string_view letter, Job& job,
                                  std::uint64_t most_entries = UINT64_MAX);

/// The same for (r, c), perhaps with the first row and column apart.
std::optional<Law> grid_dependence(std::uint64_t rows, std::uint64_t cols, const ValueAt& value,
                                   Job& job);

}  // namespace xorboard::impartial
