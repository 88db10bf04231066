#include "framework/call.hpp"
#include "framework/terminal.hpp"
#include "lights/drawing.hpp"

namespace xorboard::cli {
namespace {

Status run_apply(Call& call) {
  Question question = call.read_question();
  const Answer answer = question.answer();
  const auto& after = std::get<Applied>(answer);
  const Puzzle& puzzle = question.puzzle();
  if (call.file() || (!call.json() && !draw_shape(puzzle, after.board, call.out())))
    write_cells(puzzle, after.board, call.format(), call.out(), call.options());
  if (call.json()) {
    write_json(question, answer, call.standard_output().sink());
  } else {
    call.out().flush();
    say(after.solved ? "solved" : "not solved");
  }
  return kAnswered;
}

}  // namespace

std::vector<Command> apply_commands() {
  return {{.name = "apply",
           .summary = "Show a board after some presses",
           .details =
               "Plain simulation, with no algebra. Standard error says whether the result meets "
               "the goal. With --only-lit, a press of a dark cell is refused.",
           .formats = board_formats(),
           .examples = {{"xorboard apply 3x3 000/010/000", "Press the middle of an all-lit board."},
                        {"xorboard solve 5x5 | xorboard apply 5x5 -", "Check a solution."}},
           .run = run_apply}};
}

}  // namespace xorboard::cli
