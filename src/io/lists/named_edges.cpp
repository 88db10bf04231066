// Edges between vertices that have names, and values by those names.
#include <fmt/format.h>

#include <array>
#include <map>
#include <set>

#include "base/characters.hpp"
#include "io/lists/entries.hpp"
#include "io/lists/graphs.hpp"
#include "io/text/fields.hpp"
#include "io/text/literals.hpp"
#include "io/text/numeral.hpp"

namespace xorboard::io {
namespace {

/// An entry's first fields. A bracket or a quote holds its field together.
struct Parts {
  Parts() = default;
  explicit Parts(std::string_view text) : entry(text) {
    if (const std::string_view core = core_of(text);
        is_list(core) && value_length(core) == core.size()) {
      for (Items ends(core); ends.next();) add(ends.value);
      return;
    }
    for (const std::string_view separators : {"\t", ",", ";", " \t"}) {
      count = 0;
      for (std::string_view rest = core_of(text); !rest.empty();) add(take_field(rest, separators));
      if (count > 1) break;
    }
  }

  void add(std::string_view field) {
    if (count < fields.size()) fields[count] = field;
    ++count;
  }

  static std::string_view take_field(std::string_view& rest, std::string_view separators) {
    std::size_t end = 0;
    while (end < rest.size() && !holds(separators, rest[end])) {
      const bool grouped = is_opener(rest[end]) || (end == 0 && is_string(rest));
      const std::size_t length = grouped ? value_length(rest.substr(end)) : 1;
      end += length == kNowhere ? 1 : length;
    }
    const std::string_view field = trim(rest.substr(0, end));
    rest = trim(rest.substr(std::min(rest.size(), end + 1)));
    return field;
  }

  [[nodiscard]] bool numeric(std::size_t index) const {
    return scan_numeral(unquote(fields[index])) && !is_negative(fields[index]);
  }
  [[nodiscard]] bool tuples() const {
    return count > 1 && is_list(unquote(fields[0])) && is_list(unquote(fields[1]));
  }

  std::string_view entry;
  std::array<std::string_view, 3> fields;
  std::size_t count = 0;
};

/// The pairs of [["a", "b"], ["b", "c"]], or else the lines, or the parts of one between `;`.
std::vector<Parts> split_entries(Page& page, std::size_t most) {
  std::vector<Parts> entries;
  const std::string_view text = trim(page.text());
  if (text.starts_with('[') && is_list(first_item(text)) && value_length(text) == text.size()) {
    for (Items edges(text); entries.size() < most && edges.next();)
      page.push(entries, Parts(edges.value));
    return entries;
  }
  const bool one_line = !holds(text, '\n');
  for (std::string_view rest = text; !rest.empty() && entries.size() < most;) {
    std::string_view line = trim(take_until(rest, '\n'));
    if (line.starts_with('#') || line.starts_with('%') || line.starts_with("```") ||
        line.starts_with("sep="))
      continue;
    line = trim(line.substr(0, line.find(" # ")));
    const bool joined = one_line && holds_any(line, " ,");
    while (!core_of(line).empty()) {
      const std::string_view entry = joined ? take_until(line, ';') : std::exchange(line, {});
      if (!core_of(entry).empty()) page.push(entries, Parts(trim(entry)));
    }
  }
  return entries;
}

constexpr auto kColumns = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"source", "target"}, {"from", "to"}, {"src", "dst"}, {"node1", "node2"}});

/// How many entries come before the edges: up to the names of the columns, or the counts.
std::size_t count_headings(const std::vector<Parts>& entries) {
  constexpr std::size_t kMostHeadings = 5;
  const auto recurs = [&](const Parts& heading) {
    return std::ranges::any_of(entries, [&](const Parts& parts) {
      const auto in_heading = [&](std::string_view name) {
        return name == heading.fields[0] || name == heading.fields[1];
      };
      return &parts > &heading && (in_heading(parts.fields[0]) || in_heading(parts.fields[1]));
    });
  };
  for (std::size_t i = 0; i < std::min(entries.size(), kMostHeadings); ++i) {
    for (const auto& [from, to] : kColumns) {
      if (is_key(entries[i].fields[0], from) && is_key(entries[i].fields[1], to) &&
          !recurs(entries[i]))
        return i + 1;
    }
  }
  const Parts& first = entries[0];
  const bool counts =
      first.count == 2 && first.numeric(0) && whole_value(first.fields[1]) == entries.size() - 1;
  const bool above_weights = first.count > 2 && !scan_numeral(unquote(first.fields[2])) &&
                             !holds(first.fields[2], '{') && entries.back().count > 2 &&
                             scan_numeral(entries.back().fields[2]);
  return (counts || above_weights) && !recurs(first) ? 1 : 0;
}

/// "(0, 1) (1, 1)" is two edges, unless what follows or a repeat shows that it is two names.
bool names_are_tuples(const std::vector<Parts>& all) {
  const auto entries = std::span(all).subspan(all[0].tuples() ? 0 : count_headings(all));
  if (!std::ranges::all_of(entries, &Parts::tuples)) return false;
  std::set<std::string_view> seen;
  bool shown = false;
  for (const Parts& parts : entries) {
    if (parts.count > 3 || (parts.count == 3 && holds_any(parts.fields[2].substr(0, 1), "([")))
      return false;
    shown = shown || parts.count == 3 || is_opener(parts.entry[1]) ||
            !seen.insert(parts.fields[0]).second || !seen.insert(parts.fields[1]).second;
  }
  return shown;
}

/// A heading or one slip does not turn a list of numbers into one of names.
bool has_names(const std::vector<Parts>& entries) {
  if (entries.empty() || names_are_tuples(entries)) return !entries.empty();
  std::uint64_t numbered = 0;
  std::uint64_t named = 0;
  std::uint64_t worded = 0;
  for (const Parts& parts : entries) {
    const std::string_view first = parts.fields[0];
    const bool dimacs = (first == "e" && parts.count > 2 && parts.numeric(1) && parts.numeric(2)) ||
                        (first == "p" && parts.count > 3);
    if (first == "p" && dimacs) return false;
    const bool digits =
        !first.empty() && parts.entry.find_first_not_of("0123456789 \t,;.\"'()[]{}|") == kNowhere;
    if (dimacs || digits || (parts.numeric(0) && (parts.count == 1 || parts.numeric(1)))) {
      ++numbered;
    } else if (first != "c" || parts.count == 2) {
      ++worded;
      named += numbered > 0 || (parts.count == 2 && parts.numeric(0) != parts.numeric(1)) ? 1 : 0;
    }
  }
  return named > 1 || (numbered == 0 && worded > 0);
}

}  // namespace

bool starts_with_names(Page& page) {
  constexpr std::size_t kLookedAt = 100;
  const std::vector<Parts> entries = split_entries(page, kLookedAt);
  if (entries.empty() || names_are_tuples(entries)) return !entries.empty();
  // The reader of numbers would skip these as headings.
  std::uint64_t edges = 0;
  for (const Parts& parts : entries) {
    if (parts.count < 2 || parts.numeric(0) || parts.entry.starts_with("p ") ||
        parts.entry.starts_with("e ") || is_opener(parts.entry[0]))
      break;
    if (parts.count == 3 && parts.fields[2].starts_with('{')) return true;
    edges += parts.count == 2 && parts.numeric(1) && parts.fields[0] != "c" ? 1 : 0;
  }
  return edges > 1;
}

void refuse_other_columns(Page& page, std::string_view header) {
  const Parts parts(header);
  for (const auto& [from, to] : kColumns) {
    const auto place = [&](std::string_view name) {
      return std::ranges::find_if(parts.fields,
                                  [&](std::string_view field) { return is_key(field, name); }) -
             parts.fields.begin();
    };
    // A first column of labels is skipped.
    const bool labelled = place(from) == 1 && place(to) == 2 && !is_key(parts.fields[0], "weight");
    if (std::max(place(from), place(to)) == 3 || (place(from) == 0 && place(to) == 1) || labelled)
      continue;
    page.fail_row(
        header, fmt::format("the columns '{}' and '{}' must come first, in that order", from, to));
  }
}

std::optional<Graph> parse_named_edges(Page& page) {
  const std::vector<Parts> entries = split_entries(page, kNowhere);
  if (!has_names(entries) && !starts_with_names(page)) return std::nullopt;
  refuse_other_columns(page, entries[0].entry);
  if (entries[0].entry.starts_with(',') && entries[0].count + 1 == entries.size() &&
      entries.back().count == entries.size()) {
    page.fail("this is an adjacency matrix, and no list of edges; give it as " + mention("matrix"));
  }
  const std::size_t headings = count_headings(entries);
  const bool headed = headings > 0;
  if (headings == entries.size())
    page.fail_row(entries[0].entry, "there are words here, but no numbers or edges");
  if (headed) {
    page.skipped(entries[0].entry,
                 fmt::format("skipped {}{} as a heading", quote(entries[0].entry),
                             headings > 1 ? " and " + counted(headings - 1, "more line") : ""));
  }
  Graph graph;
  std::map<std::string, std::uint64_t> indices;
  const auto index_of = [&](std::string_view field) {
    std::string name = characters_of(field);
    const auto unseen = [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; };
    if (trim(name).empty() || std::ranges::any_of(name, unseen))
      page.fail(field, "a vertex's name is one line of text");
    if (!is_string(field) &&
        (name.ends_with(':') || name.find(": ") != kNowhere || name.starts_with('{'))) {
      page.fail(field, "this is an adjacency list, which is not read; save a list of edges");
    }
    const auto [place, fresh] = indices.emplace(name, graph.names.size());
    if (fresh) {
      page.hold(2.0 * static_cast<double>(name.size()) + 100);
      page.push(graph.names, std::move(name));
    }
    return place->second;
  };
  bool weights = false;
  bool loops = false;
  for (const Parts& parts : std::span(entries).subspan(headings)) {
    const std::string_view extra = parts.fields[2];
    const bool known =
        parts.count == 2 ||
        (parts.count == 3 && (extra.starts_with('{') || scan_numeral(unquote(extra))));
    if (!known && !(headed && parts.count == entries[headings - 1].count)) {
      page.fail_row(parts.entry,
                    fmt::format("an edge is two vertices and perhaps a weight, not {}; an "
                                "adjacency list is not read, and a name with spaces needs quotes",
                                quote(parts.entry)));
    }
    if (parts.count > 2 && extra != "{}" && !std::exchange(weights, true))
      page.skipped(parts.entry, weights_unused());
    const std::uint64_t from = index_of(parts.fields[0]);
    const std::uint64_t to = index_of(parts.fields[1]);
    if (from == to && !std::exchange(loops, true)) page.skipped(parts.entry, loops_dropped());
    page.push(graph.edges, {from, to});
  }
  const auto touches_first = [](const auto& edge) { return std::min(edge.first, edge.second) < 2; };
  if (!headed && graph.edges.size() > 1 && std::ranges::count_if(graph.edges, touches_first) == 1 &&
      !holds(entries[0].entry, '{')) {
    page.assumed(entries[0].entry,
                 "read this line as an edge; if it is a heading, put # before it");
  }
  return graph;
}

std::optional<Board> parse_named_values(Page& page, const std::vector<std::string>& names,
                                        unsigned states) {
  std::map<std::string_view, std::uint64_t> indices;
  for (const std::string& name : names) indices.emplace(trim(name), &name - names.data());
  Board values(1, names.size());
  std::set<std::uint64_t> given;
  for (std::string_view rest = page.text(); !rest.empty();) {
    page.tick();
    const std::string_view line = trim(take_until(rest, '\n'));
    if (line.empty()) continue;
    const std::size_t space = line.find_last_of(" \t");
    const auto found =
        space == kNowhere ? indices.end() : indices.find(trim(line.substr(0, space)));
    if (found == indices.end() && given.empty()) return std::nullopt;
    if (found == indices.end())
      page.fail_row(line, quote(line) + " is not a vertex of the graph and a number");
    const std::optional<std::uint64_t> value = whole_value(line.substr(space + 1));
    if (!value || *value >= states)
      page.fail(line.substr(space + 1), fmt::format("a value here goes from 0 to {}", states - 1));
    if (!given.insert(found->second).second) page.fail_row(line, "this vertex is listed twice");
    values.set(0, found->second, static_cast<Cell>(*value));
  }
  return values;
}

}  // namespace xorboard::io
