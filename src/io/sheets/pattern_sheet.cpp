// Quiet patterns side by side, as one picture with gaps between them.
#include <algorithm>
#include <cmath>

#include "base/job.hpp"
#include "xorboard/answers.hpp"
#include "xorboard/support/answer_words.hpp"

namespace xorboard {

void write_pattern_sheet(const Puzzle& puzzle, const std::vector<Board>& patterns, Format format,
                         const Sink& sink, const Options& options) {
  if (patterns.empty())
    return write_pattern_sheet(puzzle, {no_presses(puzzle)}, format, sink, options);
  const bool flat = lists_presses(puzzle);
  const std::uint64_t layers = flat ? 1 : puzzle.layers.value_or(1);
  const std::uint64_t rows = patterns[0].rows() / layers;
  const std::uint64_t cols = patterns[0].cols();
  // An even pitch keeps the way that each triangle points.
  const std::uint64_t down = (rows + 2) / 2 * 2;
  const std::uint64_t across = (cols + 2) / 2 * 2;
  // A solid's layers fill a row of the sheet, and flat patterns make it near a square.
  const double fitting =
      std::sqrt(static_cast<double>(patterns.size() * down) / static_cast<double>(across));
  const std::uint64_t abreast =
      layers > 1 ? layers : std::clamp<std::uint64_t>(std::ceil(fitting), 1, patterns.size());
  const std::uint64_t height = (patterns.size() * layers - 1) / abreast * down + rows;
  const std::uint64_t width = (abreast - 1) * across + cols;
  check_writable(height, width, format);
  Job job(options);
  const auto memory =
      job.reserve(2 * static_cast<double>(height) * static_cast<double>(width), "the picture");
  Puzzle sheet{.board = Board(height, width, kHole),
               .rule = flat || layers > 1 ? Rule() : puzzle.rule,
               .states = puzzle.states};
  std::vector<std::int16_t> row(cols);
  for (std::uint64_t i = 0; i < patterns.size() * layers * rows; ++i, job.poll()) {
    const std::uint64_t part = i / rows;
    patterns[part / layers].read(i % (layers * rows) * cols, cols, row.data());
    sheet.board.write((part / abreast * down + i % rows) * width + part % abreast * across, cols,
                      row.data());
  }
  write_picture(sheet, sheet.board, format, sink, options);
}

}  // namespace xorboard
