#include "framework/terminal.hpp"
#include "lights/digits.hpp"
#include "lights/question.hpp"

namespace xorboard::cli {
namespace {

Status run_count(Call& call) {
  const auto modulus = call.number("--mod", 1);
  const bool as_factors = call.has("--factored");
  if (call.format() == Format::kJson) {
    if (as_factors) complain("note: --factored had no effect: the JSON always has \"factors\"");
  } else if (modulus) {
    call.refuse("--factored", "with --mod: choose one form of the count");
  }
  Question question(call);
  const auto print = [&](const Count& answer, Format format, Output& out) {
    if (format == Format::kJson) return write_json(answer, out.sink(), {.modulus = modulus});
    if (modulus) return out.line(std::to_string(residue(answer, *modulus)));
    if (as_factors) return out.line(factored(answer));
    write_decimal(answer, question.options, out);
  };
  if (call.has("--each")) {
    return question.each([&](const Puzzle& puzzle, LevelPack* pack) {
      print(pack != nullptr ? pack->count(puzzle.board) : count(puzzle, question.options),
            call.format(), call.out());
      return kAnswered;
    });
  }
  question.read_board();
  question.note_unused_flags();
  const Count answer = count(question.puzzle, question.options);
  call.emit([&](Format format, Output& out) { print(answer, format, out); });
  return kAnswered;
}

}  // namespace

std::vector<Command> count_commands() {
  return {
      {.name = "count",
       .summary = "Count the solutions of a lights puzzle",
       .details = "A solution says how often to press each button, from 0 to one below the "
                  "number of states. The count is exact, and 0 is an answer like any other.",
       .positionals = {board_positional()},
       .flags = puzzle_flags() +
                std::vector<Flag>{{"--mod", "M", "Print the count modulo M, for any M below 2^64."},
                                  {"--factored", "", "Print the count as powers of primes: 2^32."},
                                  method_flag(),
                                  each_flag()},
       .formats = {Format::kText, Format::kJson},
       .examples = {{"xorboard count 69x142 --rule knight --mod 123456789",
                     "An all-lit board, where a press reaches a knight's move away."},
                    {"xorboard count 120/021/210 --states 3 --wrap both",
                     "Three states, on a torus."}},
       .run = run_count}};
}

}  // namespace xorboard::cli
