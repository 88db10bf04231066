#include <algorithm>
#include <xorboard/error.hpp>
#include <xorboard/nim.hpp>

#include "commands/coins_shared.hpp"
#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

using Operation = Natural (*)(const Natural&, const Natural&, const Options&);

void write_value(Call& call, const Natural& value) {
  call.emit([&](Format format, Output& out) {
    if (format == Format::kText) return out.line(digits(value, call.options()));
    JsonWriter json(out.sink());
    write_natural(json.begin_object().key("value"), value, call.options());
    json.end_object();
  });
}

/// Answers each two numbers on each line of standard input.
void answer_pairs(Call& call, Operation operation) {
  // Whoever feeds pairs through a pipe may be waiting for the answers so far.
  Options waiting = call.options();
  waiting.cancelled = [&] {
    call.standard_output().flush();
    return interrupted();
  };
  const Source source = Source::file("-");
  TextReader input(source, waiting);
  (void)call.out();  // no pairs still make a file, an empty one
  const auto is_separator = [](char c) { return c == ' ' || c == '\t' || c == ',' || c == ';'; };
  std::vector<Natural> operands;
  while (const auto line = input.line()) {
    for (auto at = line->begin();
         (at = std::find_if_not(at, line->end(), is_separator)) != line->end();) {
      const std::string_view word(at, std::find_if(at, line->end(), is_separator));
      at += word.size();
      Natural value;
      try {
        operands.push_back(parse_natural(word));
        if (operands.size() < 2) continue;
        value = operation(operands[0], operands[1], call.options());
      } catch (const InputError& error) {
        throw InputError(source.place(input.line_number()) + error.what());
      }
      write_value(call, value);
      operands.clear();
    }
    // A lone number would shift every later pair.
    if (!operands.empty()) {
      throw InputError(source.place(input.line_number()) + "a number on this line has no partner");
    }
  }
}

Command nim_command(std::string name, std::string summary, Operation operation, Example example) {
  const auto run = [operation](Call& call) {
    if (!call.has("A")) {
      answer_pairs(call, operation);
    } else if (call.has("B")) {
      write_value(call, operation(parse_natural(call.text("A")), parse_natural(call.text("B")),
                                  call.options()));
    } else {
      throw InputError("give both A and B, or neither to read pairs from standard input");
    }
    return kAnswered;
  };
  return {.name = std::move(name),
          .summary = std::move(summary),
          .details =
              "Nimbers are the whole numbers from 0 up, as a field whose sum is XOR. Without "
              "A and B, it answers each pair on the lines of standard input.",
          .positionals = {{"A", "A whole number of any width, such as 255 or 2^64.", true},
                          {"B", "Another.", true}},
          .formats = {Format::kText, Format::kJson},
          .examples = {std::move(example)},
          .run = run};
}

}  // namespace

std::vector<Command> nim_commands() {
  return {nim_command("nim multiply", "Print the nim product of A and B", nim::multiply,
                      {"xorboard nim multiply 8 8", "Prints 13."}),
          nim_command("nim divide", "Print the nim quotient of A by B", nim::divide,
                      {"xorboard nim divide 13 8", "Prints 8."})};
}

}  // namespace xorboard::cli
