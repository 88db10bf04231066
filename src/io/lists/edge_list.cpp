// Edges between numbered vertices.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/characters.hpp"
#include "io/lists/entries.hpp"
#include "io/lists/graphs.hpp"
#include "io/text/fields.hpp"
#include "io/text/numeral.hpp"

namespace xorboard::io {
namespace {

using Edge = std::pair<std::uint64_t, std::uint64_t>;

class EdgeList {
 public:
  EdgeList(Page& page, std::optional<std::uint64_t> vertices, const ListOptions& how)
      : page_(page), vertices_(vertices), how_(how), entries_(find_entries(page, true)) {}

  ParsedRule parse() {
    refuse_matrix();
    refuse_other_columns(page_, entries_.header);
    for (const std::string_view entry : entries_.list) take(entry);
    take_closing_zeros();
    take_counts();
    check_declared_edges();
    return numbered();
  }

 private:
  /// An adjacency matrix of three vertices would pass for edges with weights.
  void refuse_matrix() const {
    const auto is_row = [&](std::string_view entry) {
      Words words(entry);
      std::uint64_t count = 0;
      for (std::string_view word; !(word = words.next()).empty(); ++count) {
        if (whole_value(word).value_or(2) > 1) return false;
      }
      return count == entries_.list.size();
    };
    if (entries_.list.size() < 3 || !std::ranges::all_of(entries_.list, is_row)) return;
    page_.fail("this is an adjacency matrix, and no list of edges; give it as " +
               mention("matrix") + ", with 1s on its diagonal if a press changes its own light");
  }

  void declare(std::string_view word) {
    declared_ = number_of(page_, word, "vertex");
    if (!vertices_ || declared_ == vertices_) return;
    page_.fail(word,
               fmt::format("this line gives the graph {} vertices, but the board has {} cells",
                           *declared_, *vertices_));
  }

  void take(std::string_view entry) {
    // NetworkX writes what it knows of an edge in braces.
    const std::size_t opening = entry.find('{');
    const std::size_t braces =
        entries_.bracketed || std::ranges::none_of(entry.substr(0, opening), is_digit) ? kNowhere
                                                                                       : opening;
    Words words(entry.substr(0, braces), entries_.decimal_commas);
    std::string_view from = words.next();
    if (from.empty()) return;
    if (from == "p") {
      words.next();
      declare(words.next());
      declared_edges_ = words.next();
      return;
    }
    if (from == "n") {
      if (!std::exchange(vertex_lines_, true))
        page_.skipped(entry, "skipped the lines that give vertices their weights");
      return;
    }
    if (from == "e" || (from == "a" && declared_)) from = words.next();
    const std::string_view to = words.next();
    if (trim(entry) == from && !holds(entries_.header, ',') && !declared_ && places_.empty() &&
        entries_.list.size() > 1) {
      declare(from);
      return page_.skipped(entry, fmt::format("skipped {} as the number of vertices", quote(from)));
    }
    const std::string_view extra = words.next();
    const bool remark = !extra.empty() && is_letter(extra[0]) && !entries_.header.empty();
    const bool weight = scan_numeral(extra) && words.next().empty();
    if (remark && !std::exchange(remarks_, true))
      page_.skipped(entry, "passed over the words after each edge");
    if (to.empty() || (!extra.empty() && !remark && !weight)) refuse_entry(entry);
    if (weight || (braces != kNowhere && holds(entry.substr(braces), ':'))) {
      if (!std::exchange(noted_weights_, true)) page_.skipped(entry, weights_unused());
    }
    weighted_ += weight ? 1 : 0;
    page_.push(graph_.edges, {number_of(page_, from, "vertex"), number_of(page_, to, "vertex")});
    page_.push(places_, entry);
    page_.push(has_weight_, static_cast<char>(weight));
  }

  [[noreturn]] void refuse_entry(std::string_view entry) const {
    const bool lists = entries_.list.size() > 1;
    page_.fail_row(
        entry,
        fmt::format("an edge is two vertices and perhaps a weight, not {}; {}", quote(trim(entry)),
                    lists ? "an adjacency list is not read, so save a list of edges"
                          : "';' parts the edges"));
  }

  void drop(std::size_t index) {
    weighted_ -= has_weight_[index];
    graph_.edges.erase(graph_.edges.begin() + static_cast<std::ptrdiff_t>(index));
    places_.erase(places_.begin() + static_cast<std::ptrdiff_t>(index));
    has_weight_.erase(has_weight_.begin() + static_cast<std::ptrdiff_t>(index));
  }

  static bool has_zero(const Edge& edge) { return edge.first == 0 || edge.second == 0; }

  /// Contests end a list with "0 0", which is also a loop at vertex 0.
  void take_closing_zeros() {
    const std::vector<Edge>& edges = graph_.edges;
    if (edges.size() < 2 || edges.back() != Edge(0, 0) || how_.base == 0U || entries_.bracketed ||
        std::any_of(edges.begin(), edges.end() - 1, has_zero)) {
      return;
    }
    if (!how_.base) {
      page_.fail_row(places_.back(),
                     "this line may end a list that counts from 1, or be a loop in one that counts "
                     "from 0; settle it with " +
                         mention("base", "1") + " or " + mention("base", "0"));
    }
    page_.skipped(places_.back(), "skipped this line as the end of the list");
    drop(edges.size() - 1);
  }

  /// Contests start a list with its numbers of vertices and edges, which look like one more edge.
  [[nodiscard]] bool starts_with_counts() const {
    const std::vector<Edge>& edges = graph_.edges;
    if (declared_ || entries_.bracketed || edges.size() < 2 ||
        edges[0].second != edges.size() - 1 || has_weight_[0] != 0 || holds(places_[0], '{')) {
      return false;
    }
    if (weighted_ == edges.size() - 1) return true;
    const Edge first = edges[0];
    std::uint64_t least = how_.base.value_or(1);
    std::uint64_t most = 0;
    bool repeated = first.first == first.second;
    for (auto edge = edges.begin() + 1; edge != edges.end(); ++edge) {
      least = std::min({least, edge->first, edge->second});
      most = std::max({most, edge->first, edge->second});
      repeated = repeated || *edge == first ||
                 (!how_.directed && Edge(edge->second, edge->first) == first);
    }
    const std::uint64_t reached = most + 1 - least;
    // Without a board, the counts may name vertices that no edge has.
    if (how_.alone ? first.first < reached : first.first != vertices_.value_or(reached))
      return false;
    const bool no_edge =
        first.second > first.first || (least == 0 && (!how_.alone || first.first == reached));
    if (no_edge || (how_.alone && first.first == first.second)) return true;
    if (repeated) return false;  // both readings give the same graph
    page_.fail_row(
        places_[0],
        fmt::format("{} could be an edge, or the numbers of vertices and edges; write "
                    "'p edge' before it if it is those, and otherwise put another edge first",
                    quote(places_[0])));
  }

  void take_counts() {
    if (starts_with_counts()) {
      page_.skipped(places_[0], fmt::format("skipped {} as the numbers of vertices and edges",
                                            quote(places_[0])));
      declare(Words(places_[0]).next());
      drop(0);
    }
    // With weights on some lines alone, the third number may be a vertex.
    if (weighted_ == 0 || weighted_ == places_.size() || !declared_edges_.empty()) return;
    const auto other = std::ranges::find(has_weight_, static_cast<char>(has_weight_[0] == 0));
    page_.fail_row(places_[other - has_weight_.begin()],
                   "some edges have a third number and some have none; give each a weight or none, "
                   "since an adjacency list is not read");
  }

  void check_declared_edges() const {
    if (declared_edges_.empty()) return;
    const std::uint64_t declared = number_of(page_, declared_edges_, "edges");
    const std::uint64_t given = graph_.edges.size();
    const std::string fault =
        fmt::format("{} declared, and {} given",
                    counted(declared, "edge") + (declared == 1 ? " is" : " are"), given);
    // Some collections count each edge in both directions.
    if (2 * given == declared && given > 0)
      return page_.assumed(declared_edges_, fault + "; took each to count twice");
    if (given < declared) page_.fail(declared_edges_, fault + "; the file may be cut short");
    if (given > declared) page_.assumed(declared_edges_, fault + "; read them all");
  }

  ParsedRule numbered() {
    const std::uint64_t first =
        how_.base.value_or(std::ranges::any_of(graph_.edges, has_zero) ? 0 : 1);
    const std::optional<std::uint64_t> limit = vertices_ ? vertices_ : declared_;
    std::uint64_t reached = 0;
    bool loops = false;
    for (std::size_t i = 0; i < places_.size(); ++i) {
      Edge& edge = graph_.edges[i];
      const std::uint64_t most = std::max(edge.first, edge.second);
      if (first == 1 && has_zero(edge))
        page_.fail_row(places_[i], "there is no vertex 0 with " + mention("base", "1"));
      if (most - first >= limit.value_or(kMaxSide)) {
        page_.fail_row(
            places_[i],
            fmt::format("there is no vertex {}: the {} has {}, and this list counts from {}", most,
                        vertices_ ? "board" : "graph", counted(limit.value_or(kMaxSide), "cell"),
                        first));
      }
      if (edge.first == edge.second && !std::exchange(loops, true))
        page_.skipped(places_[i], loops_dropped());
      edge = {edge.first - first, edge.second - first};
      reached = std::max(reached, most - first + 1);
    }
    if (graph_.edges.empty()) page_.assumed(page_.text(), "the graph has no edges");
    if (how_.alone && !declared_) note_unlisted(reached, first);
    return {.rule = std::move(graph_),
            .lights = declared_.value_or(reached),
            .lights_declared = declared_.has_value()};
  }

  /// Without a board, the gaps between the numbers become vertices that nobody may have meant.
  void note_unlisted(std::uint64_t reached, std::uint64_t first) const {
    std::vector<std::uint64_t> ends;
    for (const Edge& edge : graph_.edges) {
      page_.push(ends, edge.first);
      page_.push(ends, edge.second);
    }
    std::ranges::sort(ends);
    const auto listed =
        static_cast<std::uint64_t>(std::unique(ends.begin(), ends.end()) - ends.begin());
    if (listed == reached) return;
    page_.assumed(
        page_.text(),
        fmt::format("took each number from {} to {} for a vertex, though no edge has {} of them",
                    first, reached - 1 + first, reached - listed));
  }

  Page& page_;
  std::optional<std::uint64_t> vertices_;
  const ListOptions& how_;
  Entries entries_;
  Graph graph_;
  std::vector<std::string_view> places_;  // of each edge
  std::vector<char> has_weight_;
  std::uint64_t weighted_ = 0;
  std::optional<std::uint64_t> declared_;
  std::string_view declared_edges_;
  bool remarks_ = false;
  bool noted_weights_ = false;
  bool vertex_lines_ = false;
};

}  // namespace

ParsedRule parse_edge_list(Page& page, std::optional<std::uint64_t> vertices,
                           const ListOptions& how) {
  return EdgeList(page, vertices, how).parse();
}

}  // namespace xorboard::io
