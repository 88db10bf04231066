#include <fmt/format.h>

#include <xorboard/info.hpp>

#include "framework/call.hpp"

namespace xorboard::cli {
namespace {

Status run_info(Call& call) {
  Info facts = info();
  if (call.options().threads != 0) facts.threads = call.options().threads;
  if (call.options().memory_limit != 0) facts.memory_limit = call.options().memory_limit;
  call.emit([&](Format format, Output& out) {
    if (format == Format::kText) {
      out.line(fmt::format("version: {}\nisa: {}\navailable: {}\nthreads: {}\nmemory limit: {} MiB",
                           facts.version, facts.isa, listed(facts.available, "and"), facts.threads,
                           facts.memory_limit >> 20));
      return;
    }
    JsonWriter json(out.sink());
    json.begin_object().key("version").string(facts.version).key("isa").string(facts.isa);
    json.key("available").begin_array();
    for (const std::string& isa : facts.available) json.string(isa);
    json.end_array().key("threads").integer(facts.threads);
    json.key("memory_limit").integer(facts.memory_limit).end_object();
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
