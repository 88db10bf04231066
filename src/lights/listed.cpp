#include "lights/listed.hpp"

namespace xorboard::lights {
namespace {

/// The most buttons that listing gives a light.
std::uint64_t most_links(const Problem& problem) {
  return match(
      problem.wiring, [](const GridWiring& grid) -> std::uint64_t { return grid.taps.size(); },
      [&](const CrossWiring&) { return problem.target.rows() + problem.target.cols(); },
      [](const AlternatingWiring& cells) -> std::uint64_t { return cells.grid.taps.size(); },
      [](const SolidWiring& solid) -> std::uint64_t { return solid.taps.size(); },
      [](const SparseWiring&) { return std::uint64_t{0}; });
}

/// `reach(row, col, link)` calls `link(row, col, weight)` for each button of that light. A place
/// just past the last row or column is no button.
template <class Reach>
SparseWiring list_each_light(const Problem& problem, Job& job, Reach reach) {
  const std::uint64_t rows = problem.target.rows();
  const std::uint64_t cols = problem.target.cols();
  auto wiring = std::make_shared<SparseRows>(rows * cols);
  // A list of a gigabyte would take a second to move as it grew, with no poll.
  wiring->reserve(rows * cols, rows * cols * most_links(problem));
  std::vector<Link> links;
  const auto link = [&](std::uint64_t row, std::uint64_t col, unsigned weight) {
    if (row == rows || col == cols) return;
    links.push_back({static_cast<std::uint32_t>(row * cols + col), weight});
  };
  for (std::uint64_t light = 0; light < rows * cols; ++light) {
    job.poll_at(light);
    links.clear();
    reach(light / cols, light % cols, link);
    wiring->add_row(links, problem.modulus());
  }
  return wiring;
}

}  // namespace

double listed_bytes(const Problem& problem) {
  const auto rows = static_cast<double>(problem.target.rows());
  const auto cols = static_cast<double>(problem.target.cols());
  const auto lists = [&] {
    return SparseRows::bytes_for(rows * cols, rows * cols, rows * cols * most_links(problem));
  };
  return problem.bytes() + match(
                               problem.wiring, [&](const GridWiring&) { return lists(); },
                               [&](const CrossWiring&) { return lists(); },
                               [&](const AlternatingWiring&) { return lists(); },
                               [&](const SolidWiring&) { return lists(); },
                               [](const SparseWiring&) { return 0.0; });
}

Problem listed(const Problem& problem, Job::Reservation& memory) {
  memory.add(listed_bytes(problem), "listing each light's buttons");
  const std::uint64_t rows = problem.target.rows();
  const std::uint64_t cols = problem.target.cols();
  Problem result = problem;
  Job& job = memory.job();
  result.wiring = match(
      problem.wiring,
      [&](const GridWiring& grid) {
        return list_each_light(problem, job, [&](std::uint64_t row, std::uint64_t col, auto link) {
          for (const Tap& tap : grid.taps) {
            link(moved(row, tap.row, rows, grid.wrap_rows),
                 moved(col, tap.col, cols, grid.wrap_cols), tap.weight);
          }
        });
      },
      [&](const CrossWiring&) {
        return list_each_light(problem, job, [&](std::uint64_t row, std::uint64_t col, auto link) {
          for (std::uint64_t other = 0; other < cols; ++other) link(row, other, 1);
          for (std::uint64_t other = 0; other < rows; ++other)
            link(other, col, other == row ? 0 : 1);
        });
      },
      [&](const AlternatingWiring& cells) {
        return list_each_light(problem, job, [&](std::uint64_t row, std::uint64_t col, auto link) {
          for_each_button(cells, row, col, rows, cols, link);
        });
      },
      [&](const SolidWiring& solid) {
        return list_each_light(problem, job, [&](std::uint64_t row, std::uint64_t col, auto link) {
          for (const auto& tap : solid.taps)
            link(solid.row_reached(row, tap), moved(col, tap[2], cols, solid.wraps[2]), 1);
        });
      },
      [](const SparseWiring& sparse) { return sparse; });
  return result;
}

}  // namespace xorboard::lights
