#include <xorboard/support/answer_words.hpp>

#include "framework/call.hpp"
#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

Status run_hint(Call& call) {
  Question question = call.read_question();
  const Answer answer = question.answer();
  const auto& next = std::get<Hint>(answer);
  call.emit(question, answer, [&](Output& out) {
    if (next.press) out.line(press_as_text(question.puzzle(), *next.press, next.backward));
    out.flush();
    say(!next.solvable ? "no solution"
        : next.press   ? std::to_string(next.total) + " to go"
                       : "solved");
  });
  return next.solvable ? kAnswered : kUnsolvable;
}

}  // namespace

std::vector<Command> hint_commands() {
  return {{.name = "hint",
           .summary = "Name the next press of a lights puzzle",
           .details =
               "Prints a row and a column, or a vertex or a button, which apply takes as --press. "
               "Following "
               "hints always leads to the goal: by the fewest presses up to 2^20 solutions and "
               "10^6 cells, and past that by the first solution in reading order.\nWith --fewest "
               "or --only-lit, a hint needs a solution that is proved the shortest within the "
               "time limit.",
           .formats = {Format::kText, Format::kJson},
           .examples = {{"xorboard hint 5x5 | xorboard apply 5x5 --press -", "Take one hint."}},
           .run = run_hint}};
}

}  // namespace xorboard::cli
