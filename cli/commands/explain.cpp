#include "framework/call.hpp"

namespace xorboard::cli {
namespace {

Status run_explain(Call& call) {
  Question question = call.read_question();
  const Answer answer = question.answer();
  const auto& method = std::get<Explanation>(answer);
  call.emit(question, answer, [&](Output& out) {
    write_explanation(question.puzzle(), method, call.format(), out.sink(),
                      question.request().text("marks"));
  });
  return kAnswered;
}

}  // namespace

std::vector<Command> explain_commands() {
  return {{.name = "explain",
           .summary = "Print a method for solving a lights puzzle by hand",
           .details =
               "Prints a sweep, a table from what the sweep leaves to what to press, and the "
               "tests that tell whether a board can be solved. A drawn board is also worked "
               "through. It takes up to 1024 lights.",
           .formats = {Format::kMarkdown, Format::kSvg, Format::kJson},
           .examples = {{"xorboard explain 5x5", "The method for the classic game."},
                        {"xorboard explain 4x4 --states 3 -o help.svg", "For a game's help page."}},
           .run = run_explain}};
}

}  // namespace xorboard::cli
