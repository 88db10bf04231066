// Lists of buttons and of edges: lines of whole numbers, as people and spreadsheets save them.
#include <fmt/core.h>

#include <algorithm>

#include "io/characters.hpp"
#include "io/decoder.hpp"
#include "io/fields.hpp"
#include "io/headings.hpp"
#include "io/page.hpp"
#include "xorboard/rules.hpp"

namespace xorboard {
namespace {

using io::core_of;
using io::holds;
using io::Page;
using io::trim;

constexpr std::string_view kPunctuation = " \t\n,;|\"'()[]{}";

bool is_decimal_comma(std::string_view text, std::size_t at) {
  const std::string_view after = text.substr(at + 1, text.find_first_of(";\t\"", at) - at - 1);
  return at > 0 && io::is_digit(text[at - 1]) && !trim(after).empty() &&
         trim(after).find_first_not_of('0') == io::kNowhere;
}

/// The words of one entry. "1,0" is one word where semicolons stand between the numbers.
class Words {
 public:
  explicit Words(std::string_view entry, bool decimal_commas = false)
      : rest_(entry), decimal_commas_(decimal_commas) {}

  /// Empty after the last.
  std::string_view next() {
    std::size_t start = 0;
    while (start < rest_.size() && is_punctuation(rest_[start])) ++start;
    std::size_t end = start;
    while (end < rest_.size() && !is_punctuation(rest_[end])) ++end;
    const std::string_view word = rest_.substr(start, end - start);
    if (decimal_commas_ && end < rest_.size() && rest_[end] == ',' &&
        is_decimal_comma(rest_, end)) {
      end = std::min(rest_.size(), rest_.find_first_not_of('0', end + 1));
    }
    rest_.remove_prefix(end);
    return word;
  }

 private:
  static bool is_punctuation(char c) { return !io::is_digit(c) && holds(kPunctuation, c); }

  std::string_view rest_;
  bool decimal_commas_;
};

struct Entries {
  std::vector<std::string_view> list;
  std::string_view header;  // the last line of words above them
  bool decimal_commas = false;
  bool bracketed = false;
};

/// The innermost pairs of brackets, as in "[[1,2],[2,3]]" or "(1,2) (2,3)".
std::vector<std::string_view> bracketed_entries(Page& page,
                                                const std::vector<std::string_view>& lines) {
  std::vector<std::string_view> entries;
  const std::string_view text = io::spanning(lines.front(), lines.back());
  std::size_t last = 0;
  std::uint64_t depth = 0;
  bool inside = false;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    const bool opens = i < text.size() && holds("[({", text[i]);
    const bool closes = i < text.size() && holds("])}", text[i]);
    if (!opens && !closes && i < text.size()) continue;
    const std::string_view between = text.substr(last, i - last);
    if (closes && inside) {
      page.push(entries, between);
    } else if (!core_of(between).empty() || (closes && depth == 0) ||
               (i == text.size() && depth > 0)) {
      page.fail(core_of(between), "the brackets do not hold each entry once");
    }
    depth += opens ? 1 : closes ? -1 : 0;
    inside = opens;
    last = i + 1;
  }
  return entries;
}

/// A line each; or, where `;` cannot be the separator of a table's cells, what stands between
/// those.
Entries find_entries(Page& page, bool dimacs) {
  Entries entries;
  std::vector<std::string_view> lines;
  for (std::string_view rest = page.text(); !rest.empty();) {
    std::string_view line = io::take_until(rest, '\n');
    line = trim(line.substr(0, line.find('#')));
    const std::string_view word = Words(line).next();
    if (line.find_first_not_of(" \t,;\"") == io::kNowhere || line[0] == '%' ||
        (dimacs && word == "c"))
      continue;
    const bool named = !word.empty() && (io::is_letter(word[0]) || (word[0] & 0x80) != 0);
    const bool keyword = dimacs && (word == "e" || word == "p");
    // A slip such as "l,2" for "1,2" has one letter, and a heading has more.
    if (lines.empty() && named && !keyword &&
        (io::has_prose(line) || std::count_if(line.begin(), line.end(), io::is_letter) > 1)) {
      if (entries.header.empty())
        page.note(line, fmt::format("skipped {} as a heading", quote(core_of(line))));
      entries.header = line;
    } else {
      page.push(lines, line);
    }
  }
  if (lines.empty()) {
    if (!entries.header.empty())
      page.fail_row(entries.header, "there are words here, but no numbers");
    return entries;
  }
  entries.bracketed = holds("[({", lines[0][0]);
  if (entries.bracketed) {
    entries.list = bracketed_entries(page, lines);
    return entries;
  }
  bool inner_semicolons = false;
  bool other_separators = false;
  entries.decimal_commas = lines.size() > 1 || !entries.header.empty();
  for (const std::string_view line : lines) {
    const std::string_view core = core_of(line);
    inner_semicolons = inner_semicolons || holds(core, ';');
    for (std::size_t i = 1; i + 1 < core.size() && !other_separators; ++i) {
      const bool comma = core[i] == ',' && !(entries.decimal_commas && is_decimal_comma(core, i));
      const bool space =
          io::is_blank(core[i]) && io::is_digit(core[i - 1]) && trim(core.substr(i))[0] != ';';
      other_separators = other_separators || comma || space;
    }
  }
  const bool lone_pair = dimacs && lines.size() == 1 && !other_separators;
  const bool table = (entries.decimal_commas && !other_separators) || lone_pair;
  entries.decimal_commas = table && inner_semicolons;
  for (std::string_view line : lines) {
    if (table || !inner_semicolons) {
      page.push(entries.list, line);
      continue;
    }
    while (!line.empty()) page.push(entries.list, io::take_until(line, ';'));
  }
  return entries;
}

std::uint64_t number_of(Page& page, std::string_view word, std::string_view thing) {
  const auto number = parse_number(word);
  if (!number) page.fail(word, fmt::format("{} is not the number of a {}", quote(word), thing));
  return *number;
}

/// Whether the entries start 1, 2, 3 or 0, 1, 2 under a heading that names such a column.
bool has_index_column(const Entries& entries) {
  if (entries.header.empty()) return false;
  const std::string_view name = Words(entries.header).next();
  bool named = holds(",;", entries.header[0]) || entries.header.starts_with("\"\"");
  for (const std::string_view word : {"button", "edge", "id", "index", "no", "unnamed:"}) {
    named = named || (io::same_ignoring_case(name, word) && io::holds_any(entries.header, ",;\t"));
  }
  const std::uint64_t first = Words(entries.list[0]).next() == "0" ? 0 : 1;
  for (std::size_t i = 0; named && i < entries.list.size(); ++i) {
    named = Words(entries.list[i]).next() == std::to_string(first + i);
  }
  return named;
}

template <class Parse>
ParsedRule read_list(const Source& source, const Options& options, bool dimacs, Parse parse) {
  Job job(options);
  io::ByteReader bytes(source, job);
  io::GrowingText text(job);
  io::Decoder(bytes).read_rest(text);
  Page page(text.view(), source, job);
  Entries entries = find_entries(page, dimacs);
  if (!entries.list.empty() && has_index_column(entries)) {
    page.note(entries.list[0], "skipped the first column as labels");
    for (std::string_view& entry : entries.list) {
      const std::string_view label = Words(entry).next();
      entry.remove_prefix(label.data() + label.size() - entry.data());
    }
  }
  Rule rule = parse(page, entries);
  return {std::move(rule), page.take_notes()};
}

Buttons parse_buttons(Page& page, const Entries& entries, std::optional<std::uint64_t> lights) {
  if (entries.list.empty()) page.fail("the list has no buttons");
  if (entries.bracketed) page.note(entries.list[0], "counted the lights from 1");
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
  for (const std::string_view entry : entries.list) {
    Words words(entry, entries.decimal_commas);
    std::string_view from = words.next();
    if (from == "p") words.next();
    const bool problem = from == "p";
    if (problem || from == "e") from = words.next();
    const std::string_view to = words.next();
    if (from.empty() && !problem) continue;
    if (problem || (to.empty() && !counted && places.empty() && entries.list.size() > 1)) {
      const std::uint64_t named = number_of(page, from, "vertex");
      if (named != vertices.value_or(named)) {
        page.fail(from,
                  fmt::format("this line gives the graph {} vertices, but the board has {} cells",
                              named, *vertices));
      }
      if (!problem)
        page.note(entry, fmt::format("skipped {} as the number of vertices", quote(from)));
      counted = true;
      continue;
    }
    if (to.empty() || !words.next().empty()) {
      page.fail_row(entry, fmt::format("an edge is two vertices, with no weight, not {}",
                                       quote(trim(entry))));
    }
    page.push(graph.edges, {number_of(page, from, "vertex"), number_of(page, to, "vertex")});
    page.push(places, entry);
  }
  if (!counted && !entries.bracketed && !places.empty() &&
      starts_with_counts(page, graph.edges, places[0], vertices)) {
    page.note(places[0],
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
  if (graph.edges.empty()) page.note(page.text(), "the graph has no edges");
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
