#include "framework/terminal.hpp"
#include "lights/question.hpp"

namespace xorboard::cli {
namespace {

Status run_apply(Call& call) {
  Question question(call);
  question.read_board();
  const Board presses = question.read_values("PRESSES");
  question.note_unused_flags();
  const Applied after = apply(question.puzzle, presses, question.options);
  if (call.format() == Format::kPng || call.format() == Format::kSvg) {
    write_picture({.board = after.board, .states = question.puzzle.states}, {}, call.format(),
                  call.out().sink(), question.options);
  } else if (call.has("-o") || !call.has("--json")) {
    write_board(after.board, call.format(), call.out().sink(), question.options);
  }
  if (call.has("--json")) {
    write_json(after, call.standard_output().sink());
  } else {
    call.out().flush();
    say(after.solved ? "solved" : "not solved");
  }
  return kAnswered;
}

}  // namespace

std::vector<Command> apply_commands() {
  return {
      {.name = "apply",
       .summary = "Show a board after some presses",
       .details = "Plain simulation, with no algebra. Standard error says whether the result meets "
                  "the goal.",
       .positionals =
           {board_positional(),
            {"PRESSES",
             "How often each button is pressed, as a board. One row with --buttons or --graph."}},
       .flags = puzzle_flags(),
       .formats = board_formats(),
       .examples = {{"xorboard apply 3x3 000/010/000", "Press the middle of an all-lit board."},
                    {"xorboard solve 5x5 | xorboard apply 5x5 -", "Check a solution."}},
       .run = run_apply}};
}

}  // namespace xorboard::cli
