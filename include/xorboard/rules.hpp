// Rules from their names and drawings.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xorboard/puzzle.hpp"
#include "xorboard/text.hpp"

namespace xorboard {

[[nodiscard]] std::vector<std::string> rule_names();

/// One of `rule_names()`, in any letter case.
[[nodiscard]] std::optional<Rule> named_rule(std::string_view name);

/// Throws InputError for an even side or a hole, and LimitError for a side past 63.
[[nodiscard]] Stencil drawn_rule(const Board& weights);

/// Throws InputError, with the nearest of `names`, if `source` is a word rather than a board.
void check_not_misspelt(std::string_view kind, const Source& source,
                        const std::vector<std::string>& names);

}  // namespace xorboard
