#include "io/lists/sequences.hpp"

#include <map>

#include "base/characters.hpp"
#include "io/lists/entries.hpp"
#include "io/text/literals.hpp"

namespace xorboard::io {
namespace {

/// A row and a column, which count from `base`. In a graph, text gives the column alone.
Sequence::value_type parse_place(Page& page, std::string_view entry, unsigned base, bool graph) {
  Words words(entry);
  const std::string_view first = words.next();
  const std::string_view second = words.next();
  const bool from_json = base == 0;
  if (first.empty() || (second.empty() ? !graph : graph && !from_json) || !words.next().empty()) {
    page.fail(entry, quote(entry) + " is no press; with " + mention("only_lit") + " a press is " +
                         (graph ? "a vertex" : "a row and a column, such as 2,3"));
  }
  const auto index = [&](std::string_view word, std::string_view thing) {
    const std::uint64_t number = number_of(page, word, thing);
    if (number < base) page.fail(word, "presses in text count from 1");
    return number - base;
  };
  if (second.empty()) return {0, index(first, "vertex")};
  return {index(first, "row"), index(second, "column")};
}

Sequence parse_json_sequence(Page& page, std::string_view text, bool graph) {
  if (value_length(text) != text.size())
    page.fail(text, "this is not one whole list or object of JSON");
  std::string_view list = text;
  for (Items members(text); is_object(list) && members.next();) {
    if (is_key(members.key, "sequence")) list = members.value;
  }
  if (!is_list(list)) page.fail(text, "this JSON object has no list under \"sequence\"");
  Sequence sequence;
  for (Items items(list); items.next();)
    page.push(sequence, parse_place(page, items.value, 0, graph));
  return sequence;
}

}  // namespace

Sequence parse_sequence(Page& page, const Puzzle& puzzle) {
  const auto* graph = std::get_if<Graph>(&puzzle.rule);
  std::map<std::string_view, std::uint64_t> vertices;
  for (std::size_t i = 0; graph != nullptr && i < graph->names.size(); ++i)
    vertices.emplace(trim(graph->names[i]), i);
  std::string_view text = trim(page.text());
  const bool named = vertices.contains(trim(text.substr(0, text.find('\n'))));
  if (!named && (text.starts_with('[') || text.starts_with('{')))
    return parse_json_sequence(page, text, graph != nullptr);

  Sequence sequence;
  while (!text.empty()) {
    for (std::string_view line = trim(take_until(text, '\n')); !line.empty();) {
      // A name may hold a ';' itself.
      const std::string_view entry =
          vertices.contains(line) ? std::exchange(line, {}) : trim(take_until(line, ';'));
      if (entry.empty()) continue;
      if (vertices.empty()) {
        page.push(sequence, parse_place(page, entry, 1, graph != nullptr));
      } else if (const auto vertex = vertices.find(entry); vertex != vertices.end()) {
        page.push(sequence, {0, vertex->second});
      } else {
        page.fail(entry, quote(entry) + " is not a vertex of the graph");
      }
    }
  }
  return sequence;
}

}  // namespace xorboard::io
