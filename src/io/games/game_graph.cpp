#include "io/games/game_graph.hpp"

#include <map>

#include "base/characters.hpp"

namespace xorboard::io {
namespace {

using Edges = std::vector<std::pair<Word, Word>>;

/// The readers of graphs speak of lights. A game keeps its loops, and has no use for weights.
void reword_notes(Page& page) {
  for (Note& note : page.take_notes()) {
    const std::string flag = note.message.parameter();
    if (flag == "matrix") note.message.parts = {{"the weights are not used"}};
    if (flag != "rule" && flag != "directed") page.add_notes({note});
  }
}

/// In Hackenbush, an edge that is listed twice is two edges. But a matrix has each in both
/// directions, and so have some files in DIMACS, and some plain lists.
void fold_directions(Document& file, Edges& edges) {
  Edges sorted = edges;
  std::ranges::sort(sorted);
  const auto is_reverse = [&](const auto& edge) {
    return edge.first > edge.second &&
           std::ranges::binary_search(sorted, std::pair(edge.second, edge.first));
  };
  if (std::ranges::none_of(edges, is_reverse)) return;
  if (file.format == nullptr) {
    file.page.assumed(file.page.text(), "an edge that is listed in both directions counts as two");
    return;
  }
  if (file.format->graph == parse_dimacs) {
    file.page.fail(
        "an edge that is listed in both directions could be one edge or two; list it once, or "
        "twice in one direction");
  }
  std::erase_if(edges, is_reverse);
}

/// As a field between commas.
std::string as_field(const std::string& name) {
  if (!holds_any(name, ",\" \t;") || is_opener(name[0])) return name;
  std::string quoted = "\"";
  for (const char c : name) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace

sums::MarkedGraph parse_game_graph(Document& file, const ListOptions& how,
                                   std::string_view marked) {
  Page& page = file.page;
  const auto parser = file.format != nullptr ? file.format->graph : parse_edge_list;
  if (how.directed && parser == parse_one_graph6) page.fail("graph6 has no directions");
  ParsedRule parsed = parser(page, {}, how);
  reword_notes(page);
  auto& read = std::get<Graph>(parsed.rule);
  sums::MarkedGraph graph{std::move(read.edges), read.names.size()};
  if (!how.directed) fold_directions(file, graph.edges);

  std::map<std::string_view, Word> named;
  for (const std::string& name : read.names) named.emplace(name, named.size());
  const Source typed = Source::text("");
  Page list(marked, typed, page.job());
  const auto take = [&](const Field& field) {
    const std::string name = field.characters();
    const auto found = named.find(name);
    const Word vertex = found != named.end() ? found->second
                        : named.empty() ? number_of(list, field, "a vertex's number") - parsed.first
                                        : parsed.lights;
    if (vertex >= parsed.lights) list.fail("the graph has no vertex " + quote(name));
    graph.marked.push_back(vertex);
  };
  for_each_entry(list, holds(marked, ',') || named.contains(marked) ? ',' : kSpaces, marked, take);
  if (graph.marked.empty()) list.fail("list at least one vertex after the colon");
  if (!named.empty()) {
    graph.name = [names = std::move(read.names)](Word vertex) { return as_field(names[vertex]); };
    return graph;
  }

  // The numbers may lie far apart, so each becomes its rank.
  std::vector<Word> numbers = graph.marked;
  for (const auto& [from, to] : graph.edges) {
    page.push(numbers, from);
    page.push(numbers, to);
  }
  std::ranges::sort(numbers);
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  const auto rank = [&](Word number) -> Word {
    page.tick();
    return std::ranges::lower_bound(numbers, number) - numbers.begin();
  };
  for (auto& edge : graph.edges) edge = {rank(edge.first), rank(edge.second)};
  for (Word& vertex : graph.marked) vertex = rank(vertex);
  graph.vertices = numbers.size();
  graph.name = [all = std::move(numbers), first = parsed.first](Word vertex) {
    return std::to_string(all[vertex] + first);
  };
  return graph;
}

}  // namespace xorboard::io
