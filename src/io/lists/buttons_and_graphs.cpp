// Lists of buttons and of edges.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/characters.hpp"
#include "io/lists/entries.hpp"
#include "io/text/decoder.hpp"
#include "io/text/page.hpp"
#include "xorboard/rules.hpp"

namespace xorboard {
namespace {

using io::Entries;
using io::Page;
using io::trim;
using io::Words;

std::uint64_t number_of(Page& page, std::string_view word, std::string_view thing) {
  const auto number = parse_number(word);
  if (!number) page.fail(word, fmt::format("{} is not the number of a {}", quote(word), thing));
  return *number;
}

template <class Parse>
ParsedRule read_list(const Source& source, const Options& options, bool dimacs, Parse parse) {
  Job job(options);
  io::ByteReader bytes(source, job);
  io::GrowingText text(job);
  io::Decoder(bytes).read_rest(text);
  Page page(text.view(), source, job);
  ParsedRule parsed{parse(page, io::find_entries(page, dimacs))};
  io::set_notes(parsed, page.take_notes());
  return parsed;
}

Buttons parse_buttons(Page& page, const Entries& entries, std::optional<std::uint64_t> lights) {
  if (entries.list.empty()) page.fail("the list has no buttons");
  if (entries.bracketed) page.assumed(entries.list[0], "counted the lights from 1");
  Buttons buttons;
  for (const std::string_view entry : entries.list) {
    page.push(buttons.lights, {});
    Words words(entry, entries.decimal_commas);
    for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
      const std::uint64_t light = number_of(page, word, "light");
      if (light == 0) page.fail(word, "there is no light 0: lights count from 1");
      if (lights && light > *lights) {
        page.fail(word, fmt::format("there is no light {}: the board has {}", light,
                                    io::counted(*lights, "cell")));
      }
      page.push(buttons.lights.back(), light - 1);
    }
  }
  return buttons;
}

using Edge = std::pair<std::uint64_t, std::uint64_t>;

/// Contests start a list with its numbers of vertices and edges, which look like one more edge.
bool starts_with_counts(Page& page, const std::vector<Edge>& edges, std::string_view line,
                        std::optional<std::uint64_t> vertices) {
  if (edges.size() < 2 || edges[0].second != edges.size() - 1) return false;
  const Edge first = edges[0];
  std::uint64_t least = 1;
  std::uint64_t most = 0;
  bool repeated = first.first == first.second;
  for (auto edge = edges.begin() + 1; edge != edges.end(); ++edge) {
    least = std::min({least, edge->first, edge->second});
    most = std::max({most, edge->first, edge->second});
    repeated = repeated || *edge == first || Edge(edge->second, edge->first) == first;
  }
  if (first.first != vertices.value_or(most + 1 - least)) return false;
  if (least == 0 || first.second > first.first) return true;
  if (repeated) return false;  // both readings give the same graph
  page.fail_row(line,
                fmt::format("{} could be an edge, or the numbers of vertices and edges; delete it "
                            "if it is those, and otherwise put another edge first",
                            quote(line)));
}

Graph parse_graph(Page& page, const Entries& entries, std::optional<std::uint64_t> vertices) {
  Graph graph;
  std::vector<std::string_view> places;
  bool counted = false;
  bool remarks = false;
  for (const std::string_view entry : entries.list) {
    Words words(entry, entries.decimal_commas);
    std::string_view from = words.next();
    if (from == "p") words.next();
    const bool problem = from == "p";
    if (problem || from == "e") from = words.next();
    const std::string_view to = words.next();
    if (from.empty() && !problem) continue;
    if (problem || (trim(entry) == from && entries.header.find(',') == io::kNowhere && !counted &&
                    places.empty() && entries.list.size() > 1)) {
      const std::uint64_t named = number_of(page, from, "vertex");
      if (vertices && named != *vertices) {
        page.fail(from,
                  fmt::format("this line gives the graph {} vertices, but the board has {} cells",
                              named, *vertices));
      }
      if (!problem) {
        page.skipped(entry, fmt::format("skipped {} as the number of vertices", quote(from)));
      }
      counted = true;
      continue;
    }
    const std::string_view extra = words.next();
    const bool remark = !extra.empty() && io::is_letter(extra[0]) && !entries.header.empty();
    if (remark && !std::exchange(remarks, true)) {
      page.skipped(entry, "passed over the words after each edge");
    }
    if (to.empty() || (!extra.empty() && !remark)) {
      page.fail_row(entry, fmt::format("an edge is two vertices, with no weight, not {}",
                                       quote(trim(entry))));
    }
    page.push(graph.edges, {number_of(page, from, "vertex"), number_of(page, to, "vertex")});
    page.push(places, entry);
  }
  if (!counted && !entries.bracketed && !places.empty() &&
      starts_with_counts(page, graph.edges, places[0], vertices)) {
    page.skipped(places[0],
                 fmt::format("skipped {} as the numbers of vertices and edges", quote(places[0])));
    graph.edges.erase(graph.edges.begin());
    places.erase(places.begin());
  }
  const auto has_zero = [](const Edge& edge) { return edge.first == 0 || edge.second == 0; };
  const std::uint64_t first = std::any_of(graph.edges.begin(), graph.edges.end(), has_zero) ? 0 : 1;
  for (std::size_t i = 0; i < places.size(); ++i) {
    Edge& edge = graph.edges[i];
    const std::uint64_t most = std::max(edge.first, edge.second);
    if (vertices && most - first >= *vertices) {
      page.fail_row(
          places[i],
          fmt::format("there is no vertex {}: the board has {}, and this list counts from {}", most,
                      io::counted(*vertices, "cell"), first));
    }
    edge = {edge.first - first, edge.second - first};
  }
  if (graph.edges.empty()) page.assumed(page.text(), "the graph has no edges");
  return graph;
}

}  // namespace

ParsedRule read_buttons(const Source& source, std::optional<std::uint64_t> lights,
                        const Options& options) {
  return read_list(source, options, false, [lights](Page& page, const Entries& entries) {
    return parse_buttons(page, entries, lights);
  });
}

ParsedRule read_graph(const Source& source, std::optional<std::uint64_t> vertices,
                      const Options& options) {
  return read_list(source, options, true, [vertices](Page& page, const Entries& entries) {
    return parse_graph(page, entries, vertices);
  });
}

}  // namespace xorboard
