// Rules from their names, drawings and lists.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xorboard/message.hpp"
#include "xorboard/puzzle.hpp"
#include "xorboard/text.hpp"

namespace xorboard {

[[nodiscard]] std::vector<std::string> rule_names();

/// One of `rule_names()`, in any letter case.
[[nodiscard]] std::optional<Rule> named_rule(std::string_view name);

/// Throws InputError for an even side or a hole, and LimitError for a side past 63.
[[nodiscard]] Stencil drawn_rule(const Board& weights);

struct ParsedRule {
  Rule rule;
  std::vector<std::string> notes;  ///< as for a board
  std::vector<Note> note_details;
};

/// Reads Buttons from "1,2;1,2,3;2,3", or a button a line. Lights count from 1, up to `lights`.
[[nodiscard]] ParsedRule read_buttons(const Source& source,
                                      std::optional<std::uint64_t> lights = {},
                                      const Options& options = {});

/// Reads a Graph from an edge list or DIMACS. Vertices count from 1, or from 0 if a 0 appears.
[[nodiscard]] ParsedRule read_graph(const Source& source,
                                    std::optional<std::uint64_t> vertices = {},
                                    const Options& options = {});

}  // namespace xorboard
