#include "lights/small_graph.hpp"

#include <array>

#include "base/bit_grid.hpp"

namespace xorboard::lights {

std::optional<Count> count_small_graph(const Puzzle& all_lit) {
  constexpr unsigned kTarget = 63;  // the bit of each row that holds its right-hand side
  const auto& graph = std::get<Graph>(all_lit.rule);
  const std::uint64_t order = all_lit.board.cols();
  if (order > kTarget || all_lit.states != 2 || all_lit.locked || all_lit.has_dials() ||
      all_lit.goal != Goal(Uniform::kOff))
    return std::nullopt;
  std::array<Word, kTarget> rows;
  for (std::uint64_t i = 0; i < order; ++i) rows[i] = Word{1} << kTarget | Word{graph.self} << i;
  for (const auto& [from, to] : graph.edges) {
    rows[to] |= Word{1} << from;
    rows[from] |= Word{1} << to;
  }
  Count count{.solvable = true, .method = "chase"};
  unsigned nullity = 0;
  for (std::uint64_t i = 0; i < order; ++i) {
    if (rows[i] << 1 == 0) {
      ++nullity;
      count.solvable = count.solvable && rows[i] == 0;
      continue;
    }
    const Word pivot = rows[i] & -rows[i];
    for (std::uint64_t j = i + 1; j < order; ++j) rows[j] ^= (rows[j] & pivot) != 0 ? rows[i] : 0;
  }
  count.nullity = nullity;
  if (count.solvable && nullity > 0) count.factors = {{2, nullity}};
  return count;
}

}  // namespace xorboard::lights
