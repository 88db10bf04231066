#include "lights/shapes/surfaces.hpp"

#include <fmt/format.h>

#include "lights/shapes/cube.hpp"
#include "lights/shapes/tiles.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::lights {
namespace {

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

AlternatingWiring triangle_wiring(const GridWiring& upright, const Board& board) {
  check_even(board.rows(), upright.wrap_rows, "rows");
  check_even(board.cols(), upright.wrap_cols, "columns");
  GridWiring grid{{}, upright.wrap_rows, upright.wrap_cols};
  for (const Tap& tap : upright.taps) {
    const unsigned kinds = (tap.row + tap.col) % 2 == 0 ? 1 : 2;
    grid.taps.push_back({tap.row, tap.col, tap.weight, kinds});
    grid.taps.push_back({-tap.row, tap.col, tap.weight, ~kinds});
  }
  return {std::move(grid)};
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
  constexpr std::size_t kMostLinks = 5;
  const double size = static_cast<double>(board->rows()) * static_cast<double>(board->cols());
  memory.add(SparseRows::bytes_for(size, size, size * kMostLinks), "listing each light's buttons");
  const std::uint64_t cells = board->rows() * board->cols();
  SparseRows by_button(cells);
  by_button.reserve(cells, cells * kMostLinks);
  std::vector<Link> links;
  for (std::uint64_t cell = 0; cell < cells; ++cell) {
    memory.job().poll_at(cell);
    links.clear();
    if (!board->holes.get(cell)) {
      if (!net.point(cell)) {
        throw InputError(about("board") + describe_cell(cell, board->cols()) +
                         " lies on no face of the cube, so it must be a hole: the faces are _U__ "
                         "over LFRB over _D__, and the size NxN is the all-lit cube");
      }
      if (kind == Neighbourhood::kPlus) links.push_back({static_cast<std::uint32_t>(cell)});
      for (const std::uint64_t other : net.neighbours(cell))
        links.push_back({static_cast<std::uint32_t>(other)});
    }
    by_button.add_row(links, puzzle.states);
  }
  return std::make_shared<const SparseRows>(by_button.transposed());
}

}  // namespace xorboard::lights
