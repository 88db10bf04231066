#include <xorboard/support/answer_words.hpp>

#include "framework/call.hpp"
#include "framework/terminal.hpp"
#include "lights/drawing.hpp"
#include "lights/presses.hpp"

namespace xorboard::cli {
namespace {

Status status_of(const Solution& solution) {
  if (solution.interrupted) return kInterrupted;
  return solution.count.solvable ? kAnswered : kUnsolvable;
}

/// In a search, Ctrl-C asks for the best so far.
Answer solve_gently(Question& question) {
  std::optional<GentleInterrupt> gentle;
  if (question.request().has("fewest") || question.request().has("only_lit")) gentle.emplace();
  Answer answer = question.answer();
  std::get<Solution>(answer).interrupted |= interrupted();
  return answer;
}

Status solve_each(Call& call, Question& question) {
  std::uint64_t unproved = 0;
  const Status status = call.for_each_board(question, [&] {
    const Answer answer = solve_gently(question);
    const auto& solution = std::get<Solution>(answer);
    call.emit(question, answer, [&](Output& out) {
      if (!solution.count.solvable) return out.line("unsolvable");
      unproved += solution.optimal ? 0 : 1;
      if (solution.sequence) return write_sequence(question.puzzle(), solution, true, out);
      write_presses(question.puzzle(), solution, Format::kLine, out, {});
    });
    return status_of(solution);
  });
  if (unproved > 0) {
    call.note(std::string("the presses are not proved the ") +
              (call.has("cost") ? "cheapest" : "fewest") + " for " + std::to_string(unproved) +
              " of the boards");
  }
  return status;
}

/// On the player's own screenshot, if there is one and its cells have room for the presses.
void draw_presses(const Question& question, const Board& presses, Format format, Output& out,
                  const Options& options) {
  const std::optional<PictureBoard> seen = question.context().picture;
  if (format == Format::kPng && seen && !lists_presses(question.puzzle()) &&
      has_room_for_presses(*seen))
    return draw_on_picture(*seen, presses, out.sink(), options);
  write_picture(question.puzzle(), presses, format, out.sink(), options);
}

/// Under --only-lit or --ends. A file of JSON holds the whole answer, which `apply` reads back.
Status solve_in_order(Call& call, Question& question) {
  if (call.format() != Format::kText && call.format() != Format::kJson) {
    throw InputError(mention(question.request().has("only_lit") ? "only_lit" : "ends") +
                     " writes a sequence, so -o takes .txt or .json");
  }
  const Answer answer = solve_gently(question);
  const auto& solution = std::get<Solution>(answer);
  const auto write = [&](Format format, Output& out) {
    if (format == Format::kJson) return write_json(question, answer, out.sink());
    if (solution.turns && !call.file() && is_drawn(question.puzzle())) {
      draw_solution(question.puzzle(), solution, question.request().text("marks"), out);
    } else {
      write_sequence(question.puzzle(), solution, false, out);
    }
    out.flush();
  };
  // Without a finished answer, a file stays as it was.
  if (solution.count.solvable && !solution.interrupted) {
    call.emit(write);
  } else {
    write(call.json() ? Format::kJson : Format::kText, call.standard_output());
  }
  if (call.json()) return status_of(solution);
  say((solution.interrupted ? "interrupted: " : "") + summary(solution));
  if (solution.proof.rows() > 0) say(describe_proof(question.puzzle(), solution.proof));
  return status_of(solution);
}

Status run_solve(Call& call) {
  if (!call.json() && !(call.has("each") && call.format() == Format::kJson)) {
    call.request().refuse("mod", "for solve without --json, which alone holds the count");
  }
  Question question = call.read_question();
  if (call.has("each")) return solve_each(call, question);
  if (question.request().has("only_lit") || question.request().has("ends"))
    return solve_in_order(call, question);
  const Puzzle& puzzle = question.puzzle();
  const bool picture = call.format() == Format::kPng || call.format() == Format::kSvg;
  if (picture) check_writable(puzzle.board.rows(), puzzle.board.cols(), call.format());

  const Answer answer = solve_gently(question);
  const auto& solution = std::get<Solution>(answer);
  const bool solvable = solution.count.solvable;
  // Ctrl-C leaves a file as it was, so the best so far goes to standard output.
  const bool to_file = call.file() && !solution.interrupted;
  Options writing = call.options();
  if (solution.interrupted) writing.cancelled = {};
  Output& shown = call.standard_output();
  if (to_file && solvable && picture) {
    draw_presses(question, board_of_presses(solution), call.format(), call.out(), writing);
  } else if (to_file && solvable) {
    write_presses(puzzle, solution, call.format(), call.out(), writing);
  }
  if (call.json()) {
    write_json(question, answer, shown.sink(), !to_file);
    return status_of(solution);
  }
  if (!to_file && is_drawn(puzzle)) {
    draw_solution(puzzle, solution, question.request().text("marks"), shown);
  } else if (!to_file && solvable) {
    write_presses(puzzle, solution, Format::kText, shown, writing);
  }
  shown.flush();
  if (solvable) call.out().flush();
  const bool could_search = solvable && !solution.optimal && !call.has("fewest");
  const char* search =
      solution.cost ? "; --fewest searches for cheaper" : "; --fewest searches for fewer";
  say((solution.interrupted ? "interrupted: " : "") + summary(solution) +
      (could_search ? search : ""));
  if (solution.proof.rows() > 0) say(describe_proof(puzzle, solution.proof));
  return status_of(solution);
}

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .summary = "Find the presses that solve a lights puzzle",
      .details =
          "Prints how often to press each button, as a board; on a terminal, a drawing "
          "and a list. The presses are the fewest possible up to 2^20 solutions and 10^6 "
          "cells. --fewest searches past those bounds, and Ctrl-C then prints the best so "
          "far.\nWith --only-lit or --ends it prints the presses in order, one on each line, "
          "and searches for the shortest such sequence.\nA puzzle with no solution gets a proof "
          "of that, and exit status 1.",
      .formats = board_formats(),
      .examples = {{"xorboard solve 1001/0110/0110/1001", "Turn every light off."},
                   {"xorboard solve 30212 --states 4 --buttons '1,3;1,2,3;1,3,5;3,4,5;3,5'",
                    "Five dials of four steps, and five buttons."},
                   {"xorboard solve 610 --states 7 --goal 333 --effects '1 -1 0; 0 1 1; -1 0 1' "
                    "--both-ways --ends block",
                    "Three sliding plates, which must meet in the middle."},
                   {"xorboard solve 100/000/000 --only-lit", "Press only cells that are lit."},
                   {"xorboard solve 30x30 -o presses.png",
                    "A picture of the board and its presses."}},
      .run = run_solve};
}

}  // namespace xorboard::cli
