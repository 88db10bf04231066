// Counts and solves an all-lit board on which a press flips a cell and its knight's moves.
#include <iostream>
#include <xorboard/xorboard.hpp>

int main() {
  try {
    const xorboard::Puzzle puzzle{.board = xorboard::Board(69, 142, 1),
                                  .rule = xorboard::Stencil{xorboard::Board::from_rows({
                                      {0, 1, 0, 1, 0},
                                      {1, 0, 0, 0, 1},
                                      {0, 0, 1, 0, 0},
                                      {1, 0, 0, 0, 1},
                                      {0, 1, 0, 1, 0},
                                  })}};
    const xorboard::Solution solution = xorboard::solve(puzzle);
    const bool solved = xorboard::apply(puzzle, solution.presses).solved;
    std::cout << factored(solution.count) << " solutions; " << (solved ? "solved" : "stuck")
              << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
