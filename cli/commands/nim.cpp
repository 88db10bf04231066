#include <algorithm>
#include <xorboard/coins_text.hpp>
#include <xorboard/nim.hpp>

#include "framework/call.hpp"
#include "framework/long_numbers.hpp"

namespace xorboard::cli {
namespace {

using Operation = Natural (*)(const Natural&, const Natural&, const Options&);

void write_value(Call& call, const Question& question, const Answer& answer) {
  call.emit(question, answer, [&](Output& out) {
    out.line(digits(std::get<question::Number>(answer).value, call.options()));
  });
}

/// Answers each two numbers on each line of standard input.
void answer_pairs(Call& call, const Question& question, Operation operation) {
  const Source source = Source::file("-");
  TextReader input(source, call.conversing());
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
      } catch (const Error& error) {
        throw_with(xorboard::at(source, input.line_number()), error);
      }
      write_value(call, question, question::Number{"value", value});
      operands.clear();
    }
    // A lone number would shift every later pair.
    if (!operands.empty()) {
      throw InputError(at(source, input.line_number()) + "a number on this line has no partner");
    }
  }
}

Command nim_command(std::string name, std::string summary, Operation operation, Example example) {
  const auto run = [operation](Call& call) {
    Question question = call.read_question();
    if (!call.has("a")) {
      answer_pairs(call, question, operation);
    } else if (call.has("b")) {
      write_value(call, question, question.answer());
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
