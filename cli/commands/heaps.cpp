#include <fmt/format.h>

#include <array>
#include <charconv>

#include "heaps/opponent.hpp"
#include "play/law.hpp"
#include "play/outcome.hpp"

namespace xorboard::cli {
namespace {

/// Says which game it is, too.
Question read_heaps(const Call& call) {
  Question question = call.read_question();
  if (!call.json()) say("game: " + question.heap_game().game.name());
  return question;
}

Status run_heaps_solve(Call& call) {
  const auto write = [&](const Question& question, const sums::Solution& found, Output& out) {
    write_outcome(call, found, out, [&](const sums::Move& move) {
      return describe(move.in_heaps, question.heap_game().position);
    });
  };
  return call.answer<sums::Solution>(read_heaps(call), write);
}

Status run_heaps_count(Call& call) { return answer_number(call, read_heaps(call)); }

/// With a value on each line, each follows its heap, as in a b-file.
void write_heap_values(const heaps::Table& table, char separator, Output& out) {
  constexpr std::size_t kLongestNumber = 21;
  std::array<char, 1 << 14> text{};
  for (std::uint64_t heap = 1; heap <= table.size();) {
    char* end = text.data();
    for (; heap <= table.size() && end + 2 * kLongestNumber < text.data() + text.size(); ++heap) {
      if (separator == '\n') {
        end = std::to_chars(end, end + kLongestNumber, heap).ptr;
        *end++ = ' ';
      }
      end = std::to_chars(end, end + kLongestNumber, table.value(heap)).ptr;
      *end++ = heap == table.size() ? '\n' : separator;
    }
    out.write({text.data(), end});
  }
}

Status run_heap_table(Call& call) {
  if (call.format() != Format::kText) call.request().refuse("format", "with CSV or JSON");
  const char separator = call.has("format") ? '\n' : call.format() == Format::kCsv ? ',' : ' ';
  const auto write = [&](const Question& /*question*/, const auto& found, Output& out) {
    write_heap_values(found.table, separator, out);
    write_law(call, found.law, out);
  };
  return call.answer<question::HeapTable>(read_heaps(call), write);
}

Status run_heap_period(Call& call) {
  const auto write = [](const Question& /*question*/, const heaps::Period& found, Output& out) {
    out.line(fmt::format("period: {}\nstart: {}", found.period, found.start));
  };
  return call.answer<heaps::Period>(read_heaps(call), write);
}

Status run_heap_play(Call& call) {
  if (call.request().text("board") == "-") {
    throw InputError("your moves come on standard input, so the position cannot");
  }
  const Question question = read_heaps(call);
  Output& out = call.standard_output();
  play_match(*opponent_at(question.heap_game(), call.options(), out), call.options(), out);
  return kAnswered;
}

}  // namespace

std::vector<Command> heaps_commands() {
  return {
      {.name = "heaps solve",
       .summary = "Say who wins a game of heaps, and how",
       .details = "Two players take turns to replace one heap by none, one or two smaller ones, as "
                  "the game allows. Whoever cannot move loses.\n"
                  "Prints the winner, the Grundy value and a winning move. A heap may be up to "
                  "10^18 where the game has a law or a proved period.",
       .formats = {Format::kText, Format::kJson},
       .examples = {{"xorboard heaps solve 3,5,5", "Nim."},
                    {"xorboard heaps solve 1e18 7 --game kayles", "A far heap, by the period."}},
       .run = run_heaps_solve},
      {.name = "heaps count",
       .summary = "Count the winning moves in a game of heaps",
       .details = "A move is a heap and the sizes that it leaves, in any order. Equal heaps each "
                  "have their own moves.",
       .formats = {Format::kText, Format::kJson},
       .examples = {{"xorboard heaps count 10,20,30 --game 'subtract(fibonacci)'",
                     "Take 1, 2, 3, 5, 8 and so on."}},
       .run = run_heaps_count},
      {.name = "heaps table",
       .summary = "Print the Grundy values of heaps 1 to N",
       .details = "A position's value is the XOR of its heaps' values.\n"
                  "--guess looks for a law as `guess` does, and checks it on a longer table. It "
                  "says proved only of a period that a theorem proves.",
       .formats = {Format::kText, Format::kCsv, Format::kJson},
       .examples = {{"xorboard heaps table 200 --game kayles --guess", "Proves period 12."}},
       .run = run_heap_table},
      {.name = "heaps period",
       .summary = "Find and prove the period of a heap game's values",
       .details = "Prints the least period, and the least heap from which it holds. An octal "
                  "game's is proved by the theorem of Guy and Smith. The exit status is 3 if none "
                  "is proved in time.",
       .formats = {Format::kText, Format::kJson},
       .examples = {{"xorboard heaps period --game 'octal(.156)'", "Period 349, from heap 3479."}},
       .run = run_heap_period},
      {.name = "heaps play",
       .summary = "Play a game of heaps against perfect play",
       .details = "You move first. Type a heap's number and the sizes that you leave, as in "
                  "'2: 1 + 3'. hint shows a winning move, undo takes back your last move, and quit "
                  "or the end of input ends the game.",
       .examples = {{"xorboard heaps play 3,5,7", "Nim."}},
       .run = run_heap_play}};
}

}  // namespace xorboard::cli
