#pragma once

#include <algorithm>
#include <vector>
#include <xorboard/board.hpp>

namespace xorboard::test {

/// The rank of some patterns modulo a prime, by plain elimination.
inline std::size_t rank_of(const std::vector<Board>& patterns, unsigned prime) {
  std::vector<std::pair<std::size_t, std::vector<unsigned>>> pivots;
  for (const Board& pattern : patterns) {
    std::vector<unsigned> cells(pattern.rows() * pattern.cols());
    for (std::size_t i = 0; i < cells.size(); ++i)
      cells[i] = pattern.get(i / pattern.cols(), i % pattern.cols());
    for (const auto& [place, pivot] : pivots) {
      while (cells[place] != 0) {
        for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = (cells[i] + pivot[i]) % prime;
      }
    }
    const auto first = std::ranges::find_if(cells, [](unsigned cell) { return cell != 0; });
    if (first != cells.end()) pivots.emplace_back(first - cells.begin(), cells);
  }
  return pivots.size();
}

}  // namespace xorboard::test
