// Graphs with numbered vertices, and DIMACS.
#include <fmt/format.h>

#include "base/characters.hpp"
#include "io/lists/lists.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

using Edge = std::pair<std::uint64_t, std::uint64_t>;

bool has_zero(const Edge& edge) { return edge.first == 0 || edge.second == 0; }

/// Contests end a list with "0 0", which is also a loop at vertex 0.
void take_closing_zeros(Page& page, NumberedEdges& list, const ListOptions& how) {
  std::vector<Edge>& edges = list.graph.edges;
  if (edges.size() < 2 || edges.back() != Edge(0, 0) || how.base == 0U ||
      std::any_of(edges.begin(), edges.end() - 1, has_zero))
    return;
  if (!how.base) {
    page.fail_row(list.places.back(),
                  "this line may end a list that counts from 1, or be a loop in one that "
                  "counts from 0; settle it with " +
                      mention("base", "1") + " or " + mention("base", "0"));
  }
  page.skipped(list.places.back(), "skipped this line as the end of the list");
  edges.pop_back();
}

/// Without a board, the gaps between the numbers become vertices that nobody may have meant.
void note_unlisted(Page& page, const Graph& graph, std::uint64_t reached, std::uint64_t first) {
  // The edges cannot reach more vertices than they have ends.
  std::vector<bool> listed(std::min<std::uint64_t>(reached, 2 * graph.edges.size() + 1));
  for (const auto& [from, to] : graph.edges) {
    if (from < listed.size()) listed[from] = true;
    if (to < listed.size()) listed[to] = true;
  }
  const auto gap = std::find(listed.begin(), listed.end(), false);
  if (gap == listed.end()) return;
  page.assumed(page.text(),
               fmt::format("took each number from {} to {} for a vertex, though {} is in no edge",
                           first, reached - 1 + first, gap - listed.begin() + first));
}

/// The next line of DIMACS that is no comment; empty after the last.
std::string_view take_statement(std::string_view& text) {
  while (!text.empty()) {
    const std::string_view line = trim(without_comment(take_until(text, '\n')));
    if (!is_blank_row(line) && line[0] != 'c') return line;
  }
  return text;
}

}  // namespace

void check_weight(const Page& page, std::string_view weight) {
  if (whole_value(weight) == 0U)
    page.fail(weight, "a weight of 0 may mean no edge; leave the edge out, or its weight");
}

Message weights_unused() {
  return "the weights are not used; for presses of several steps, give a " + mention("matrix");
}

Message loops_dropped() {
  return "dropped the loops, since " + mention("rule") +
         " says whether a press changes its own light; to say it for each, give a " +
         mention("matrix");
}

void note_one_way(Page& page, const Graph& graph, const ListOptions& how) {
  if (how.directed) return;
  std::vector<Edge> arcs = graph.edges;
  page.hold(static_cast<double>(arcs.size()) * sizeof(Edge));
  std::ranges::sort(arcs);
  const auto one_way = [&](const Edge& arc) {
    return !std::ranges::binary_search(arcs, Edge(arc.second, arc.first));
  };
  if (std::ranges::none_of(arcs, one_way)) return;
  page.assumed(
      page.text(),
      "this graph is not symmetric, and each edge is read as going both ways; for one way, set " +
          mention("directed"));
}

ParsedRule numbered_graph(Page& page, NumberedEdges list, std::optional<std::uint64_t> vertices,
                          const ListOptions& how) {
  take_closing_zeros(page, list, how);
  Graph& graph = list.graph;
  const std::uint64_t first = how.base.value_or(std::ranges::any_of(graph.edges, has_zero) ? 0 : 1);
  const std::uint64_t limit = vertices.value_or(list.declared.value_or(kMaxSide));
  std::uint64_t reached = 0;
  bool loops = false;
  for (std::size_t i = 0; i < graph.edges.size(); ++i, page.tick()) {
    Edge& edge = graph.edges[i];
    const std::uint64_t most = std::max(edge.first, edge.second);
    if (first == 1 && has_zero(edge))
      page.fail_row(list.places[i], "there is no vertex 0 with " + mention("base", "1"));
    if (most - first >= limit) {
      page.fail_row(
          list.places[i],
          fmt::format("there is no vertex {}: the {} has {}, and this list counts from {}", most,
                      vertices ? "board" : "graph", counted(limit, "cell"), first));
    }
    if (edge.first == edge.second && !std::exchange(loops, true))
      page.skipped(list.places[i], loops_dropped());
    edge = {edge.first - first, edge.second - first};
    reached = std::max(reached, most - first + 1);
  }
  if (graph.edges.empty() && !list.declared) page.assumed(page.text(), "the graph has no edges");
  if (how.alone && !list.declared) note_unlisted(page, graph, reached, first);
  return {.rule = std::move(graph),
          .lights = list.declared.value_or(reached),
          .lights_declared = list.declared.has_value(),
          .first = first};
}

bool is_dimacs(std::string_view text) {
  const std::string_view line = take_statement(text);
  return field_at(line, kSpaces).text == "p" && count_fields(line, kSpaces) == 4 &&
         all_digits(field_at(line, kSpaces, 2).text);
}

ParsedRule parse_dimacs(Page& page, std::optional<std::uint64_t> vertices, const ListOptions& how) {
  std::string_view text = page.text();
  const std::string_view problem = take_statement(text);
  NumberedEdges list{.declared =
                         number_of(page, field_at(problem, kSpaces, 2), "a number of vertices")};
  bool arcs = false;
  std::string noted;
  for (std::string_view line; !(line = take_statement(text)).empty(); page.tick()) {
    // PACE leaves the "e" out.
    const std::uint64_t start = is_digit(line[0]) ? 0 : 1;
    const std::string_view kind = start == 0 ? "e" : field_at(line, kSpaces).text;
    const bool edge = kind == "e" || kind == "a";
    const std::uint64_t fields = count_fields(line, kSpaces) + 1 - start;
    if (edge) check_weight(page, field_at(line, kSpaces, start + 2).text);
    if (edge ? fields > 4 : !is_among(kind, {"n", "v", "d", "x"}))
      page.fail_row(line, quote(line) + " is no line of a graph in DIMACS, such as 'e 1 2'");
    if ((!edge || fields == 4) && !holds(noted, kind[0])) {
      page.skipped(line,
                   edge ? weights_unused() : "skipped the lines that start with " + quote(kind));
      noted += kind;
    }
    if (!edge) continue;
    arcs = arcs || kind == "a";
    page.push(list.graph.edges, {number_of(page, field_at(line, kSpaces, start), "a vertex"),
                                 number_of(page, field_at(line, kSpaces, start + 1), "a vertex")});
    page.push(list.places, line);
  }
  const std::uint64_t declared =
      number_of(page, field_at(problem, kSpaces, 3), "a number of edges");
  if (const std::uint64_t given = list.places.size(); given != declared) {
    const std::string fault = fmt::format("{} {} declared, and {} given", counted(declared, "edge"),
                                          declared == 1 ? "is" : "are", given);
    if (given < declared)
      page.fail_row(problem, fault + "; the file is cut short, or else this number needs mending");
    page.assumed(problem, fault + "; read them all");
  }
  if (arcs) note_one_way(page, list.graph, how);
  return numbered_graph(page, std::move(list), vertices, how);
}

}  // namespace xorboard::io
