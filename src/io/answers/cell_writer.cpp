#include "io/answers/cell_writer.hpp"

#include <algorithm>
#include <array>

namespace xorboard::io {
namespace {

constexpr std::size_t kCellsAtOnce = 4096;
constexpr std::size_t kPassedOnFrom = std::size_t{64} << 10;

/// Appends cells of one row, each after `between`.
void spell_run(const std::int16_t* cells, std::size_t count, std::string_view between,
               const Spelling& spelling, std::string& text) {
  std::uint16_t most = 0;
  for (std::size_t i = 0; i < count; ++i) most = std::max<std::uint16_t>(most, cells[i]);
  if (most <= 9 && between.size() <= 1 && spelling.words.empty()) {
    const std::size_t start = text.size();
    text.resize(start + count * (1 + between.size()), between.empty() ? ' ' : between[0]);
    char* out = text.data() + start;
    if (between.empty()) {
      for (std::size_t i = 0; i < count; ++i) out[i] = static_cast<char>('0' + cells[i]);
    } else {
      for (std::size_t i = 0; i < count; ++i) out[2 * i + 1] = static_cast<char>('0' + cells[i]);
    }
    return;
  }
  for (std::size_t i = 0; i < count; ++i) {
    const Cell cell = cells[i];
    for (const char c : between) text += c;
    if (cell < 0 || !spelling.words.empty()) {
      text += cell == kHole ? spelling.hole : cell == kAny ? spelling.any : spelling.words[cell];
      continue;
    }
    if (cell >= 100) text += static_cast<char>('0' + cell / 100);
    if (cell >= 10) text += static_cast<char>('0' + cell / 10 % 10);
    text += static_cast<char>('0' + cell % 10);
  }
}

}  // namespace

void pass_on_if_large(std::string& pending, const Sink& sink) {
  if (pending.size() < kPassedOnFrom) return;
  sink(pending);
  pending.clear();
}

Sink reporting(Job& job, std::function<double()> expected, const Sink& sink) {
  return [&job, &sink, expected = std::move(expected), written = 0.0,
          all = 0.0](std::string_view part) mutable {
    if (written > 0 && all == 0) all = std::max(1.0, expected());
    if (written > 0) job.report("writing", written / all);
    written += static_cast<double>(part.size());
    sink(part);
  };
}

void spell_cells(const Board& board, const Spelling& spelling, std::string& pending,
                 const Sink& sink) {
  check_writable(board.rows(), board.cols(), Format::kText);
  const std::uint64_t total = board.rows() * board.cols();
  std::array<std::int16_t, kCellsAtOnce> cells;
  std::uint64_t col = 0;
  for (std::uint64_t first = 0; first < total; first += kCellsAtOnce) {
    const std::size_t count = std::min<std::uint64_t>(kCellsAtOnce, total - first);
    board.read(first, count, cells.data());
    for (std::size_t done = 0; done < count;) {
      if (col == board.cols()) {
        pending += spelling.between_rows;
        col = 0;
      }
      const std::size_t run =
          col == 0 ? 1 : std::min<std::uint64_t>(count - done, board.cols() - col);
      spell_run(&cells[done], run, col == 0 ? "" : spelling.between_cells, spelling, pending);
      done += run;
      col += run;
    }
    pass_on_if_large(pending, sink);
  }
}

}  // namespace xorboard::io
