// The commands about a lights puzzle whose output is short to tell.
#include <fmt/format.h>

#include <xorboard/support/answer_words.hpp>
#include <xorboard/support/long_numbers.hpp>

#include "framework/call.hpp"
#include "framework/long_numbers.hpp"
#include "framework/terminal.hpp"
#include "lights/drawing.hpp"

namespace xorboard::cli {

Command solve_command();
Command generate_command();
Command survey_command();

namespace {

Status run_count(Call& call) {
  const std::optional<Natural> modulus = call.request().long_number("mod");
  const bool as_factors = call.has("factored");
  if (call.format() == Format::kJson) {
    if (as_factors) call.note("--factored had no effect: the JSON always has \"factors\"");
  } else if (modulus) {
    call.request().refuse("factored", "with --mod: choose one form of the count");
  }
  return call.answer<Count>([&](const Question& /*question*/, const Count& count, Output& out) {
    if (modulus) return out.line(to_string(long_residue(count, *modulus)));
    out.line(as_factors ? factored(count) : digits(count, call.options()));
  });
}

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

Status run_apply(Call& call) {
  Question question = call.read_question();
  const Answer answer = question.answer();
  const auto& after = std::get<Applied>(answer);
  const std::string marks = question.request().text("marks");
  if (call.file() ||
      (!call.json() && !draw_shape(question.puzzle(), after.board, marks, call.out())))
    write_cells(question, after.board, call.format(), call.out());
  if (call.json()) {
    if (renumbers(marks)) call.note("JSON holds values from 0, so read it back without --marks");
    write_json(question, answer, call.standard_output().sink());
  } else {
    call.out().flush();
    say(after.solved ? "solved" : "not solved");
  }
  return kAnswered;
}

Status run_explain(Call& call) {
  return call.answer<Explanation>([&](const Question& question, const auto& method, Output& out) {
    write_explanation(question.puzzle(), method, call.format(), out.sink(),
                      question.request().text("marks"));
  });
}

Status run_quiet(Call& call) {
  const bool blocks = !call.file() && os::is_terminal(os::Stream::kOutput);
  return call.answer<std::vector<Board>>([&](const Question& question, const auto& patterns,
                                             Output& out) {
    const bool sheet = call.format() == Format::kPng || call.format() == Format::kSvg;
    if (sheet)
      write_pattern_sheet(question.puzzle(), patterns, call.format(), out.sink(), call.options());
    for (const Board& pattern : sheet ? std::span<const Board>() : patterns) {
      if (!blocks || !draw_shape(question.puzzle(), pattern, {}, out))
        write_board(pattern, blocks ? Format::kText : Format::kLine, out.sink(), call.options());
      if (blocks) out.line("");
    }
    out.flush();
    say(patterns.empty()
            ? "0 patterns: every press matters"
            : fmt::format("{} pattern{}", patterns.size(), patterns.size() == 1 ? "" : "s"));
  });
}

Status run_matrix(Call& call) {
  Question question = call.read_question();
  const Answer answer = question.answer();
  if (call.file() || !call.json()) {
    write_matrix(std::get<PressMatrix>(answer), call.format(), call.out().sink(), call.options());
  }
  if (call.json()) write_json(question, answer, call.standard_output().sink());
  return kAnswered;
}

}  // namespace

std::vector<Command> lights_commands() {
  return {
      {.name = "count",
       .summary = "Count the solutions of a lights puzzle",
       .details = "A solution says how often to press each button, from 0 to one below the "
                  "number of states. The count is exact, and 0 is an answer like any other.",
       .formats = {Format::kText, Format::kJson},
       .examples = {{"xorboard count 69x142 --rule knight --mod 123456789",
                     "An all-lit board, where a press reaches a knight's move away."},
                    {"xorboard count 120/021/210 --states 3 --wrap both",
                     "Three states, on a torus."}},
       .run = run_count},
      solve_command(),
      {.name = "hint",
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
       .run = run_hint},
      {.name = "apply",
       .summary = "Show a board after some presses",
       .details = "Plain simulation, with no algebra. Standard error says whether the result meets "
                  "the goal. With --only-lit, a press of a dark cell is refused.",
       .formats = board_formats(),
       .examples = {{"xorboard apply 3x3 000/010/000", "Press the middle of an all-lit board."},
                    {"xorboard solve 5x5 | xorboard apply 5x5 -", "Check a solution."}},
       .run = run_apply},
      {.name = "explain",
       .summary = "Print a method for solving a lights puzzle by hand",
       .details = "Prints a sweep, a table from what the sweep leaves to what to press, and the "
                  "tests that tell whether a board can be solved. A drawn board is also worked "
                  "through. It takes up to 1024 lights.",
       .formats = {Format::kMarkdown, Format::kSvg, Format::kJson},
       .examples = {{"xorboard explain 5x5", "The method for the classic game."},
                    {"xorboard explain 4x4 --states 3 -o help.svg", "For a game's help page."}},
       .run = run_explain},
      {.name = "quiet",
       .summary = "List the patterns of presses that change nothing",
       .details = "Prints patterns that generate all the quiet ones, one a line; on a terminal, as "
                  "blocks; in a picture, side by side. Adding one to a solution gives another "
                  "solution. Where the number of "
                  "states is prime they are a basis. Only the board's size and holes matter.",
       .formats = {Format::kText, Format::kJson, Format::kPng, Format::kSvg},
       .examples = {{"xorboard quiet 5x5", "The two patterns of the classic board."}},
       .run = run_quiet},
      {.name = "matrix",
       .summary = "Print a puzzle's matrix",
       .details = "A row for each light and a column for each button, in reading order, as "
                  "--matrix reads it. Holes and locked buttons are left out. Only the board's "
                  "size and holes matter. Matrix Market (.mtx) lists no zeros, and so suits a "
                  "large board.",
       .formats = {Format::kText, Format::kCsv, Format::kJson, Format::kMatrixMarket},
       .examples = {{"xorboard matrix 2x3", "Six lights and six buttons."},
                    {"xorboard matrix 100x100 --rule knight -o knight.mtx",
                     "For SciPy, Sage or MATLAB."}},
       .run = run_matrix},
      generate_command(),
      survey_command()};
}

}  // namespace xorboard::cli
