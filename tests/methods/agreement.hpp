#pragma once

#include <functional>
#include <string>
#include <xorboard/xorboard.hpp>

namespace xorboard::test {

inline std::string summary(const Count& count) {
  return factored(count) + ", nullity " + (count.nullity ? decimal(*count.nullity) : "none");
}

inline std::string counted(const Puzzle& puzzle, const std::string& method) {
  return summary(count(puzzle, {.method = method}));
}

inline Board draw_board(std::uint64_t rows, std::uint64_t cols,
                        const std::function<Cell(std::uint64_t, std::uint64_t)>& cell) {
  Board board(rows, cols);
  for (std::uint64_t i = 0; i < rows * cols; ++i) {
    board.set(i / cols, i % cols, cell(i / cols, i % cols));
  }
  return board;
}

}  // namespace xorboard::test
