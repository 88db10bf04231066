// A puzzle's matrix, as the lights and the steps of each button.
#include <fmt/format.h>

#include "io/lists/lists.hpp"

namespace xorboard::io {

Columns::Columns(std::uint64_t rows, std::uint64_t cols, double entries, Job& job)
    : rows_(rows), held_(job) {
  // A list may grow to twice its length. The work takes more than this for each light and button.
  constexpr double kBytesForAnEntry = 2 * (sizeof(std::uint64_t) + sizeof(std::int16_t));
  constexpr double kBytesForASide = 128;
  held_.add(kBytesForAnEntry * entries +
                kBytesForASide * (static_cast<double>(rows) + static_cast<double>(cols)),
            "the matrix");
  buttons_.lights.resize(cols);
  buttons_.steps.resize(cols);
}

void Columns::add(std::uint64_t row, std::uint64_t col, std::int64_t steps) {
  if (steps == 0) return;
  if (std::abs(steps) > INT16_MAX)
    throw InputError(fmt::format("a step of {} is past the limit of {}", steps, INT16_MAX));
  buttons_.lights[col].push_back(row);
  buttons_.steps[col].push_back(static_cast<std::int16_t>(steps));
}

ParsedRule Columns::finish() {
  return {.rule = std::move(buttons_), .lights = rows_, .lights_declared = true};
}

ParsedRule buttons_of(const Board& entries, bool by_rows, const ReadSettings& how,
                      const Options& options) {
  Job job(options);
  // A size such as 5x5 takes no memory, however large.
  const auto most = job.reserve(
      static_cast<double>(entries.rows()) * static_cast<double>(entries.cols()) / 8, "the matrix");
  std::vector<std::int16_t> cells(entries.cols());
  double filled = 0;
  for (std::uint64_t row = 0; row < entries.rows(); ++row) {
    job.poll();
    entries.read(row * cells.size(), cells.size(), cells.data());
    filled += static_cast<double>(std::ssize(cells) - std::ranges::count(cells, 0));
  }
  Columns columns(by_rows ? entries.cols() : entries.rows(),
                  by_rows ? entries.rows() : entries.cols(), filled, job);
  for (std::uint64_t row = 0; row < entries.rows(); ++row) {
    job.poll();
    entries.read(row * cells.size(), cells.size(), cells.data());
    for (std::size_t col = 0; col < cells.size(); ++col) {
      if (cells[col] < 0) {
        throw InputError(about(by_rows ? "effects" : "matrix") +
                         fmt::format("row {}, column {} is no number; write 0 where "
                                     "a press changes nothing",
                                     row + 1, col + 1));
      }
      const std::uint64_t index = row * cells.size() + col;
      const std::int64_t steps = how.wide == nullptr         ? cells[col] % how.states
                                 : how.wide->contains(index) ? how.wide->at(index)
                                                             : std::int64_t{cells[col]};
      columns.add(by_rows ? col : row, by_rows ? row : col, steps);
    }
  }
  return columns.finish();
}

}  // namespace xorboard::io
