#include "lights/shapes/surfaces.hpp"

#include <fmt/format.h>

#include "lights/shapes/cube.hpp"
#include "lights/shapes/tiles.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::lights {
namespace {

/// `reach(cell, links)` adds the lights of the button on that cell, of which there are at most
/// `most`.
template <class Reach>
SparseWiring wire_each_button(const Puzzle& puzzle, std::size_t most, Job::Reservation& memory,
                              Reach reach) {
  const Board& board = puzzle.board;
  const double size = static_cast<double>(board.rows()) * static_cast<double>(board.cols());
  memory.add(SparseRows::bytes_for(size, size, size * static_cast<double>(most)),
             "listing each light's buttons");
  const std::uint64_t cells = board.rows() * board.cols();
  SparseRows by_button(cells);
  by_button.reserve(cells, cells * most);
  std::vector<Link> links;
  for (std::uint64_t cell = 0; cell < cells; ++cell) {
    memory.job().poll_at(cell);
    links.clear();
    reach(cell, links);
    by_button.add_row(links, puzzle.states);
  }
  return std::make_shared<const SparseRows>(by_button.transposed());
}

void check_even(std::uint64_t side, bool wraps, std::string_view lines) {
  if (!wraps || side % 2 == 0) return;
  throw InputError(about("wrap") +
                   fmt::format("triangles can wrap only around an even number of {}, "
                               "and this board has {}; else two would meet that "
                               "point the same way",
                               lines, side));
}

void check_net(const Board& board) {
  if (board.rows() % 3 == 0 && board.cols() == board.rows() / 3 * 4) return;
  throw InputError(about("board") + "with " + mention("wrap", "cube") +
                   fmt::format(" the board is a net of 3n rows and 4n columns, or the size NxN of "
                               "a face, but this one is {}x{}",
                               board.rows(), board.cols()));
}

}  // namespace

SparseWiring triangle_wiring(const Stencil& stencil, const Puzzle& puzzle,
                             Job::Reservation& memory) {
  const std::uint64_t rows = puzzle.board.rows();
  const std::uint64_t cols = puzzle.board.cols();
  const bool wrap_rows = puzzle.wrap == Wrap::kVertical || puzzle.wrap == Wrap::kBoth;
  const bool wrap_cols = puzzle.wrap == Wrap::kHorizontal || puzzle.wrap == Wrap::kBoth;
  check_even(rows, wrap_rows, "rows");
  check_even(cols, wrap_cols, "columns");
  std::vector<Tap> changes;  // as the button sees them
  const auto height = static_cast<int>(stencil.weights.rows());
  const auto width = static_cast<int>(stencil.weights.cols());
  for (int i = 0; i < height * width; ++i) {
    const unsigned weight = stencil.weights.get(i / width, i % width);
    if (weight != 0) changes.push_back({i / width - height / 2, i % width - width / 2, weight});
  }
  return wire_each_button(puzzle, changes.size(), memory, [&](std::uint64_t cell, auto& links) {
    const int down = (cell / cols + cell % cols) % 2 == 0 ? 1 : -1;
    for (const Tap& change : changes) {
      const std::uint64_t row = moved(cell / cols, down * change.row, rows, wrap_rows);
      const std::uint64_t col = moved(cell % cols, change.col, cols, wrap_cols);
      if (row < rows && col < cols)
        links.push_back({static_cast<std::uint32_t>(row * cols + col), change.weight});
    }
  });
}

SparseWiring cube_wiring(const Stencil& stencil, const Puzzle& puzzle, Job::Reservation& memory) {
  const std::optional<Neighbourhood> kind = neighbourhood_of(stencil);
  if (puzzle.layers)
    throw InputError(mention("wrap", "cube") + " is for a cube's surface, and not for a solid");
  if (kind != Neighbourhood::kPlus && kind != Neighbourhood::kNeighbors) {
    throw InputError(mention("rule") + " must be plus or neighbors with " +
                     mention("wrap", "cube"));
  }
  check_net(puzzle.board);
  const CubeNet net(puzzle.board.rows() / 3);
  const auto board = BoardPlanes::of(puzzle.board);
  return wire_each_button(puzzle, 5, memory, [&](std::uint64_t cell, auto& links) {
    if (board->holes.get(cell)) return;
    if (!net.point(cell)) {
      throw InputError(about("board") + describe_cell(cell, board->cols()) +
                       " lies on no face of the cube, so it must be a hole: the faces are _U__ "
                       "over LFRB over _D__, and the size NxN is the all-lit cube");
    }
    if (kind == Neighbourhood::kPlus) links.push_back({static_cast<std::uint32_t>(cell)});
    for (const std::uint64_t other : net.neighbours(cell))
      links.push_back({static_cast<std::uint32_t>(other)});
  });
}

}  // namespace xorboard::lights
