// Tells a graph's form from its start.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/characters.hpp"
#include "io/lists/graphs.hpp"
#include "io/lists/matrix_market.hpp"
#include "io/text/decoder.hpp"
#include "io/text/fields.hpp"
#include "io/text/literals.hpp"
#include "io/text/numeral.hpp"

namespace xorboard {
namespace {

using io::Page;
using io::trim;

/// Empty for a form that is read, and for one that is not known.
std::string_view other_form(std::string_view text) {
  text = trim(text).substr(0, 4096);
  const auto has = [&](std::string_view part) { return text.find(part) != io::kNowhere; };
  // NetworkX heads both kinds of adjacency list so.
  if (const std::size_t time = text.find("\n# GMT ");
      text.starts_with('#') && time != io::kNowhere &&
      text.substr(std::min(text.size(), text.find('\n', time + 1))).starts_with("\n#"))
    return "an adjacency list";
  if (text.starts_with("1 ") && text.size() > 2 && io::is_letter(text[2]) && has("\n#\n"))
    return "Trivial Graph Format";
  while (text.starts_with('#') || text.starts_with('%') || text.starts_with("//")) {
    io::take_until(text, '\n');
    text = trim(text);
  }
  const std::string_view line = text.substr(0, text.find('\n'));
  const std::string_view word = line.substr(0, line.find_first_of(" \t[{"));
  const bool one_word = !io::holds_any(trim(line), " \t,;");
  if (text.starts_with('<') && (has("<?xml") || has("<graphml") || has("<gexf"))) {
    return has("<gexf") ? "GEXF" : has("<graphml") ? "GraphML" : "XML";
  }
  if (text.starts_with(">>sparse6<<") || (one_word && line.starts_with(':'))) return "sparse6";
  if (text.starts_with(">>digraph6<<") || (one_word && line.starts_with('&'))) return "digraph6";
  if (io::same_ignoring_case(word, "*vertices") || io::same_ignoring_case(word, "*network"))
    return "Pajek";
  if (word == "LEDA.GRAPH") return "LEDA";
  if (io::is_object(text)) return "a JSON object";
  const std::size_t opening = text.find_first_of("[{");
  if (opening == io::kNowhere || text.substr(opening).starts_with("{}") ||
      text.substr(opening).starts_with("{'"))
    return {};
  if (word == "Creator" || (word == "graph" && text[opening] == '[')) return "GML";
  return word == "graph" || word == "digraph" || word == "strict" ? "DOT" : "";
}

ParsedRule parse_adjacency(Page& page, const ListOptions& how) {
  io::MatrixMarket matrix(page);
  if (matrix.rows != matrix.cols) {
    page.fail(fmt::format("a graph's matrix is square, but this one is {}x{}; give it as ",
                          matrix.rows, matrix.cols) +
              mention("matrix"));
  }
  Graph graph;
  bool weights = false;
  bool loops = false;
  matrix.for_each([&](const io::MatrixMarket::Entry& entry) {
    if (!entry.value.empty() && !io::scan_numeral(entry.value))
      page.fail(entry.value, quote(entry.value) + " is not a number");
    const std::optional<std::uint64_t> value =
        entry.value.empty() ? 1 : io::whole_value(entry.value);
    if (value == 0U) return;
    if (value != 1U && !std::exchange(weights, true))
      page.skipped(entry.place, io::weights_unused());
    if (entry.row == entry.col && !std::exchange(loops, true))
      page.skipped(entry.place, io::loops_dropped());
    page.push(graph.edges, {entry.row, entry.col});
  });
  std::ranges::sort(graph.edges);
  const auto one_way = [&](const auto& edge) {
    return !std::ranges::binary_search(graph.edges, std::pair(edge.second, edge.first));
  };
  if (!how.directed && std::ranges::any_of(graph.edges, one_way)) {
    page.assumed(page.text(),
                 "this matrix is not symmetric, and each edge is read as going both ways; for one "
                 "way, set " +
                     mention("directed"));
  }
  return {.rule = std::move(graph), .lights = matrix.rows, .lights_declared = true};
}

ParsedRule parse_graph(Page& page, std::optional<std::uint64_t> vertices, const ListOptions& how) {
  const std::string_view text = trim(page.text());
  if (io::is_matrix_market(text)) return parse_adjacency(page, how);
  io::refuse_other_forms(page, text);
  if (const std::string_view line = trim(text.substr(0, text.find('\n'))); io::is_graph6(line)) {
    if (line.size() == text.size()) {
      if (how.directed)
        page.fail("graph6 has no directions, so " + mention("directed") + " has no meaning");
      page.hold(6.0 * 2 * sizeof(Graph{}.edges[0]) * static_cast<double>(line.size()));
      Graph graph;
      const std::uint64_t order = io::parse_graph6(line, graph);
      return {.rule = std::move(graph), .lights = order, .lights_declared = true};
    }
    if (!io::holds_any(text, " \t,;")) {
      page.fail("this holds several graphs, not one; " + mention("each") +
                " takes them, if the board is left out");
    }
  }
  std::optional<Graph> named;
  try {
    if (!io::starts_with_names(page)) {
      Page numbers = page.standing_for(page.text(), page.text());
      ParsedRule parsed = io::parse_edge_list(numbers, vertices, how);
      page.add_notes(numbers.take_notes());
      return parsed;
    }
  } catch (const InputError&) {
    named = io::parse_named_edges(page);
    if (!named) throw;
  }
  if (!named) named = io::parse_named_edges(page).value_or(Graph());
  const std::uint64_t order = named->names.size();
  return {.rule = std::move(*named), .lights = order, .lights_declared = true};
}

}  // namespace

void io::refuse_other_forms(Page& page, std::string_view text) {
  const std::string_view form = other_form(text);
  if (form.empty()) return;
  page.fail(
      fmt::format("this graph is {}, which is not read; save it as a list of edges, graph6, DIMACS "
                  "or Matrix Market",
                  form));
}

Message io::weights_unused() {
  return "the weights are not used; for presses of several steps, give a " + mention("matrix");
}

Message io::loops_dropped() {
  return "dropped the loops, since " + mention("rule") +
         " says whether a press changes its own light; to say it for each, give a " +
         mention("matrix");
}

ParsedRule read_graph(const Source& source, std::optional<std::uint64_t> vertices,
                      const ListOptions& how, const Options& options) {
  Job job(options);
  io::GrowingText text(job);
  io::read_whole(source, job, text);
  Page page(text.view(), source, job);
  ParsedRule parsed = parse_graph(page, vertices, how);
  if (vertices && parsed.lights_declared && parsed.lights != *vertices) {
    page.fail(fmt::format("the graph has {} vertices, but the board has {}", parsed.lights,
                          io::counted(*vertices, "cell")));
  }
  std::get<Graph>(parsed.rule).directed = how.directed;
  return io::with_notes(std::move(parsed), page);
}

ParsedRule read_graph(const Source& source, std::optional<std::uint64_t> vertices,
                      const Options& options) {
  return read_graph(source, vertices, {}, options);
}

}  // namespace xorboard
