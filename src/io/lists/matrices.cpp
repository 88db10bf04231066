// A puzzle's matrix, to and from text.
#include "io/lists/matrices.hpp"

#include <fmt/format.h>

#include <bit>

#include "base/characters.hpp"
#include "io/boards/cell_writer.hpp"
#include "io/boards/find_rows.hpp"
#include "io/boards/read_board.hpp"
#include "io/lists/matrix_market.hpp"
#include "io/text/decoder.hpp"
#include "io/text/fields.hpp"
#include "xorboard/read.hpp"

namespace xorboard {
namespace {

/// Gathers the entries of a matrix, in any order. Two at one place add up.
class Columns {
 public:
  Columns(std::uint64_t rows, std::uint64_t cols, Job& job) : rows_(rows), held_(job) {
    held_.add(2.0 * sizeof(std::vector<std::uint64_t>) * static_cast<double>(cols), "the matrix");
    buttons_.lights.resize(cols);
    buttons_.steps.resize(cols);
  }

  void add(std::uint64_t row, std::uint64_t col, unsigned steps) {
    constexpr std::uint64_t kHeldAtOnce = 4096;
    if (steps == 0) return;
    if (entries_++ % kHeldAtOnce == kHeldAtOnce - 1)
      held_.add(2.0 * (sizeof(row) + 1) * kHeldAtOnce, "the matrix");
    buttons_.lights[col].push_back(row);
    buttons_.steps[col].push_back(static_cast<std::uint8_t>(steps));
  }

  ParsedRule finish() {
    return {.rule = std::move(buttons_), .lights = rows_, .lights_declared = true};
  }

 private:
  std::uint64_t rows_;
  Job::Reservation held_;
  Buttons buttons_;
  std::uint64_t entries_ = 0;
};

ParsedRule parse_market(io::Page& page, unsigned states) {
  io::MatrixMarket matrix(page);
  Columns columns(matrix.rows, matrix.cols, page.job());
  matrix.for_each([&](const io::MatrixMarket::Entry& entry) {
    const std::optional<unsigned> steps =
        entry.value.empty() ? 1 : io::residue_of(entry.value, states);
    if (!steps)
      page.fail(entry.value, quote(entry.value) + " is not a whole number with all its digits");
    columns.add(entry.row, entry.col, entry.negated ? (states - *steps) % states : *steps);
  });
  return columns.finish();
}

void write_market(const PressMatrix& matrix, const Sink& sink) {
  std::string pending = fmt::format("%%MatrixMarket matrix coordinate integer general\n{} {} {}\n",
                                    matrix.lights, matrix.buttons, matrix.entries.size());
  for (const PressMatrix::Entry& entry : matrix.entries) {
    pending += fmt::format("{} {} {}\n", entry.light + 1, entry.button + 1, entry.steps);
    io::pass_on_if_large(pending, sink);
  }
  sink(pending);
}

}  // namespace

ParsedRule io::buttons_of_columns(const Board& entries, unsigned states, const Options& options) {
  Job job(options);
  // A size such as 5x5 takes no memory, however large.
  const auto most = job.reserve(
      static_cast<double>(entries.rows()) * static_cast<double>(entries.cols()) / 8, "the matrix");
  Columns columns(entries.rows(), entries.cols(), job);
  std::vector<std::int16_t> cells(entries.cols());
  for (std::uint64_t row = 0; row < entries.rows(); ++row) {
    job.poll();
    entries.read(row * cells.size(), cells.size(), cells.data());
    for (std::size_t col = 0; col < cells.size(); ++col) {
      if (cells[col] < 0) {
        throw InputError(about("matrix") +
                         fmt::format("row {}, column {} of the matrix is no number; write 0 where "
                                     "a press changes nothing",
                                     row + 1, col + 1));
      }
      columns.add(row, col, cells[col] % states);
    }
  }
  return columns.finish();
}

ParsedRule read_matrix(const Source& source, unsigned states, Empty empty, const Options& options) {
  const ReadOptions how{
      .empty = empty, .states = states, .role = "matrix", .integers = Integers::kAll};
  io::check(how);
  Job job(options);
  io::GrowingText text(job);
  io::read_whole(source, job, text);
  io::Page page(text.view(), source, job);
  if (io::is_matrix_market(page.text())) return parse_market(page, states);
  const ParsedBoard table = io::read_board_text(page, page.text(), how);
  if (table.buttons) page.fail("a game ID of Flip is no matrix; give it as " + mention("rule"));
  return io::with_notes(io::buttons_of_columns(table.board, states, options), page);
}

Board dense(const PressMatrix& matrix, const Options& options) {
  std::uint32_t bits = 0;
  for (const PressMatrix::Entry& entry : matrix.entries) bits |= entry.steps;
  Job job(options);
  const auto held = job.reserve(static_cast<double>(matrix.lights) *
                                    static_cast<double>(matrix.buttons) / 8 * std::popcount(bits),
                                "the matrix with its zeros, which Matrix Market leaves out,");
  Board board(matrix.lights, matrix.buttons);
  for (const PressMatrix::Entry& entry : matrix.entries)
    board.set(entry.light, entry.button, static_cast<Cell>(entry.steps));
  return board;
}

void write_matrix(const PressMatrix& matrix, Format format, const Sink& sink,
                  const Options& options) {
  if (format == Format::kMatrixMarket) return write_market(matrix, sink);
  const Board board = dense(matrix, options);
  if (format != Format::kText && format != Format::kCsv)
    return write_board(board, format, sink, options);
  check_writable(board.rows(), board.cols(), format);
  std::string pending;
  io::spell_cells(board, {format == Format::kCsv ? "," : " ", "\n"}, pending, sink);
  sink(pending + "\n");
}

}  // namespace xorboard
