// Boards and matrices, in each form that is written.
#include <fmt/format.h>

#include <bit>

#include "base/board_planes.hpp"
#include "base/job.hpp"
#include "io/answers/cell_writer.hpp"
#include "io/files/formats.hpp"
#include "xorboard/answers.hpp"
#include "xorboard/error.hpp"
#include "xorboard/support/json_writer.hpp"

namespace xorboard {
namespace {

/// Whether the first row, with its cells set apart, is the size of the rest.
bool starts_like_size_line(const Board& board) {
  return board.rows() > 1 && board.rows() <= 256 && board.cols() <= 2 &&
         board.get(0, 0) == static_cast<Cell>(board.rows() - 1) &&
         board.get(0, board.cols() - 1) == static_cast<Cell>(board.cols());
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

void io::write_text(const Board& board, Format format, const Sink& sink,
                    const Options& /*options*/) {
  const bool wide = BoardPlanes::of(board)->first_at_least(10).has_value();
  const bool csv = format == Format::kCsv;
  const bool doubtful = (wide || csv || board.cols() == 1) && starts_like_size_line(board);
  const std::string quote = csv && doubtful ? "\"" : "";
  // Without a separator after it, a lone "12" would be two cells.
  const std::string row_end = quote + (wide && board.cols() == 1 ? "," : "");
  const bool joined = format == Format::kLine || (doubtful && !csv);
  const std::string between_rows = row_end + (joined ? "/" : "\n") + quote;
  const std::string between_cells = csv ? quote + "," + quote : wide ? " " : "";
  std::string pending = quote;
  io::spell_cells(board, {between_cells, between_rows}, pending, sink);
  sink(pending.append(row_end).append("\n"));
}

void io::write_rows(const Board& board, Format /*format*/, const Sink& sink,
                    const Options& /*options*/) {
  JsonWriter(sink).rows(board);
}

void io::draw_board(const Board& board, Format format, const Sink& sink, const Options& options) {
  const auto planes = BoardPlanes::of(board);
  unsigned states = 2;
  while (const auto index = planes->first_at_least(states)) states = planes->get(*index) + 1;
  write_picture({.board = board, .states = states}, {}, format, sink, options);
}

void check_writable(std::uint64_t rows, std::uint64_t cols, Format format) {
  const double cells = static_cast<double>(rows) * static_cast<double>(cols);
  const auto require = [&](bool holds, std::string_view limit) {
    if (!holds) {
      throw LimitError(fmt::format("a {}x{} board is past the limit of {}", rows, cols, limit));
    }
  };
  require(cells <= 1e13, "10^13 cells for output");
  require(format != Format::kSvg || cells <= 1e6, "10^6 cells for SVG; write .png or .pbm");
  require(format != Format::kPng || std::max(rows, cols) <= 1'000'000,
          "10^6 a side for PNG; write .pbm or .txt");
}

void write_board(const Board& board, Format format, const Sink& sink, const Options& options) {
  if (board.rows() == 0 || board.cols() == 0) throw InputError("the board has no cells to write");
  const io::FileFormat& row = io::format_for(format);
  if (row.write == nullptr) throw InputError(fmt::format("{} holds no board", row.name));
  check_writable(board.rows(), board.cols(), format);
  if (row.write == io::draw_board) return row.write(board, format, sink, options);
  Job job(options);
  const double cells = static_cast<double>(board.rows()) * static_cast<double>(board.cols());
  const double expected = format == Format::kPbm    ? cells / 8
                          : format <= Format::kLine ? cells
                                                    : 2 * cells;
  row.write(board, format,
            io::reporting(
                job, [expected] { return expected; }, sink),
            options);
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
  Job job(options);
  const auto bytes = [&] {
    constexpr double kForAnEntry = 12;
    return format == Format::kMatrixMarket
               ? kForAnEntry * static_cast<double>(matrix.entries.size())
               : 2 * static_cast<double>(matrix.lights) * static_cast<double>(matrix.buttons);
  };
  const Sink reported = io::reporting(job, bytes, sink);
  if (format == Format::kMatrixMarket) return write_market(matrix, reported);
  const Board board = dense(matrix, options);
  if (format != Format::kText && format != Format::kCsv)
    return write_board(board, format, sink, options);
  check_writable(board.rows(), board.cols(), format);
  std::string pending;
  io::spell_cells(board, {format == Format::kCsv ? "," : " ", "\n"}, pending, reported);
  sink(pending + "\n");
}

}  // namespace xorboard
