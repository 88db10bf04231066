#include "play/law.hpp"

namespace xorboard::cli {
namespace {

Status run_guess(Call& call) {
  Question question = call.read_question();
  const Answer answer = question.answer();
  const auto& found = std::get<question::Guessed>(answer);
  call.emit(question, answer, [&](Output& out) {
    out.line(words_for(found.law));
    if (found.law && call.has("at")) {
      out.write("values:");
      for (const auto& value : found.values) out.write(" " + value.value_or("?"));
      out.write("\n");
    }
  });
  return kAnswered;
}

}  // namespace

std::vector<Command> guess_commands() {
  return {{.name = "guess",
           .summary = "Look for the law of a list or a grid of numbers",
           .details =
               "Looks for a period, a recurrence on the digits of the place, a short "
               "formula, and a law of the zeros. A law is shown only if it fits every value, "
               "and is far shorter than they are. It is still a guess.",
           .formats = {Format::kText, Format::kJson},
           .examples = {{"xorboard guess 1,2,1,4,1,2,1,8,1,2,1,4 --at 1e18", "The lowest bit."}},
           .run = run_guess}};
}

}  // namespace xorboard::cli
