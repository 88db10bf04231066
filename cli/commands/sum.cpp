#include <fmt/format.h>

#include "play/outcome.hpp"

namespace xorboard::cli {
namespace {

Status run_sum(Call& call) {
  Question question = call.read_question();
  const Answer answer = question.answer();
  call.emit(question, answer, [&](Output& out) {
    write_outcome(call, std::get<sums::Solution>(answer), out, [&](const sums::Move& move) {
      return fmt::format("part {}{} {}", move.part + 1, move.cuts ? ", cut" : " to", move.position);
    });
  });
  return kAnswered;
}

}  // namespace

std::vector<Command> sum_commands() {
  return {{.name = "sum",
           .summary = "Say who wins several games side by side, and how",
           .details = "A turn is a move in any one part. Prints the winner, the Grundy value and a "
                      "winning move: a part and its position afterwards, or in Hackenbush the edge "
                      "that is cut.",
           .formats = {Format::kText, Format::kJson},
           .examples = {{"xorboard sum kayles:9,4 wythoff:5,7 'coins(ruler):HTH'", "Three games."},
                        {"xorboard sum 'dag(a b; b c; a c):a,b' --misere", "Tokens on a graph."}},
           .run = run_sum}};
}

}  // namespace xorboard::cli
