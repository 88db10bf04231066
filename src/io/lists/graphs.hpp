// The forms of a graph. read_graph.cpp chooses among them.
#pragma once

#include <optional>
#include <string_view>

#include "io/text/page.hpp"
#include "xorboard/rules.hpp"

namespace xorboard::io {

/// Numbered vertices, DIMACS among them. `vertices` is the board's number of cells.
ParsedRule parse_edge_list(Page& page, std::optional<std::uint64_t> vertices,
                           const ListOptions& how);

/// Whether the first lines have names that the reader of numbers would take for something else.
bool starts_with_names(Page& page);
/// Nothing if the vertices are numbers, but for a heading or one slip.
std::optional<Graph> parse_named_edges(Page& page);

/// Whether `line` has the letters and the length of graph6.
bool is_graph6(std::string_view line);
/// Puts the edges of such a line in `graph`, and gives the number of vertices.
std::uint64_t parse_graph6(std::string_view line, Graph& graph);

/// Throws InputError if `text` starts as a form of graph that is not read.
void refuse_other_forms(Page& page, std::string_view text);

/// Throws InputError if `header` names the ends of an edge, but not as its first two columns.
void refuse_other_columns(Page& page, std::string_view header);

/// The notes on what a graph holds and a puzzle does not use.
Message weights_unused();
Message loops_dropped();

/// Lines of a name and a number, as `solve` prints presses. Nothing for text of another form.
std::optional<Board> parse_named_values(Page& page, const std::vector<std::string>& names,
                                        unsigned states);

}  // namespace xorboard::io
