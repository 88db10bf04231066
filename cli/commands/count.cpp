#include <xorboard/support/long_numbers.hpp>

#include "framework/call.hpp"
#include "framework/long_numbers.hpp"

namespace xorboard::cli {
namespace {

Status run_count(Call& call) {
  const std::optional<Natural> modulus = call.request().long_number("mod");
  const bool as_factors = call.has("factored");
  if (call.format() == Format::kJson) {
    if (as_factors) call.note("--factored had no effect: the JSON always has \"factors\"");
  } else if (modulus) {
    call.request().refuse("factored", "with --mod: choose one form of the count");
  }
  Question question = call.read_question();
  return call.for_each_board(question, [&] {
    const Answer answer = question.answer();
    call.emit(question, answer, [&](Output& out) {
      const auto& count = std::get<Count>(answer);
      if (modulus) return out.line(to_string(long_residue(count, *modulus)));
      out.line(as_factors ? factored(count) : digits(count, call.options()));
    });
    return kAnswered;
  });
}

}  // namespace

std::vector<Command> count_commands() {
  return {{.name = "count",
           .summary = "Count the solutions of a lights puzzle",
           .details = "A solution says how often to press each button, from 0 to one below the "
                      "number of states. The count is exact, and 0 is an answer like any other.",
           .formats = {Format::kText, Format::kJson},
           .examples = {{"xorboard count 69x142 --rule knight --mod 123456789",
                         "An all-lit board, where a press reaches a knight's move away."},
                        {"xorboard count 120/021/210 --states 3 --wrap both",
                         "Three states, on a torus."}},
           .run = run_count}};
}

}  // namespace xorboard::cli
