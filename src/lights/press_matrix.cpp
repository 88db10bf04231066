#include "lights/listed.hpp"
#include "xorboard/matrix.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard {

PressMatrix press_matrix(const Puzzle& puzzle, const Options& options) {
  Job job(options);
  Job::Reservation memory(job);
  const lights::Problem problem = lights::listed(lights::make_problem(puzzle, memory), memory);
  const lights::SparseRows& rows = lights::sparse_of(problem.wiring);
  memory.add(static_cast<double>(rows.links() * sizeof(PressMatrix::Entry) +
                                 rows.cols() * sizeof(std::uint32_t)),
             "the matrix");
  PressMatrix matrix;
  std::vector<std::uint32_t> column_of(rows.cols());
  for (std::size_t button = 0; button < rows.cols(); ++button) {
    if (!problem.no_button.get(button)) column_of[button] = matrix.buttons++;
  }
  matrix.entries.reserve(rows.links());
  const auto board = BoardPlanes::of(puzzle.board);
  for (std::size_t cell = 0; cell < rows.rows(); ++cell) {
    if (board->holes.get(cell)) continue;
    const auto light = static_cast<std::uint32_t>(matrix.lights++);
    for (const lights::Link link : rows.row(cell)) {
      if (!problem.no_button.get(link.index))
        matrix.entries.push_back({light, column_of[link.index], link.weight});
    }
  }
  if (matrix.lights == 0 || matrix.buttons == 0) {
    throw InputError(about("board") + "this puzzle has no light or no button, and so no matrix");
  }
  return matrix;
}

}  // namespace xorboard
