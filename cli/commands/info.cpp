#include <fmt/format.h>

#include "framework/call.hpp"

namespace xorboard::cli {
namespace {

Status run_info(Call& call) {
  Question question = call.read_question();
  const Answer answer = question.answer();
  call.emit(question, answer, [&](Output& out) {
    const auto& facts = std::get<Info>(answer);
    out.line(fmt::format("version: {}\nisa: {}\navailable: {}\nthreads: {}\nmemory limit: {} MiB",
                         facts.version, facts.isa, listed(facts.available, "and"), facts.threads,
                         facts.memory_limit >> 20));
  });
  return kAnswered;
}

}  // namespace

std::vector<Command> info_commands() {
  return {
      {.name = "info",
       .summary = "Show the version, and what this machine offers",
       .details = "XORBOARD_ISA caps the vector instructions that are used, and "
                  "XORBOARD_THREADS sets the default number of threads.",
       .formats = {Format::kText, Format::kJson},
       .examples = {{"XORBOARD_ISA=portable xorboard info --json", "With no vector extensions."}},
       .run = run_info}};
}

}  // namespace xorboard::cli
