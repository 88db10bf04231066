// The commands that are about no game of their own.
#include <fmt/format.h>

#include <array>
#include <xorboard/support/ask.hpp>

#include "framework/call.hpp"
#include "framework/manuals.hpp"

namespace xorboard::cli {
namespace {

Status run_ask(Call& call) {
  const question::Host host{question::kJson, call.conversing(),
                            [&](const Note& note) { call.note(note.message); }};
  ask_each_line(Source::file("-"), host, call.out().sink());
  return kAnswered;
}

Status run_info(Call& call) {
  return call.answer<Info>([](const Question& /*question*/, const Info& facts, Output& out) {
    out.line(fmt::format("version: {}\nisa: {}\navailable: {}\nthreads: {}\nmemory limit: {} MiB",
                         facts.version, facts.isa, listed(facts.available, "and"), facts.threads,
                         facts.memory_limit >> 20));
  });
}

Status run_manual(Call& call) {
  // In the order of the parameter's choices.
  constexpr std::array kForms = {man_page,        markdown_reference, bash_completions,
                                 zsh_completions, fish_completions,   python_types,
                                 typescript_types};
  call.out().write(kForms[call.request().choice("form").value_or(0)]());
  return kAnswered;
}

}  // namespace

std::vector<Command> tools_commands() {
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
       .run = run_ask},
      {.name = "info",
       .summary = "Show the version, and what this machine offers",
       .details = "XORBOARD_ISA caps the vector instructions that are used, and "
                  "XORBOARD_THREADS sets the default number of threads.",
       .formats = {Format::kText, Format::kJson},
       .examples = {{"XORBOARD_ISA=portable xorboard info --json", "With no vector extensions."}},
       .run = run_info},
      {.name = "manual",
       .summary = "Print the man page, the reference, or completions for a shell",
       .details = "Installing xorboard puts the man page and the completions in their places.",
       .examples = {{"source <(xorboard manual bash)",
                     "Complete commands and flags in this shell."}},
       .run = run_manual}};
}

}  // namespace xorboard::cli
