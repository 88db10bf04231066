// graph6, as in nauty's formats.txt: each character holds six bits, plus 63. The number of vertices
// comes first, and then the upper triangle of the adjacency matrix, column by column.
#include <algorithm>

#include "base/characters.hpp"
#include "io/lists/lists.hpp"

namespace xorboard::io {
namespace {

constexpr std::string_view kGraph6Header = ">>graph6<<";
constexpr int kBias = 63;

/// Takes the header and the number of vertices off `line`. One `~` starts 18 bits, and two 36.
std::optional<std::uint64_t> take_order(std::string_view& line) {
  if (line.starts_with(kGraph6Header)) line.remove_prefix(kGraph6Header.size());
  const std::size_t tildes = line.starts_with("~~") ? 2 : line.starts_with('~') ? 1 : 0;
  const std::size_t digits = tildes == 0 ? 1 : 3 * tildes;
  if (line.size() < tildes + digits) return std::nullopt;
  std::uint64_t order = 0;
  for (const char c : line.substr(tildes, digits)) {
    if (c < kBias || c > '~') return std::nullopt;
    order = order << 6 | (c - kBias);
  }
  line.remove_prefix(tildes + digits);
  return order;
}

}  // namespace

bool is_graph6(std::string_view line) {
  const std::optional<std::uint64_t> order = take_order(line);
  if (!order || *order >> 31 != 0) return false;
  const std::uint64_t bits = *order * (*order - 1) / 2;
  const auto is_digit6 = [](char c) { return c >= kBias && c <= '~'; };
  if (line.size() != (bits + 5) / 6 || !std::ranges::all_of(line, is_digit6)) return false;
  return bits % 6 == 0 || ((line.back() - kBias) & ((1 << (6 - bits % 6)) - 1)) == 0;
}

std::uint64_t parse_graph6(std::string_view line, Graph& graph) {
  const std::uint64_t order = take_order(line).value_or(0);
  graph.edges.clear();
  std::uint64_t row = 0;
  std::uint64_t col = 1;
  for (const char c : line) {
    for (int bit = 5; bit >= 0; --bit) {
      if (((c - kBias) >> bit & 1) != 0) graph.edges.emplace_back(row, col);
      if (++row < col) continue;
      row = 0;
      ++col;
    }
  }
  return order;
}

ParsedRule parse_one_graph6(Page& page, std::optional<std::uint64_t> /*vertices*/,
                            const ListOptions& how) {
  const std::string_view line = trim(page.text());
  if (holds(line, '\n'))
    page.fail("this holds several graphs, not one; " + mention("each") +
              " takes them, if the board is left out");
  if (how.directed)
    page.fail("graph6 has no directions, so " + mention("directed") + " has no meaning");
  page.hold(6.0 * 2 * sizeof(Graph{}.edges[0]) * static_cast<double>(line.size()));
  Graph graph;
  const std::uint64_t order = parse_graph6(line, graph);
  return {.rule = std::move(graph), .lights = order, .lights_declared = true};
}

}  // namespace xorboard::io
