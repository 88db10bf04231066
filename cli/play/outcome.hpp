#pragma once

#include "framework/call.hpp"
#include "framework/long_numbers.hpp"

namespace xorboard::cli {

/// For a command whose answer is one number.
inline Status answer_number(Call& call, Question question) {
  const auto write = [&](const Question& /*question*/, const question::Number& found, Output& out) {
    out.line(digits(found.value, call.options()));
  };
  return call.answer<question::Number>(std::move(question), write);
}

/// The winner, the value, and a line for each move; with --each, all on one line.
inline void write_outcome(const Call& call, const sums::Solution& found, Output& out,
                          const std::function<std::string(const sums::Move&)>& describe) {
  const std::string joint = call.has("each") ? ", " : "\n";
  out.write(found.first_wins ? "winner: first" : "winner: second");
  if (found.grundy) out.write(joint + "grundy: " + digits(*found.grundy, call.options()));
  if (found.moves.empty()) out.write(joint + "move: none");
  for (const sums::Move& move : found.moves) out.write(joint + "move: " + describe(move));
  out.write("\n");
}

}  // namespace xorboard::cli
