#include <xorboard/support/ask.hpp>

#include "framework/call.hpp"

namespace xorboard::cli {
namespace {

Status run_ask(Call& call) {
  const question::Host host{question::kJson, call.conversing(),
                            [&](const Note& note) { call.note(note.message); }};
  ask_each_line(Source::file("-"), host, call.out().sink());
  return kAnswered;
}

}  // namespace

std::vector<Command> ask_commands() {
  return {
      {.name = "ask",
       .summary = "Answer JSON questions from standard input, a line each",
       .details =
           "A question is one object, with \"command\", \"board\" and the flags by name. Its "
           "answer is what --json prints, or an object with \"error\". A question names no files.\n"
           "Each answer is sent before the next question is awaited. A bad question does not end "
           "the run, or change the exit status.",
       .examples = {{R"(echo '{"command": "count", "board": "5x5", "states": 3}' | xorboard ask)",
                     "The same as: xorboard count 5x5 --states 3 --json"}},
       .run = run_ask}};
}

}  // namespace xorboard::cli
