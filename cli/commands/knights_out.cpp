#include <xorboard/xorboard.hpp>

#include "framework/call.hpp"
#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

constexpr std::uint64_t kModulus = 123'456'789;

Status run_knights_out(Call& call) {
  const Source input = Source::file("-");
  Output& out = call.out();
  Options reading = call.options();
  reading.cancelled = [&call] {
    call.standard_output().flush();  // a judge may wait for one answer before it sends more
    return false;
  };
  SizeList sizes(input, reading);
  Puzzle puzzle{.rule = named_rule("knight").value_or(Rule{})};
  while (const auto size = sizes.next()) {
    for (const std::string& note : sizes.take_notes()) complain("note: " + note);
    puzzle.board = Board(size->rows, size->cols, 1);
    out.line(std::to_string(residue(count(puzzle, call.options()), kModulus)));
  }
  return kAnswered;
}

}  // namespace

std::vector<Command> knights_out_commands() {
  return {{.name = "judge knights-out",
           .summary = "Answer TopCoder's KnightsOut",
           .details = "Reads lines 'N M' from standard input. For each it prints the number of "
                      "solutions of the all-lit NxM board under the knight rule, modulo 123456789.",
           .formats = {Format::kText},
           .examples = {{"echo 69 142 | xorboard judge knights-out",
                         "One of the problem's own cases."}},
           .run = run_knights_out}};
}

}  // namespace xorboard::cli
