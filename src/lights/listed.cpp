#include "lights/listed.hpp"

namespace xorboard::lights {

double listed_bytes(const Problem& problem) {
  if (std::holds_alternative<SparseWiring>(problem.wiring)) return problem.bytes();
  const auto rows = static_cast<double>(problem.target.rows());
  const auto cols = static_cast<double>(problem.target.cols());
  const auto* grid = std::get_if<GridWiring>(&problem.wiring);
  const double reach = grid != nullptr ? grid->taps.size() : rows + cols;
  return problem.bytes() + SparseRows::bytes_for(rows * cols, rows * cols, rows * cols * reach);
}

Problem listed(const Problem& problem, Job::Reservation& memory) {
  memory.add(listed_bytes(problem), "listing each light's buttons");
  Problem result = problem;
  if (std::holds_alternative<SparseWiring>(problem.wiring)) return result;
  const std::uint64_t rows = problem.target.rows();
  const std::uint64_t cols = problem.target.cols();
  const auto* grid = std::get_if<GridWiring>(&problem.wiring);
  auto wiring = std::make_shared<SparseRows>(rows * cols);
  std::vector<Link> links;
  const auto link = [&](std::uint64_t row, std::uint64_t col, unsigned weight) {
    if (row == rows || col == cols) return;
    links.push_back({static_cast<std::uint32_t>(row * cols + col), weight});
  };
  for (std::uint64_t light = 0; light < rows * cols; ++light) {
    const std::uint64_t row = light / cols;
    const std::uint64_t col = light % cols;
    links.clear();
    if (grid != nullptr) {
      for (const Tap& tap : grid->taps) {
        link(moved(row, tap.row, rows, grid->wrap_rows), moved(col, tap.col, cols, grid->wrap_cols),
             tap.weight);
      }
    } else {
      for (std::uint64_t other = 0; other < cols; ++other) link(row, other, 1);
      for (std::uint64_t other = 0; other < rows; ++other) link(other, col, other == row ? 0 : 1);
    }
    wiring->add_row(links, problem.modulus());
  }
  result.wiring = wiring;
  return result;
}

}  // namespace xorboard::lights
