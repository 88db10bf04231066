// Presses as `solve` writes them: in order, or by the names of the vertices.
#include <fmt/format.h>

#include <map>
#include <set>

#include "base/characters.hpp"
#include "io/lists/lists.hpp"
#include "io/text/words.hpp"

namespace xorboard::io {
namespace {

/// Rows and columns, which count from `base`. In a graph, text gives the column alone.
Sequence parse_places(Page& page, std::string_view text, unsigned base, bool graph) {
  const std::size_t width = graph && base == 1 ? 1 : 2;
  const List list = read_list(page, text, numbers(width));
  Sequence sequence;
  for (const std::string_view row : list.rows) {
    std::vector<std::uint64_t> place;
    for_each_entry(page, list.separator, row, [&](const Field& field) {
      place.push_back(number_of(page, field, width == 1 ? "a vertex" : "a row or a column") - base);
      if (place.back() + base < base) page.fail(field.text, "presses in text count from 1");
    });
    if (place.size() == width) page.push(sequence, {width == 1 ? 0 : place[0], place.back()});
    if (place.size() == width || place.empty()) continue;
    page.fail(row, quote(trim(row)) + " is no press; with " + mention("only_lit") + " a press is " +
                       (width == 1 ? "a vertex" : "a row and a column, such as 2,3"));
  }
  return sequence;
}

std::map<std::string_view, std::uint64_t> indices_of(const std::vector<std::string>& names) {
  std::map<std::string_view, std::uint64_t> indices;
  for (const std::string& name : names) indices.emplace(trim(name), &name - names.data());
  return indices;
}

}  // namespace

Sequence parse_sequence(Page& page, const Puzzle& puzzle) {
  const auto* graph = std::get_if<Graph>(&puzzle.rule);
  const auto vertices = graph != nullptr ? indices_of(graph->names) : indices_of({});
  std::string_view text = trim(page.text());
  const bool named = vertices.contains(trim(text.substr(0, text.find('\n'))));
  if (!named && text.starts_with('{')) {
    const std::vector<Json> values = values_of(page, text);
    for (const Json& member : items_of(page, values.at(0))) {
      if (values.size() == 1 && member.key == "\"sequence\"" && member.kind == Json::kList)
        return parse_places(page, member.text, 0, graph != nullptr);
    }
    page.fail(text, "this is not one JSON object with a list under \"sequence\"");
  }
  if (!named && (text.starts_with('[') || vertices.empty()))
    return parse_places(page, text, text.starts_with('[') ? 0 : 1, graph != nullptr);
  Sequence sequence;
  while (!text.empty()) {
    for (std::string_view line = trim(take_until(text, '\n')); !line.empty(); page.tick()) {
      // A name may hold a ';' itself.
      const std::string_view entry =
          vertices.contains(line) ? std::exchange(line, {}) : trim(take_until(line, ';'));
      if (entry.empty()) continue;
      if (!vertices.contains(entry))
        page.fail(entry, quote(entry) + " is not a vertex of the graph");
      page.push(sequence, {0, vertices.at(entry)});
    }
  }
  return sequence;
}

std::optional<Board> parse_named_values(Page& page, const std::vector<std::string>& names,
                                        unsigned states) {
  const auto indices = indices_of(names);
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
