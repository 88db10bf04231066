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
std::vector<Parts> split_entries(Page& page) {
  std::vector<Parts> entries;
  const std::string_view text = trim(page.text());
  if (text.starts_with('[') && value_length(text) == text.size()) {
    for (Items edges(text); edges.next();) {
      Parts parts;
      parts.entry = edges.value;
      for (Items ends(edges.value); is_list(edges.value) && ends.next();) parts.add(ends.value);
      page.push(entries, parts);
    }
    return entries;
  }
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view line = trim(take_until(rest, '\n'));
    if (line.starts_with('#') || line.starts_with('%') || line.starts_with("```")) continue;
    line = trim(line.substr(0, line.find(" # ")));
    const bool joined = !holds(text, '\n') && holds_any(line, " ,");
    while (!core_of(line).empty()) {
      const std::string_view entry = joined ? take_until(line, ';') : std::exchange(line, {});
      if (!core_of(entry).empty()) page.push(entries, Parts(trim(entry)));
    }
  }
  return entries;
}

/// "(0, 1) (1, 1)" is two edges, unless what follows or a repeat shows that it is two names.
bool names_are_tuples(const std::vector<Parts>& entries) {
  if (!std::ranges::all_of(entries, &Parts::tuples)) return false;
  std::set<std::string_view> seen;
  bool shown = false;
  for (const Parts& parts : entries) {
    if (parts.count > 3 || (parts.count == 3 && holds_any(parts.fields[2].substr(0, 1), "(["))) return false;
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

bool is_header(const Parts& first, const std::vector<Parts>& entries) {
  constexpr auto kColumns = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"source", "target"}, {"from", "to"}, {"src", "dst"}, {"node1", "node2"}});
  const auto recurs = [&](const Parts& parts) {
    return &parts != &first &&
           (parts.fields[0] == first.fields[1] || parts.fields[1] == first.fields[1] ||
            parts.fields[0] == first.fields[0] || parts.fields[1] == first.fields[0]);
  };
  if (std::ranges::any_of(entries, recurs)) return false;
  for (const auto& [from, to] : kColumns) {
    if (is_key(first.fields[0], from) && is_key(first.fields[1], to)) return true;
  }
  return first.count > 2 && std::ranges::any_of(first.fields[2], is_letter) &&
         !scan_numeral(first.fields[2]) && !holds(first.fields[2], '{') &&
         entries.back().count > 2 && scan_numeral(entries.back().fields[2]);
}

}  // namespace

std::optional<Graph> parse_named_edges(Page& page) {
  // Large files are of numbers alone, and need not be looked at twice.
  if (page.text().find_first_not_of("0123456789 \t\n,;") == kNowhere) return std::nullopt;
  const std::vector<Parts> entries = split_entries(page);
  if (!has_names(entries)) return std::nullopt;
  const bool headed = is_header(entries[0], entries);
  if (headed && entries.size() == 1)
    page.fail_row(entries[0].entry, "there are words here, but no numbers or edges");
  if (headed)
    page.skipped(entries[0].entry, fmt::format("skipped {} as a heading", quote(entries[0].entry)));
  Graph graph;
  std::map<std::string, std::uint64_t> indices;
  const auto index_of = [&](std::string_view field) {
    std::string name = characters_of(field);
    const auto unseen = [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; };
    if (trim(name).empty() || std::ranges::any_of(name, unseen))
      page.fail(field, "a vertex's name is one line of text");
    const auto [place, fresh] = indices.emplace(name, graph.names.size());
    if (fresh) {
      page.hold(2.0 * static_cast<double>(name.size()) + 100);
      page.push(graph.names, std::move(name));
    }
    return place->second;
  };
  bool weights = false;
  bool loops = false;
  for (const Parts& parts : std::span(entries).subspan(headed ? 1 : 0)) {
    const std::string_view extra = parts.fields[2];
    const bool known =
        parts.count == 2 ||
        (parts.count == 3 && (extra.starts_with('{') || scan_numeral(unquote(extra))));
    if (!known && !(headed && parts.count == entries[0].count)) {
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
