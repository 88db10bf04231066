// The readers of what is no board. Each takes a whole page, and leaves its notes there.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "io/boards/settings.hpp"
#include "io/syntax/counts.hpp"
#include "xorboard/coins.hpp"
#include "xorboard/heaps.hpp"
#include "xorboard/lights.hpp"
#include "xorboard/matrix.hpp"

namespace xorboard::io {

/// `lights` is the board's number of cells, if there is one board.
Buttons parse_buttons(Page& page, std::optional<std::uint64_t> lights, const ListOptions& how);

/// Whether `lists` are more likely a step for each of the `lights` than the numbers of some.
bool are_steps(const std::vector<std::vector<std::uint64_t>>& lists,
               std::optional<std::uint64_t> lights);
Message steps_advice();

/// The forms of a graph. `vertices` is the board's number of cells, if there is one board.
using GraphParser = ParsedRule(Page& page, std::optional<std::uint64_t> vertices,
                               const ListOptions& how);
GraphParser parse_edge_list, parse_dimacs, parse_market_graph, parse_one_graph6;

/// Edges between numbers, and where each stands.
struct NumberedEdges {
  Graph graph;
  std::vector<std::string_view> places;
  std::optional<std::uint64_t> declared;
};
/// Counts their vertices from 0, and checks them against the board and what the file declares.
ParsedRule numbered_graph(Page& page, NumberedEdges edges, std::optional<std::uint64_t> vertices,
                          const ListOptions& how);
/// Says so if some of the arcs of `graph` have no twin, and will be read as going both ways.
void note_one_way(Page& page, const Graph& graph, const ListOptions& how);
/// Throws InputError for a weight of 0.
void check_weight(const Page& page, std::string_view weight);
/// The notes on what a graph holds and a puzzle does not use.
Message weights_unused();
Message loops_dropped();

/// Whether `shape` is one line with no holes, and so says nothing of where the lights lie.
bool is_list(const Board& shape);

bool is_dimacs(std::string_view text);
bool is_matrix_market(std::string_view text);
/// Whether `line` has the letters and the length of graph6.
bool is_graph6(std::string_view line);
/// Puts the edges of such a line in `graph`, and gives the number of vertices.
std::uint64_t parse_graph6(std::string_view line, Graph& graph);

/// Gathers the entries of a matrix, in any order. Two at one place add up.
class Columns {
 public:
  /// Throws LimitError at once if so many `entries`, or any work on them, could not fit.
  Columns(std::uint64_t rows, std::uint64_t cols, double entries, Job& job);
  /// Throws InputError for steps that Buttons cannot hold.
  void add(std::uint64_t row, std::uint64_t col, std::int64_t steps);
  ParsedRule finish();

 private:
  std::uint64_t rows_;
  Job::Reservation held_;
  Buttons buttons_;
};

ParsedRule parse_market_matrix(Page& page, const ReadSettings& how);
/// The buttons that are the columns of `entries`, or with `by_rows` its rows. Throws InputError for
/// a hole.
ParsedRule buttons_of(const Board& entries, bool by_rows, const ReadSettings& how,
                      const Options& options);

/// The effects of `puzzle`, if some row has a name, or is a board before and after a press.
std::optional<ParsedRule> parse_described_effects(Page& page, const ReadSettings& how,
                                                  const Puzzle& puzzle);

/// The numbers of a table that was read with `wide`, and 0 at its holes.
Turns exact_numbers(const Board& cells, const WideNumbers& wide);
/// For reading such a table, in which "10" alone is two numbers.
ReadSettings exact_settings(WideNumbers& wide);

/// Lines of a name and a number, as `solve` prints presses. Nothing for text of another form.
std::optional<Turns> parse_named_values(Page& page, const std::vector<std::string>& names);

struct DirectedSequence {
  Sequence places;
  std::vector<bool> backward;
};

/// Presses in order, as `solve` writes them. Text has a press on each line or between `;`s: a row
/// and a column from 1, or where the presses are one list, a name or a number. JSON has pairs from
/// 0, alone or as the "sequence" of an object. A backward press has -1 after it.
DirectedSequence parse_sequence(Page& page, const Puzzle& puzzle);

/// Where a list of coins, or of other places, counts from, and its words in a message.
struct Numbering {
  std::uint64_t first = 1;
  std::string_view noun = "coin";
  std::string_view whole = "game";
  std::string_view expected = "a coin's number, or a range such as 2..9";
};

coins::CoinList parse_coins(Page& page, std::size_t dimensions, const Numbering& how = {});
/// The file of `moves(FILE)`: a move a line, with coins counted from 0 in the result.
std::vector<std::vector<std::uint64_t>> parse_moves(Page& page);
/// The file of `shapes(FILE)`: each board's lit cells.
std::vector<std::vector<coins::Coin>> parse_shapes(Page& page);

/// One position: a line, a column, or a line after one that has only the number of its heaps.
heaps::Heaps parse_heaps(Page& page);
/// Many, a row each, without the counts that a contest puts before them.
List find_positions(Page& page);
heaps::Heaps heaps_in(Page& page, const Table& table, std::string_view row);

}  // namespace xorboard::io
