// Edges between numbers or names, a row each.
#include <fmt/format.h>

#include <map>

#include "base/characters.hpp"
#include "io/lists/edge_table.hpp"
#include "io/text/numeral.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

class EdgeList {
 public:
  EdgeList(Page& page, std::optional<std::uint64_t> vertices, const ListOptions& how)
      : page_(page), vertices_(vertices), how_(how), table_(find_edges(page, vertices, how)) {}

  ParsedRule parse() {
    edges_.declared = table_.declared;
    for (const std::string_view row : table_.rows) {
      if (table_.lined || !trim(row).empty()) take_edge(row);
    }
    if (!table_.named) return numbered_graph(page_, std::move(edges_), vertices_, how_);
    if (table_.lined && !page_.bare() && !table_.ends_named && !table_.labelled &&
        !table_.declared && table_.rows.size() > 1)
      refuse_titles();
    const std::uint64_t order = edges_.graph.names.size();
    if (const std::uint64_t declared = table_.declared.value_or(order); declared != order) {
      page_.fail(fmt::format("the first line gives the graph {} vertices, but its edges name {}",
                             declared, order));
    }
    return {.rule = std::move(edges_.graph), .lights = order, .lights_declared = true};
  }

 private:
  /// Two words that stand nowhere else may be a title.
  void refuse_titles() const {
    const auto stands_alone = [&](std::uint64_t index) {
      const auto meets = [&](auto edge) {
        return edge.first / 2 == index || edge.second / 2 == index;
      };
      return count_fields(table_.rows[index], table_.separator) == 2 &&
             std::ranges::count_if(edges_.graph.edges, meets) == 1;
    };
    if (!stands_alone(0)) return;
    if (table_.rows.size() == 2 || !stands_alone(1)) page_.doubt_line(table_.rows[0], "a title");
    page_.fail_row(table_.rows[0],
                   "this line and the next could each be a title, or an edge; give the number of "
                   "lines above the edges as " +
                       mention("skip"));
  }

  std::uint64_t vertex_of(const Field& field) {
    if (!table_.named) return number_of(page_, field, "the number of a vertex");
    const auto [place, fresh] = indices_.emplace(field.characters(), edges_.graph.names.size());
    if (!fresh) return place->second;
    if (!field.quoted) check_bare_name(field.text);
    if (holds(field.text, '\n') || printable(field.text) != field.text)
      page_.fail(field.text, "a vertex's name is one line of text, with no control character");
    page_.hold(2.0 * static_cast<double>(field.text.size()) + 100);
    page_.push(edges_.graph.names, place->first);
    return place->second;
  }

  void check_bare_name(std::string_view name) {
    if (name.ends_with(':') || name.find(": ") != kNowhere || holds_any(name.substr(0, 1), "{["))
      page_.fail(name, "this is an adjacency list, which is not read; save a list of edges");
    if (made_of(name, "-<>=") || name == "→" || is_missing(name) || holds("#%", name[0]) ||
        holds(name, '"')) {
      page_.fail(name, quote(name) +
                           " may be no vertex; an edge is two names, and such a name needs quotes");
    }
    if (name[0] == '(' || table_.separator == '\t' || table_.names.size() > 1 || table_.labelled)
      return;
    // Another separator, inside this name, may part every row in two as well: "0,0 0,1".
    for (const char other : {',', ';', kSpaces}) {
      if (!holds(name, other) || holds(ruled_out_, other)) continue;
      ruled_out_ += other;
      const bool settles = other == kSpaces && page_.line_of(table_.rows[0]) == 1;
      const auto in_two = [&](std::string_view row) {
        return count_fields(row, other) == 2 || (other != kSpaces && count_fields(row, other) > 2);
      };
      if ((settles && page_.bare()) || (table_.rows.size() > 1 && !made_of(name, "0123456789 ") &&
                                        !std::ranges::all_of(table_.rows, in_two)))
        continue;
      page_.fail(name,
                 quote(name) + " could be one name, or the ends of an edge; put each in quotes" +
                     (settles ? ", or if the spaces are in the names, set " + mention("skip", "0")
                              : Message()));
    }
  }

  /// The ends of an edge, and then its weight or what NetworkX knows of it, if it has those.
  void split(std::string_view row) {
    const std::vector<std::string_view>& names = table_.names;
    fields_.clear();
    if (names.size() <= 2 || count_fields(row, table_.separator) > names.size() ||
        (table_.separator == kSpaces && !table_.ends_named)) {
      split_entry(page_, table_.separator, row, fields_);
      if (fields_.size() >= 2 && table_.ends[0] == 1) std::swap(fields_[0], fields_[1]);
      return;
    }
    for (const Field& end : table_.ends_of(row)) {
      if (!end.text.empty()) fields_.push_back(end);
    }
    const auto weight = std::find_if(names.begin(), names.end(), is_weight) - names.begin();
    if (weight != std::ssize(names) && std::ranges::count(table_.ends, weight) == 0)
      check_weight(page_, field_at(row, table_.separator, weight).text);
    if (!edges_.places.empty()) return;
    page_.skipped(row, weights_unused());
    if (!how_.directed && row.find("Directed") != kNowhere)
      page_.assumed(row,
                    "read each edge as going both ways; for one way, set " + mention("directed"));
  }

  void take_edge(std::string_view row) {
    split(row);
    const bool first = edges_.places.empty();
    const std::string_view extra = fields_.size() == 3 ? fields_[2].text : "";
    const bool weight = !extra.empty() && scan_numeral(extra);
    if (fields_.size() != 2 && !weight && !extra.starts_with('{')) {
      const bool alone = table_.rows.size() == 1;
      page_.fail_row(
          row,
          "an edge is two vertices and perhaps a weight, not " + quote(trim(row)) +
              (alone ? "; ';' parts the edges"
                     : "; an adjacency list is not read, and a name with spaces needs quotes") +
              (first && !alone ? page_.how_to_drop(row, "a title") : Message()));
    }
    if (std::exchange(weighted_, weight) != weight && !first) {
      page_.fail_row(row,
                     "some edges have a third number and some have none; give each a weight or "
                     "none, since an adjacency list is not read");
    }
    constexpr std::string_view kWeightKey = "'weight': ";
    const std::size_t key = extra.find(kWeightKey);
    const std::string_view amount = key == kNowhere ? extra : extra.substr(key + kWeightKey.size());
    if (!extra.empty())
      check_weight(page_, amount.substr(0, amount.find_first_of(weight ? "}" : ",}")));
    if (weight && first && row.starts_with("e ") && table_.rows.back().starts_with("e "))
      page_.fail_row(row, "this looks like DIMACS, which needs a first line such as 'p edge 4 3'");
    if (extra.size() > (weight ? 0 : 2) && !std::exchange(noted_weights_, true))
      page_.skipped(row, weights_unused());
    const std::uint64_t from = vertex_of(fields_[0]);
    const std::uint64_t to = vertex_of(fields_[1]);
    if (table_.named && from == to && !std::exchange(noted_loops_, true))
      page_.skipped(row, loops_dropped());
    page_.push(edges_.graph.edges, {from, to});
    page_.push(edges_.places, row);
  }

  Page& page_;
  std::optional<std::uint64_t> vertices_;
  const ListOptions& how_;
  EdgeTable table_;
  NumberedEdges edges_;
  std::map<std::string, std::uint64_t> indices_;
  std::vector<Field> fields_;
  std::string ruled_out_;  // separators that some row lacks
  bool weighted_ = false;
  bool noted_weights_ = false;
  bool noted_loops_ = false;
};

/// Whether each entry is an arc such as "a -> b", between two names of one word each.
bool has_arrows(Page& page) {
  if (page.text().find("->") == kNowhere || holds_any(page.text(), "\"',")) return false;
  for (std::string_view rest = page.text(); !rest.empty();) {
    for (std::string_view line = without_comment(take_until(rest, '\n')); !is_blank_row(line);
         page.tick()) {
      const std::string_view arc = take_until(line, ';');
      const std::size_t arrow = arc.find("->");
      if (arrow == kNowhere || count_fields(arc.substr(0, arrow), kSpaces) != 1 ||
          count_fields(arc.substr(arrow + 2), kSpaces) != 1 || arc.rfind("->") != arrow ||
          holds(arc, '<') || arc.find("--") != kNowhere)
        return false;
    }
  }
  return true;
}

}  // namespace

ParsedRule parse_edge_list(Page& page, std::optional<std::uint64_t> vertices,
                           const ListOptions& how) {
  if (!how.directed || !has_arrows(page)) return EdgeList(page, vertices, how).parse();
  Page arcs(page, page.replaced(page.text(), "->", "  "));
  arcs.take_as_bare();
  ParsedRule parsed = EdgeList(arcs, vertices, how).parse();
  page.add_notes(arcs.take_notes());
  return parsed;
}

}  // namespace xorboard::io
