#include <algorithm>
#include <deque>
#include <xorboard/coins_text.hpp>
#include <xorboard/nim.hpp>
#include <xorboard/support/row_reader.hpp>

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

/// Answers each two numbers on each line of standard input. A lone first number may count the
/// pairs, as in a contest. The answers then wait until the whole input agrees with it.
void answer_pairs(Call& call, const Question& question, Operation operation) {
  Skip skip;
  if (const auto* counts = std::get_if<question::Lists>(call.request().find("skip")))
    skip = {counts->front().front(), counts->front().size() > 1 ? counts->front().back() : 0};
  RowReader input(Source::file("-"), call.conversing(), skip);
  (void)call.out();  // no pairs still make a file, an empty one
  std::optional<Natural> count;
  Message place_of_count;
  std::uint64_t pairs = 0;
  std::deque<Natural> waiting;
  double bytes_waiting = 0;
  const auto on_this_line = [&](const auto& work) {
    try {
      return work();
    } catch (const Error& error) {
      throw_with(input.place(), error);
    }
  };
  while (const auto words = input.next_numbers()) {
    for (const Note& note : input.take_notes()) call.note(note.message);
    std::vector<Natural> numbers;
    for (const std::string& word : *words)
      numbers.push_back(on_this_line([&] { return parse_natural(word); }));
    if (numbers.size() == 1 && pairs == 0 && !count) {
      count = numbers[0];
      place_of_count = input.place();
      continue;
    }
    for (std::size_t i = 0; i + 1 < numbers.size(); i += 2, ++pairs) {
      Natural value =
          on_this_line([&] { return operation(numbers[i], numbers[i + 1], call.options()); });
      if (!count) {
        write_value(call, question, question::Number{"value", value});
        continue;
      }
      bytes_waiting += static_cast<double>(sizeof(Natural) + value.words().size_bytes());
      call.request().require_memory(bytes_waiting, "the answers");
      waiting.push_back(std::move(value));
    }
    // A lone number would shift every later pair.
    if (numbers.size() % 2 != 0) {
      throw InputError(input.place() + "a number on this line has no partner");
    }
  }
  if (!count) return;
  if (*count != pairs) {
    throw InputError(place_of_count + "this number has no partner, and is not the number of " +
                     "pairs after it, which is " + std::to_string(pairs));
  }
  call.note(place_of_count + "skipped the number of pairs");
  for (const Natural& value : waiting)
    write_value(call, question, question::Number{"value", value});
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
              "A and B, it answers each pair on the lines of standard input, whose "
              "first line may be the number of pairs.",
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
