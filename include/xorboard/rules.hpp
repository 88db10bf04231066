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
  std::vector<Note> note_details;  ///< as for a board
  /// How many lights the text declares, or else how many its numbers reach; 0 for buttons.
  std::uint64_t lights = 0;
  bool lights_declared = false;
  /// The number that the text gives to a graph's first vertex.
  std::uint64_t first = 1;
  /// The size and the holes of the boards that the text draws, if it draws any.
  std::optional<Board> layout;
};

struct ListOptions {
  /// The number of the first light or vertex: 0 or 1.
  std::optional<unsigned> base;
  bool directed = false;
  /// Whether no board will say how many vertices there are, so that the list must.
  bool alone = false;
  Skip skip;
  /// Whether a loop, or an edge that is listed again, makes another graph.
  bool multigraph = false;
};

/// Reads Buttons from "1,2;1,2,3;2,3" or "AB;ABC;BC", or a button a line. Lights count from 1
/// unless `how` says otherwise, up to `lights`.
[[nodiscard]] ParsedRule read_buttons(const Source& source,
                                      std::optional<std::uint64_t> lights = {},
                                      const ListOptions& how = {}, const Options& options = {});

/// Reads a Graph from a list of edges between numbers or names, DIMACS, Matrix Market or graph6.
/// Without a base, numbers count from 1, or from 0 if a 0 appears.
[[nodiscard]] ParsedRule read_graph(const Source& source,
                                    std::optional<std::uint64_t> vertices = {},
                                    const ListOptions& how = {}, const Options& options = {});

}  // namespace xorboard
