#include <unistd.h>

#include "framework/terminal.hpp"
#include "lights/drawing.hpp"
#include "lights/question.hpp"

namespace xorboard::cli {
namespace {

Status status_of(const Solution& solution) {
  if (solution.interrupted) return kInterrupted;
  return solution.count.solvable ? kAnswered : kUnsolvable;
}

/// In a search, Ctrl-C asks for the best so far.
Solution solve_gently(const Puzzle& puzzle, LevelPack* pack, const Options& options) {
  std::optional<GentleInterrupt> gentle;
  if (options.fewest) gentle.emplace();
  Solution solution = pack != nullptr ? pack->solve(puzzle.board) : solve(puzzle, options);
  solution.interrupted = solution.interrupted || interrupted();
  return solution;
}

Status solve_each(Call& call, Question& question, const JsonOptions& json) {
  std::uint64_t unproved = 0;
  const Status status = question.each([&](const Puzzle& puzzle, LevelPack* pack) {
    const Solution solution = solve_gently(puzzle, pack, question.options);
    if (call.format() == Format::kJson) {
      write_json(puzzle, solution, call.out().sink(), json);
    } else if (solution.count.solvable) {
      write_board(solution.presses, Format::kLine, call.out().sink());
      unproved += solution.optimal ? 0 : 1;
    } else {
      call.out().line("unsolvable");
    }
    return status_of(solution);
  });
  if (unproved > 0) {
    complain("note: the presses are not proved the fewest for " + std::to_string(unproved) +
             " of the boards");
  }
  return status;
}

Status run_solve(Call& call) {
  if (!call.has("--fewest")) {
    call.refuse("--time-limit", "without --fewest, which starts the search that it limits");
  }
  if (!call.has("--json") && !(call.has("--each") && call.format() == Format::kJson)) {
    call.refuse("--mod", "for solve without --json, which alone holds the count");
  }
  JsonOptions json{.modulus = call.number("--mod", 1)};
  Question question(call);
  if (call.has("--each")) return solve_each(call, question, json);
  question.read_board();
  question.note_unused_flags();
  const Puzzle& puzzle = question.puzzle;
  const bool picture = call.format() == Format::kPng || call.format() == Format::kSvg;
  if (picture) check_writable(puzzle.board.rows(), puzzle.board.cols(), call.format());

  const Solution solution = solve_gently(puzzle, nullptr, question.options);
  const bool solvable = solution.count.solvable;
  // Ctrl-C leaves a file as it was, so the best so far goes to standard output.
  json.presses = !call.has("-o") || solution.interrupted;
  Options writing = question.options;
  writing.cancelled = {};
  Output& shown = call.standard_output();
  if (!json.presses && solvable && picture) {
    write_picture(puzzle, solution.presses, call.format(), call.out().sink(), writing);
  } else if (!json.presses && solvable) {
    write_board(solution.presses, call.format(), call.out().sink(), writing);
  }
  if (call.has("--json")) {
    write_json(puzzle, solution, shown.sink(), json);
    return status_of(solution);
  }
  if (json.presses && is_terminal(STDOUT_FILENO) && fits_terminal(puzzle.board)) {
    draw_solution(puzzle, solution, use_colour(STDOUT_FILENO), shown);
  } else if (json.presses && solvable) {
    write_board(solution.presses, Format::kText, shown.sink(), writing);
  }
  shown.flush();
  if (solvable) call.out().flush();
  const bool could_search = solvable && !solution.optimal && !question.options.fewest;
  say((solution.interrupted ? "interrupted: " : "") + summary(solution) +
      (could_search ? "; --fewest searches for fewer" : ""));
  if (!solvable) say(describe_proof(puzzle, solution.proof));
  return status_of(solution);
}

}  // namespace

std::vector<Command> solve_commands() {
  return {
      {.name = "solve",
       .summary = "Find the presses that solve a lights puzzle",
       .details = "Prints how often to press each button, as a board; on a terminal, a drawing "
                  "and a list. The presses are the fewest possible up to 2^20 solutions and 10^6 "
                  "cells.\nA puzzle with no solution gets a proof of that, and exit status 1.",
       .positionals = {board_positional()},
       .flags =
           puzzle_flags() +
           std::vector<Flag>{
               {"--fewest", "",
                "Search for the fewest presses past those bounds. Ctrl-C prints the best so far."},
               {"--time-limit", "SECONDS", "How long --fewest may search. Default: 60."},
               {"--mod", "M", "Give the count in the JSON modulo M."},
               method_flag(),
               each_flag()},
       .formats = board_formats(),
       .examples = {{"xorboard solve 1001/0110/0110/1001", "Turn every light off."},
                    {"xorboard solve 30212 --states 4 --buttons '1,3;1,2,3;1,3,5;3,4,5;3,5'",
                     "Five dials of four steps, and five buttons."},
                    {"xorboard solve 30x30 -o presses.png",
                     "A picture of the board and its presses."}},
       .run = run_solve}};
}

}  // namespace xorboard::cli
