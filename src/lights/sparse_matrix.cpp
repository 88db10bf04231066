// A sparse matrix is a puzzle with a light for each row and a button for each column.
#include "xorboard/support/sparse_matrix.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "algebra/bit_matrix.hpp"
#include "lights/solutions.hpp"
#include "xorboard/error.hpp"

namespace xorboard::gf2 {
namespace {

using lights::Need;
using lights::Problem;
using lights::Solutions;
using lights::SparseRows;
using lights::ValueGrid;

SparseRows checked_rows(const SparseView& a, Job::Reservation& memory) {
  const auto within = [](std::span<const std::int64_t> indices, std::uint64_t bound) {
    return std::ranges::all_of(indices, [&](std::uint64_t index) { return index < bound; });
  };
  if (a.starts.empty() || !std::ranges::is_sorted(a.starts) ||
      !within(a.starts, a.columns.size() + 1) || !within(a.columns, a.cols)) {
    throw InputError("this sparse matrix has an index that is out of range");
  }
  const std::size_t height = a.starts.size() - 1;
  memory.add(SparseRows::bytes_for(height, a.cols, a.columns.size()), "the matrix");
  SparseRows rows(a.cols);
  rows.reserve(height, a.columns.size());
  std::vector<lights::Link> links;
  for (std::size_t i = 0; i < height; ++i) {
    memory.job().poll_at(i);
    links.clear();
    for (std::int64_t at = a.starts[i]; at < a.starts[i + 1]; ++at)
      links.push_back({static_cast<std::uint32_t>(a.columns[at])});
    rows.add_row(links, 2);
  }
  return rows;
}

/// With a target of 0.
Problem as_problem(SparseRows rows) {
  const std::size_t lights = rows.rows();
  const std::size_t buttons = rows.cols();
  return {std::make_shared<const SparseRows>(std::move(rows)), BitGrid(1, lights),
          BitGrid(1, buttons), ValueGrid(1, lights, 2)};
}

}  // namespace

std::size_t sparse_rank(const SparseView& a, const Options& options) {
  Job job(options);
  Job::Reservation memory(job);
  SparseRows rows = checked_rows(a, memory);
  if (rows.links() == 0) return 0;
  // Each button beyond the number of lights would be an unknown.
  if (rows.cols() > rows.rows()) rows = rows.transposed();
  const std::size_t buttons = rows.cols();
  const Problem problem = as_problem(std::move(rows));
  return buttons - Solutions(problem, Need::kCount, job).count().nullity.value_or(0);
}

Matrix sparse_kernel(const SparseView& a, const Options& options) {
  constexpr std::uint64_t kAtOnce = 512;
  Job job(options);
  Job::Reservation memory(job);
  const Problem problem = as_problem(checked_rows(a, memory));
  const Solutions quiet(problem, Need::kPatterns, job);
  memory.add(matrix_bytes(quiet.generators() + kAtOnce, a.cols), "the kernel");
  Matrix basis(quiet.generators(), a.cols);
  for (std::size_t row = 0; row < basis.rows();) {
    for (const ValueGrid& pattern : quiet.shares().front().generators(row, kAtOnce))
      pattern.bits().read_row(0, basis.row(row++).data());
  }
  return basis;
}

std::optional<Matrix> sparse_solve(const SparseView& a, const Matrix& b, const Options& options) {
  Job job(options);
  Job::Reservation memory(job);
  Problem problem = as_problem(checked_rows(a, memory));
  if (problem.target.cols() != b.rows()) {
    throw InputError(fmt::format("cannot solve a x = b: a has {} rows, but b has {}",
                                 problem.target.cols(), b.rows()));
  }
  memory.add(matrix_bytes(b.cols(), a.cols) + matrix_bytes(a.cols, b.cols()), "the solution");
  Matrix columns(b.cols(), a.cols);
  for (std::size_t j = 0; j < b.cols(); ++j) {
    for (std::size_t i = 0; i < b.rows(); ++i) problem.target.set(i, b.get(i, j) ? 1 : 0);
    const Solutions solutions(problem, Need::kPatterns, job);
    if (!solutions.count().solvable) return std::nullopt;
    if (a.cols > 0) solutions.solution().bits().read_row(0, columns.row(j).data());
    job.poll();
  }
  return transpose(columns, options);
}

Matrix sparse_product(const SparseView& a, const Matrix& b, const Options& options) {
  Job job(options);
  Job::Reservation memory(job);
  const SparseRows rows = checked_rows(a, memory);
  if (a.cols != b.rows()) {
    throw InputError(fmt::format("cannot multiply {}x{} by {}x{}: {} columns, but {} rows",
                                 rows.rows(), a.cols, b.rows(), b.cols(), a.cols, b.rows()));
  }
  memory.add(matrix_bytes(rows.rows(), b.cols()), "the product");
  Matrix product(rows.rows(), b.cols());
  for (std::size_t i = 0; i < rows.rows(); ++i) {
    if (i % 64 == 0) job.poll();
    for (const lights::Link link : rows.row(i))
      xor_bits(view(product).row(i), 0, view(b).row(link.index), 0, b.cols());
  }
  return product;
}

Matrix packed(const SparseView& a, const Options& options) {
  Job job(options);
  Job::Reservation memory(job);
  const SparseRows rows = checked_rows(a, memory);
  memory.add(matrix_bytes(rows.rows(), a.cols), "the matrix as bits");
  Matrix bits(rows.rows(), a.cols);
  for (std::size_t i = 0; i < rows.rows(); ++i) {
    for (const lights::Link link : rows.row(i)) flip_bit(view(bits).row(i), link.index);
  }
  return bits;
}

}  // namespace xorboard::gf2
