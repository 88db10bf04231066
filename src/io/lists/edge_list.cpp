// Edges between numbers or names, an entry each.
#include <fmt/format.h>

#include <array>
#include <map>
#include <set>

#include "base/characters.hpp"
#include "io/lists/lists.hpp"
#include "io/syntax/json.hpp"
#include "io/text/numeral.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

constexpr auto kEndNames = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"source", "target"}, {"from", "to"}, {"src", "dst"}, {"node1", "node2"}});

/// The places of an edge's two ends among `names`, if they have their usual ones.
std::optional<std::array<std::size_t, 2>> named_ends(const std::vector<std::string_view>& names) {
  const auto place = [&](std::string_view wanted) -> std::size_t {
    return std::ranges::find_if(names,
                                [&](auto name) { return same_ignoring_case(name, wanted); }) -
           names.begin();
  };
  for (const auto& [from, to] : kEndNames) {
    if (std::max(place(from), place(to)) < names.size()) return {{place(from), place(to)}};
  }
  return std::nullopt;
}

/// "00" and "01" are names, since as numbers they would be 0 and 1.
bool is_number(const Field& field) {
  const std::string_view text = numeral_of(field);
  return !text.empty() && is_digit(text[0]) &&
         !(text[0] == '0' && text.size() > 1 && is_digit(text[1])) &&
         (all_digits(text) || whole_value(text) || (scan_typed_number(text) && !holds(text, '_')));
}

/// Calls `visit` with each word of `text`.
template <class Visit>
void for_each_word(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const auto end =
        std::ranges::find_if(text, [](char c) { return !is_digit(c) && holds(" \t\n,;|\"'", c); });
    const std::string_view word(text.begin(), end);
    if (!word.empty()) visit(word);
    text.remove_prefix(std::min(text.size(), word.size() + 1));
  }
}

class EdgeList {
 public:
  EdgeList(Page& page, std::optional<std::uint64_t> vertices, const ListOptions& how)
      : page_(page), vertices_(vertices), how_(how) {}

  ParsedRule parse() {
    find_entries();
    const auto ends = named_ends(list_.names);
    if (ends) ends_ = *ends;
    const auto worded = std::ranges::count_if(list_.rows, [&](std::string_view row) {
      page_.tick();
      return count_fields(row, list_.separator) > 1 &&
             !(is_number(end_of(row, 0)) && is_number(end_of(row, 1)));
    });
    // One line with a word does not turn a list of numbers into one of names.
    named_ = worded > 1 ||
             (worded == 1 && (list_.rows.size() == 1 || page_.bare() || holds(page_.text(), '{')));
    if (!ends && !list_.header.empty()) check_unknown_names();
    if (!commented_.empty() && (named_ || list_.rows.size() < 2))
      page_.fail_row(commented_,
                     "this could be a comment or an edge; put a space after its first sign, or its "
                     "name in quotes");
    if (!page_.bare()) refuse_other_tables();
    if (list_.lined && !page_.bare()) take_counts();
    for (const std::string_view row : list_.rows) take_edge(row);
    if (!named_) return numbered_graph(page_, std::move(edges_), vertices_, how_);
    // Two words that stand nowhere else may be a title.
    const auto touches_first = [](const auto& edge) {
      return std::min(edge.first, edge.second) < 2;
    };
    if (list_.lined && !page_.bare() && !ends && !list_.labelled && !edges_.declared &&
        list_.rows.size() > 1 && count_fields(list_.rows[0], list_.separator) == 2 &&
        std::ranges::count_if(edges_.graph.edges, touches_first) == 1)
      page_.doubt_line(list_.rows[0], "a title");
    const std::uint64_t order = edges_.graph.names.size();
    if (const std::uint64_t declared = edges_.declared.value_or(order); declared != order) {
      page_.fail(fmt::format("the first line gives the graph {} vertices, but its edges name {}",
                             declared, order));
    }
    return {.rule = std::move(edges_.graph), .lights = order, .lights_declared = true};
  }

 private:
  [[nodiscard]] Field end_of(std::string_view row, std::size_t end) const {
    return field_at(row, list_.separator, ends_[end]);
  }

  /// Names that do not say where the ends are must leave no doubt that those come first.
  void check_unknown_names() const {
    const std::vector<std::string_view>& names = list_.names;
    const bool as_wide = names.size() == count_fields(list_.rows[0], list_.separator);
    if (named_ && !list_.labelled &&
        (as_wide || count_fields(list_.header, separator_of(list_.header)) == 2))
      page_.doubt_line(list_.header, "the names of the columns");
    if (!as_wide || names.size() < 2 || list_.separator == kSpaces) return;
    const auto starts = [&](std::string_view start) {
      return same_ignoring_case(names[0].substr(0, start.size()), start);
    };
    const bool weight_last =
        names.size() == 2 || all_digits(names[2]) ||
        is_among(names[2], {"weight", "w", "cost", "length", "dist", "distance", "value"});
    if (!weight_last || (how_.directed && (starts("d") || starts("t"))))
      page_.fail_row(list_.header,
                     "these names do not say where an edge starts and ends; name those columns "
                     "'source' and 'target'");
  }

  /// Any word may be a vertex. One that is a title or a column's name stands nowhere else.
  void find_entries() {
    const std::string_view text = page_.text();
    std::map<std::string_view, unsigned> uses;
    std::string_view last;
    std::uint64_t lines = 0;
    for (std::string_view rest = text; !rest.empty(); page_.tick()) {
      const std::string_view whole = take_until(rest, '\n');
      const std::string_view line = without_comment(whole);
      const std::string_view comment = whole.substr(line.size());
      const bool like_edge = !comment.empty() && count_fields(whole, separator_of(whole)) == 2 &&
                             !named_ends({field_at(whole.substr(1), separator_of(whole)).text,
                                          field_at(whole, separator_of(whole), 1).text});
      if (comment.size() > 1 && !holds("#%/ \t", comment[1]) && (like_edge || !line.empty()))
        commented_ = whole;
      if (is_blank_row(line)) continue;
      last = line;
      ++lines;
      for_each_word(line, [&](std::string_view word) {
        if (!is_digit(word[0]) && uses[word]++ == 0) page_.hold(64);
      });
    }
    Vocabulary data = numbers(2);
    data.first_names = {"source", "target", "from", "src", "node1", "u", "weight"};
    data.values_in = [&](std::string_view field) -> std::uint64_t {
      bool used = true;
      for_each_word(field, [&](std::string_view word) {
        used = used && (is_digit(word[0]) || uses[word] > 1);
      });
      return used ? 1 : 0;
    };
    const char separator = separator_of(last);
    data.any_word = !is_number(field_at(core_of(last), separator, 0)) ||
                    !is_number(field_at(core_of(last), separator, 1));
    list_ = read_list(page_, text, data, names_are_tuples(last, lines));
  }

  /// "(0, 1) (1, 1)" is two edges, unless NetworkX's braces or a repeat show that it is two names.
  [[nodiscard]] bool names_are_tuples(std::string_view last, std::uint64_t lines) const {
    const auto field = [&](std::uint64_t index) {
      return field_at(last, separator_of(last), index).text;
    };
    if (!field(0).starts_with('(') || !field(1).starts_with('(') || field(2).starts_with('('))
      return false;
    const std::string_view above = page_.text().substr(0, offset(page_.text(), last));
    const bool shown = field(2).starts_with('{') || above.find(field(0)) != kNowhere ||
                       above.find(field(1)) != kNowhere;
    if (shown || lines == 1 || page_.bare()) return shown || lines > 1;
    page_.fail_row(last,
                   "these brackets could be edges, or the names of vertices; put an edge on each "
                   "line, or for names set " +
                       mention("skip", "0"));
  }

  /// Whether each row lists the neighbours of its vertex, from field `start` on.
  [[nodiscard]] bool is_adjacency_list(std::size_t first_row, std::size_t start,
                                       std::uint64_t base) const {
    const std::uint64_t order = list_.rows.size() - first_row;
    const auto neighbour = [&](std::uint64_t vertex, std::size_t i) {
      return whole_value(field_at(list_.rows[first_row + vertex], list_.separator, start + i).text)
                 .value_or(kMaxSide) -
             base;
    };
    for (std::uint64_t vertex = 0; vertex < order; ++vertex, page_.tick()) {
      for (const std::uint64_t other : {neighbour(vertex, 0), neighbour(vertex, 1)}) {
        if (other >= order || other == vertex ||
            (neighbour(other, 0) != vertex && neighbour(other, 1) != vertex))
          return false;
      }
    }
    return order > 3 - start;
  }

  /// Tables of another meaning that would pass for edges.
  void refuse_other_tables() {
    const std::vector<std::string_view>& rows = list_.rows;
    if (rows.size() == 1 && named_ends({end_of(rows[0], 0).text, end_of(rows[0], 1).text}))
      page_.fail_row(rows[0], "there are names of columns here, but no edges");
    if (rows.size() < 2) return;
    const std::uint64_t width = count_fields(rows.back(), list_.separator);
    const auto is_bits = [](std::string_view row) { return made_of(row, "01.,;\t \""); };
    const bool labelled =
        list_.separator != kSpaces && rows[0].starts_with(list_.separator) &&
        field_at(rows[0], list_.separator, 1).text == field_at(rows[1], list_.separator).text;
    if (width == rows.size() && width > 2 && (labelled || std::ranges::all_of(rows, is_bits))) {
      page_.fail("this is an adjacency matrix, and no list of edges; give it as " +
                 mention("matrix") + ", with 1s on its diagonal if a press changes its own light");
    }
    for (const std::uint64_t base : {0, 1}) {
      if ((width == 2 && (is_adjacency_list(0, 0, base) || is_adjacency_list(1, 0, base))) ||
          (width == 3 && counts_rows(list_, base) && is_adjacency_list(0, 1, base)))
        page_.fail(
            "this could be an adjacency list, as METIS has, which is not read; save a list of "
            "edges, in another order if it is one");
      // Only a program writes labels, and it would part them with more than a space.
      if (width == 3 && list_.lined && list_.header.empty() && !list_.labelled &&
          counts_rows(list_, base) && (base == 0 || list_.separator != kSpaces) &&
          (named_ || is_number(field_at(rows[0], list_.separator, 2))))
        page_.doubt_column(rows[0], "labels");
    }
  }

  /// Contests start a list with its numbers of vertices and edges, which look like one more edge.
  void take_counts() {
    if (list_.rows.size() < 2 || list_.labelled || named_ends(list_.names)) return;
    const std::string_view line = list_.rows[0];
    const std::uint64_t fields = count_fields(line, list_.separator);
    const bool closed =
        list_.rows.size() > 2 && how_.base != 0U && trim(list_.rows.back()) == "0 0";
    const std::uint64_t edges = list_.rows.size() - (closed ? 2 : 1);
    const std::optional<std::uint64_t> order = whole_value(end_of(line, 0).text);
    if (!order || fields > 2 || (fields == 2 && whole_value(end_of(line, 1).text) != edges)) return;
    std::uint64_t least = how_.base.value_or(1);
    std::uint64_t most = 0;
    bool repeated = false;
    std::set<std::string_view> names;
    for (const std::string_view row : std::span(list_.rows).subspan(1, edges)) {
      page_.tick();
      const std::array ends = {end_of(row, 0).text, end_of(row, 1).text};
      if (named_) names.insert(ends.begin(), ends.end());
      const std::array numbers = {whole_value(ends[0]).value_or(1),
                                  whole_value(ends[1]).value_or(1)};
      least = std::min({least, numbers[0], numbers[1]});
      most = std::max({most, numbers[0], numbers[1]});
      repeated = repeated || numbers == std::array{*order, edges} ||
                 (!how_.directed && numbers == std::array{edges, *order});
    }
    const std::uint64_t reached = named_ ? names.size() : most + 1 - least;
    if (fields == 1 && *order == edges && *order != vertices_.value_or(reached)) {
      if (*order > reached && !vertices_)
        page_.fail_row(
            line, quote(trim(line)) + " could be the number of vertices, or of edges; write both");
      return take_count(page_, list_, "edges", false);
    }
    if (fields == 2) {
      if (*order < reached || *order != vertices_.value_or(*order)) return;
      const std::uint64_t last = vertices_ ? *vertices_ - 1 + least : std::max(most + 1, *order);
      const bool same_graph = !named_ && *order == most && (repeated || *order == edges);
      const bool no_edge = count_fields(list_.rows[1], list_.separator) != 2 ||
                           (named_ ? *order == reached && !names.contains(end_of(line, 0).text) &&
                                         !names.contains(end_of(line, 1).text)
                                   : std::max(*order, edges) > last);
      const std::string board = *order == reached || vertices_
                                    ? ""
                                    : fmt::format(" (then give the board too, as 1x{})", *order);
      if (!same_graph && !no_edge)
        page_.doubt_line(line, "the numbers of vertices and edges" + board);
    }
    page_.skipped(line, fmt::format("skipped {} as the number of vertices{}", quote(trim(line)),
                                    fields == 2 ? ", and of edges" : ""));
    edges_.declared = order;
    list_.rows.erase(list_.rows.begin());
  }

  std::uint64_t vertex_of(const Field& field) {
    if (!named_) return number_of(page_, field, "vertex");
    const std::string_view text = field.text;
    if (!field.quoted &&
        (text.ends_with(':') || text.find(": ") != kNowhere || holds("{[", text[0])))
      page_.fail(text, "this is an adjacency list, which is not read; save a list of edges");
    const bool joint = made_of(text, "-<>=") || text == "→";
    if (!field.quoted && !is_opener(text[0])) check_one_name(text);
    if (!field.quoted && (joint || is_missing(text) || is_formula_error(text) ||
                          holds("#%", text[0]) || holds(text, '"')))
      page_.fail(text, quote(text) +
                           " may be no vertex; an edge is two names, and such a name needs quotes");
    const auto [place, fresh] = indices_.emplace(field.characters(), edges_.graph.names.size());
    if (fresh) {
      if (std::ranges::any_of(text, [](unsigned char c) { return c < ' ' || c == 127; }))
        page_.fail(text, "a vertex's name is one line of text");
      page_.hold(2.0 * static_cast<double>(text.size()) + 100);
      page_.push(edges_.graph.names, place->first);
    }
    return place->second;
  }

  /// Another separator, inside this name, may part every row in two as well: "0,0 0,1".
  void check_one_name(std::string_view name) {
    if (list_.separator == '\t' || list_.names.size() > 1) return;
    const bool told = page_.bare() && page_.line_of(list_.rows[0]) == 1;
    for (const char other : {',', ';', kSpaces}) {
      if (!holds(name, other) || (other == kSpaces && told) || holds(ruled_out_, other)) continue;
      const auto in_two = [&](std::string_view row) { return count_fields(row, other) == 2; };
      if (list_.rows.size() == 1 || made_of(name, "0123456789 ") ||
          std::ranges::all_of(list_.rows, in_two)) {
        page_.fail(name,
                   quote(name) +
                       " could be one name, or the ends of an edge; put each name in quotes" +
                       (other == kSpaces && !page_.bare() && page_.line_of(list_.rows[0]) == 1
                            ? ", or if the spaces are in the names, set " + mention("skip", "0")
                            : Message()));
      }
      ruled_out_ += other;
    }
  }

  void take_edge(std::string_view row) {
    fields_.clear();
    if (list_.names.size() > 2 && count_fields(row, list_.separator) <= list_.names.size() &&
        (list_.separator != kSpaces || named_ends(list_.names))) {
      fields_ = {end_of(row, 0), end_of(row, 1)};
      if (fields_[0].text.empty() || fields_[1].text.empty()) fields_.clear();
      if (edges_.places.empty()) page_.skipped(row, weights_unused());
      if (edges_.places.empty() && !how_.directed && row.find("Directed") != kNowhere)
        page_.assumed(row,
                      "read each edge as going both ways; for one way, set " + mention("directed"));
      const auto weight = std::ranges::find_if(
          list_.names, [](auto name) { return same_ignoring_case(name, "weight"); });
      check_weight(page_, field_at(row, list_.separator, weight - list_.names.begin()).text);
    } else {
      split_entry(page_, list_, row, fields_);
      if (fields_.size() == 2 && ends_[0] == 1) std::swap(fields_[0], fields_[1]);
    }
    if (trim(row).empty() && !list_.lined) return;
    // NetworkX writes what it knows of an edge in braces.
    const std::string_view extra = fields_.size() == 3 ? fields_[2].text : "";
    const bool weight = scan_numeral(extra).has_value();
    if (fields_.size() != 2 && !weight && !extra.starts_with('{')) {
      page_.fail_row(
          row,
          fmt::format("an edge is two vertices and perhaps a weight, not {}; ", quote(trim(row))) +
              (list_.rows.size() == 1
                   ? "';' parts the edges"
                   : "an adjacency list is not read, and a name with spaces needs quotes") +
              (edges_.places.empty() && list_.rows.size() > 1 ? page_.how_to_drop(row, "a title")
                                                              : Message()));
    }
    if (!edges_.places.empty() && weight != weighted_) {
      page_.fail_row(
          row,
          "some edges have a third number and some have none; give each a weight or none, "
          "since an adjacency list is not read");
    }
    check_weight(page_, extra);
    if (weight && fields_[0].text == "e" && named_ && list_.rows.back().starts_with("e ") &&
        list_.rows[0].find("e ") < 2)
      page_.fail_row(row, "this looks like DIMACS, which needs a first line such as 'p edge 4 3'");
    if (extra.size() > (weight ? 0 : 2) && !std::exchange(noted_weights_, true))
      page_.skipped(row, weights_unused());
    weighted_ = weight;
    const std::uint64_t from = vertex_of(fields_[0]);
    const std::uint64_t to = vertex_of(fields_[1]);
    if (named_ && from == to && !std::exchange(noted_loops_, true))
      page_.skipped(row, loops_dropped());
    page_.push(edges_.graph.edges, {from, to});
    page_.push(edges_.places, row);
  }

  Page& page_;
  std::optional<std::uint64_t> vertices_;
  const ListOptions& how_;
  List list_;
  std::array<std::size_t, 2> ends_ = {0, 1};
  bool named_ = false;
  std::string_view commented_;  // a line such as "#1 #2"
  NumberedEdges edges_;
  std::map<std::string, std::uint64_t> indices_;
  std::vector<Field> fields_;
  std::string ruled_out_;  // separators that some row lacks
  bool weighted_ = false;
  bool noted_weights_ = false;
  bool noted_loops_ = false;
};

}  // namespace

ParsedRule parse_edge_list(Page& page, std::optional<std::uint64_t> vertices,
                           const ListOptions& how) {
  return EdgeList(page, vertices, how).parse();
}

}  // namespace xorboard::io
