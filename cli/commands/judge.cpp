#include <xorboard/support/judges.hpp>

#include "framework/call.hpp"

namespace xorboard::cli {
namespace {

Status run_knights_out(Call& call) {
  const auto on_note = [&](const Note& note) { call.note(note.message); };
  judge_knights_out(Source::file("-"), call.out().sink(), on_note, call.conversing());
  return kAnswered;
}

Status run_zjoi2009(Call& call) {
  for (const bool wins : coins::judge_zjoi2009(Source::file("-"), call.options())) {
    call.out().line(wins ? "-_-" : "=_=");
  }
  return kAnswered;
}

Status run_aoc_2025_10(Call& call) {
  const FactoryPresses presses = judge_aoc_2025_10(Source::file("-"), call.options());
  call.out().line(std::to_string(presses.lights));
  call.out().line(decimal(presses.counters));
  return kAnswered;
}

}  // namespace

std::vector<Command> judge_commands() {
  return {
      {.name = "judge knights-out",
       .summary = "Answer TopCoder's KnightsOut",
       .details = "Reads lines 'N M' from standard input. For each it prints the number of "
                  "solutions of the all-lit NxM board under the knight rule, modulo 123456789.",
       .formats = {Format::kText},
       .examples = {{"echo 69 142 | xorboard judge knights-out",
                     "One of the problem's own cases."}},
       .run = run_knights_out},
      {.name = "judge zjoi2009",
       .summary = "Answer the input of ZJOI 2009's colouring game",
       .details = "Standard input has the number of cases, and for each its rows, its columns and "
                  "a letter H or T for every coin. Prints -_- for a case where the first player "
                  "wins connected, and =_= for the others.",
       .examples = {{"echo 1 2 3 HHH TTH | xorboard judge zjoi2009", "One case of 2x3."}},
       .run = run_zjoi2009},
      {.name = "judge aoc-2025-10",
       .summary = "Answer both parts of Advent of Code 2025, day 10",
       .details = "Standard input has a machine on each line: its lights, its buttons and its "
                  "counters. Prints two sums of the fewest presses: those that make each pattern "
                  "of lights from all off, and those that bring each set of counters from 0 to "
                  "exactly the values in braces.",
       .formats = {Format::kText},
       .examples = {{"echo '[#.#] (0,1) (1,2) (2) {4,7,5}' | xorboard judge aoc-2025-10",
                     "Prints 2 and 9."}},
       .run = run_aoc_2025_10}};
}

}  // namespace xorboard::cli
