#include <fmt/format.h>

#include "play/law.hpp"
#include "play/outcome.hpp"

namespace xorboard::cli {
namespace {

Status run_sum(Call& call) {
  return call.answer<sums::Solution>([&](const Question& /*question*/, const auto& found,
                                         Output& out) {
    write_outcome(call, found, out, [](const sums::Move& move) {
      return fmt::format("part {}{} {}", move.part + 1, move.cuts ? ", cut" : " to", move.position);
    });
  });
}

Status run_guess(Call& call) {
  return call.answer<question::Guessed>(
      [&](const Question& /*question*/, const auto& found, Output& out) {
        out.line(words_for(found.law));
        if (!found.law || !call.has("at")) return;
        out.write("values:");
        for (const auto& value : found.values) out.write(" " + value.value_or("?"));
        out.write("\n");
      });
}

}  // namespace

std::vector<Command> laws_commands() {
  return {
      {.name = "sum",
       .summary = "Say who wins several games side by side, and how",
       .details = "A turn is a move in any one part. Prints the winner, the Grundy value and a "
                  "winning move: a part and its position afterwards, or in Hackenbush the edge "
                  "that is cut.",
       .formats = {Format::kText, Format::kJson},
       .examples = {{"xorboard sum kayles:9,4 wythoff:5,7 'coins(ruler):HTH'", "Three games."},
                    {"xorboard sum 'dag(a b; b c; a c):a,b' --misere", "Tokens on a graph."}},
       .run = run_sum},
      {.name = "guess",
       .summary = "Look for the law of a list or a grid of numbers",
       .details = "Looks for a period, a recurrence on the digits of the place, a short "
                  "formula, and a law of the zeros. A law is shown only if it fits every value, "
                  "and is far shorter than they are. It is still a guess.",
       .formats = {Format::kText, Format::kJson},
       .examples = {{"xorboard guess 1,2,1,4,1,2,1,8,1,2,1,4 --at 1e18", "The lowest bit."}},
       .run = run_guess}};
}

}  // namespace xorboard::cli
