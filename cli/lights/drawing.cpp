#include "lights/drawing.hpp"

#include <fmt/format.h>

#include <xorboard/answers.hpp>

namespace xorboard::cli {
namespace {

constexpr std::uint64_t kMostRows = 100;
constexpr std::uint64_t kMostCols = 40;
constexpr std::uint64_t kMostListed = 100;

/// Each cell's value, in brackets where `marks` is above 0, and with that number where it is not 1.
void draw_board(const Puzzle& puzzle, const Board& marks, bool colour, Output& out) {
  const Board& board = puzzle.board;
  const std::size_t digits = std::to_string(puzzle.states - 1).size();
  const std::size_t suffix = puzzle.states > 2 ? digits + 2 : 0;
  std::string line = "    ";
  for (std::uint64_t col = 0; col < board.cols(); ++col) {
    line += fmt::format("{:>{}} {:{}}", col + 1, digits + 1, "", suffix);
  }
  out.line(line.substr(0, line.find_last_not_of(' ') + 1));
  for (std::uint64_t row = 0; row < board.rows(); ++row) {
    line = fmt::format("{:>3} ", row + 1);
    for (std::uint64_t col = 0; col < board.cols(); ++col) {
      const Cell value = board.get(row, col);
      const Cell mark = marks.rows() == 0 ? 0 : marks.get(row, col);
      const std::string shown = value == kHole ? "" : value == 0 ? "." : std::to_string(value);
      const std::string cell =
          fmt::format("{}{:>{}}{}", mark > 0 ? '[' : ' ', shown, digits, mark > 0 ? ']' : ' ');
      const bool styled = colour && (mark > 0 || value > 0);
      line += styled ? fmt::format("\x1b[{}{}m{}\x1b[0m", value > 0 ? "1;33" : "0",
                                   mark > 0 ? ";7" : "", cell)
                     : cell;
      line += fmt::format("{:{}}", mark > 1 ? fmt::format("x{}", mark) : "", suffix);
    }
    out.line(line.substr(0, line.find_last_not_of(' ') + 1));
  }
}

}  // namespace

bool fits_terminal(const Board& board) {
  return board.rows() <= kMostRows && board.cols() <= kMostCols;
}

void draw_solution(const Puzzle& puzzle, const Solution& solution, bool colour, Output& out) {
  if (!solution.count.solvable) {
    draw_board(puzzle, solution.proof, colour, out);
    return out.line("\nThe lights in brackets prove that this board cannot be solved.");
  }
  const auto* buttons = std::get_if<Buttons>(&puzzle.rule);
  const bool on_cells = buttons == nullptr || buttons->on_cells;
  draw_board(puzzle, on_cells ? solution.presses : Board(), colour, out);
  if (solution.total == 0) return out.line("\nThe board is solved already.");
  // Where the drawing shows every press, a long list would only push it off the screen.
  const auto lines =
      describe_presses(puzzle, solution.presses, on_cells ? kMostListed + 1 : ~std::uint64_t{0});
  if (on_cells && lines.size() > kMostListed) {
    return out.line("\nPress the cells in brackets, in any order.");
  }
  out.line("\nPress, in any order:");
  for (const std::string& line : lines) out.line("  " + line);
}

}  // namespace xorboard::cli
