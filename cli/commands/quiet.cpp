#include <fmt/format.h>
#include <unistd.h>

#include "framework/terminal.hpp"
#include "lights/question.hpp"

namespace xorboard::cli {
namespace {

Status run_quiet(Call& call) {
  Question question(call);
  question.read_board();
  question.note_unused_flags();
  const std::vector<Board> patterns = quiet(question.puzzle, question.options);
  const bool blocks = !call.has("-o") && is_terminal(STDOUT_FILENO);
  call.emit([&](Format format, Output& out) {
    if (format == Format::kJson) return write_json(question.puzzle, patterns, out.sink());
    for (const Board& pattern : patterns) {
      write_board(pattern, blocks ? Format::kText : Format::kLine, out.sink(), question.options);
      if (blocks) out.line("");
    }
    out.flush();
    say(patterns.empty()
            ? "0 patterns: every press matters"
            : fmt::format("{} pattern{}", patterns.size(), patterns.size() == 1 ? "" : "s"));
  });
  return kAnswered;
}

}  // namespace

std::vector<Command> quiet_commands() {
  return {{.name = "quiet",
           .summary = "List the patterns of presses that change nothing",
           .details =
               "Prints patterns that generate all the quiet ones, one a line; on a terminal, as "
               "blocks. Adding one to a solution gives another solution. Where the number of "
               "states is prime they are a basis. Only the board's size and holes matter.",
           .positionals = {board_positional()},
           .flags = puzzle_flags() + std::vector<Flag>{method_flag()},
           .formats = {Format::kText, Format::kJson},
           .examples = {{"xorboard quiet 5x5", "The two patterns of the classic board."}},
           .run = run_quiet}};
}

}  // namespace xorboard::cli
