#include <fmt/format.h>

#include "framework/call.hpp"
#include "framework/terminal.hpp"
#include "lights/drawing.hpp"

namespace xorboard::cli {
namespace {

Status run_quiet(Call& call) {
  Question question = call.read_question();
  const Answer answer = question.answer();
  const bool blocks = !call.file() && os::is_terminal(os::Stream::kOutput);
  call.emit(question, answer, [&](Output& out) {
    const auto& patterns = std::get<std::vector<Board>>(answer);
    const bool sheet = call.format() == Format::kPng || call.format() == Format::kSvg;
    if (sheet)
      write_pattern_sheet(question.puzzle(), patterns, call.format(), out.sink(), call.options());
    for (const Board& pattern : sheet ? std::span<const Board>() : patterns) {
      if (!blocks || !draw_shape(question.puzzle(), pattern, out))
        write_board(pattern, blocks ? Format::kText : Format::kLine, out.sink(), call.options());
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
               "blocks; in a picture, side by side. Adding one to a solution gives another "
               "solution. Where the number of "
               "states is prime they are a basis. Only the board's size and holes matter.",
           .formats = {Format::kText, Format::kJson, Format::kPng, Format::kSvg},
           .examples = {{"xorboard quiet 5x5", "The two patterns of the classic board."}},
           .run = run_quiet}};
}

}  // namespace xorboard::cli
