#include "lights/presses.hpp"

#include <xorboard/error.hpp>
#include <xorboard/support/answer_words.hpp>
#include <xorboard/write.hpp>

namespace xorboard::cli {
namespace {

void write_turns(const Turns& turns, Format format, Output& out) {
  const std::uint64_t cols = turns.shape.cols();
  const bool json = format == Format::kJson;
  const char* between_cells = json || format == Format::kCsv ? "," : " ";
  const char* between_rows = json ? "],[" : format == Format::kLine ? "/" : "\n";
  out.write(json ? "[[" : "");
  for (std::size_t i = 0; i < turns.times.size(); ++i) {
    if (i > 0) out.write(i % cols == 0 ? between_rows : between_cells);
    const bool hole = turns.shape.get(i / cols, i % cols) == kHole;
    out.write(!hole ? std::to_string(turns.times[i]) : json ? "null" : "_");
    if (cols == 1 && !json) out.write(",");  // or else "300" would be three cells
  }
  out.line(json ? "]]" : "");
}

}  // namespace

void write_sequence(const Puzzle& puzzle, const Solution& solution, bool one_line, Output& out) {
  const std::size_t length = solution.sequence ? solution.sequence->size() : 0;
  for (std::size_t i = 0; solution.sequence && i < length; ++i) {
    if (i > 0) out.write(one_line ? "; " : "\n");
    out.write(press_as_text(puzzle, (*solution.sequence)[i],
                            !solution.backward.empty() && solution.backward[i]));
  }
  if (one_line || length > 0) out.write("\n");
}

void write_presses(const Puzzle& puzzle, const Solution& solution, Format format, Output& out,
                   const Options& options) {
  const std::vector<std::string>& names = press_names(puzzle);
  if (format == Format::kText && !names.empty()) {
    for (std::size_t i = 0; i < names.size(); ++i) {
      const std::int64_t times =
          solution.turns ? solution.turns->times[i] : solution.presses.get(0, i);
      if (times != 0) out.line(names[i] + " " + std::to_string(times));
    }
  } else if (solution.turns && !solution.turns->board() && format != Format::kPbm) {
    write_turns(*solution.turns, format, out);
  } else {
    write_board(board_of_presses(solution), format, out.sink(), options);
  }
}

Board board_of_presses(const Solution& solution) {
  if (!solution.turns) return solution.presses;
  if (std::optional<Board> cells = solution.turns->board()) return std::move(*cells);
  throw InputError(
      "a picture cannot show presses that go backwards or pass 255, so -o takes .txt, .csv or "
      ".json");
}

}  // namespace xorboard::cli
