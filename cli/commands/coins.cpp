#include <fmt/format.h>
#include <utility>

#include "coins/opponent.hpp"
#include "coins/words.hpp"
#include "play/outcome.hpp"

namespace xorboard::cli {

Command coins_table_command();

namespace {

Question read_position(const Call& call) {
  Question question = call.read_question();
  announce(call, question.coin_game());
  return question;
}

Status run_coins_solve(Call& call) {
  const char* joint = call.has("each") ? ", " : "\n";
  const auto write = [&](const Question& /*question*/, const coins::Solution& found, Output& out) {
    // Whatever is refused must be so before the first word is written.
    std::string head =
        fmt::format("winner: {}{}grundy: {}{}move: ", found.move ? "first" : "second", joint,
                    digits(found.grundy, call.options()), joint);
    if (!found.move) return out.line(head + "none");
    write_move(*found.move, call.options(), [&](std::string_view words) {
      out.write(std::exchange(head, {}));
      out.write(words);
    });
    out.line("");
  };
  return call.answer<coins::Solution>(read_position(call), write);
}

Status run_coins_count(Call& call) { return answer_number(call, read_position(call)); }

Status run_play(Call& call) {
  if (call.request().text("board") == "-" || call.request().text("at") == "-") {
    throw InputError("your moves come on standard input, so the position cannot");
  }
  const Question question = read_position(call);
  Output& out = call.standard_output();
  play_match(*opponent_at(question.coin_game(), call.options(), out), call.options(), out);
  return kAnswered;
}

Status run_games(Call& call) {
  using Games = std::vector<coins::CatalogueEntry>;
  return call.answer<Games>([](const Question& /*question*/, const Games& games, Output& out) {
    for (const coins::CatalogueEntry& game : games) {
      const char* board = game.dimensions == 0 ? "" : game.dimensions == 1 ? "row" : "grid";
      out.line(fmt::format("{:<16} {:<5} {}", game.name, board, game.moves));
      if (!game.law.empty()) out.line(fmt::format("{:<24} value: {}", "", game.law));
    }
  });
}

}  // namespace

std::vector<Command> coins_commands() {
  return {
      {.name = "coins solve",
       .summary = "Say who wins a coin-turning game, and how",
       .details =
           "Two players take turns to turn over a set of coins that the game allows. The last "
           "of them, rightmost or bottom right, must be live. Whoever cannot move loses.\n"
           "Prints the winner, the Grundy value, and a winning move as --at would list it.",
       .formats = {Format::kText, Format::kJson},
       .examples = {{"xorboard coins solve HTTH --game mock-turtles", "A row of four coins."},
                    {"xorboard coins solve --game rugs --at '2^32,2^32; 3,4'", "Two far coins."}},
       .run = run_coins_solve},
      {.name = "coins count",
       .summary = "Count the winning moves",
       .details = "Where no law gives the count, moves are listed, up to 10^11 of them.",
       .formats = {Format::kText, Format::kJson},
       .examples = {{"xorboard coins count 100x100 --game 'run(triangular)*run(squares)'",
                     "Every coin is live."}},
       .run = run_coins_count},
      coins_table_command(),
      {.name = "coins play",
       .summary = "Play a coin-turning game against perfect play",
       .details = "You move first. Type the coins to turn, as coordinates or ranges with ';' "
                  "between them. hint shows a winning move, undo takes back your last move, and "
                  "quit or the end of input ends the game.",
       .examples = {{"xorboard coins play 1x10 --game mock-turtles", "Ten live coins in a row."}},
       .run = run_play},
      {.name = "coins games",
       .summary = "List the coin-turning games",
       .details =
           "Each line says what a move turns, with the law for the value of coin n or (r, c) "
           "where there is one.\n"
           "SET is numbers and ranges, as in 1,3,7..9 or the open 2.., or else one of "
           "squares, triangular, primes, odd, even, fibonacci and powers(k).",
       .formats = {Format::kText, Format::kJson},
       .examples = {{"xorboard coins games", "The catalogue."}},
       .run = run_games}};
}

}  // namespace xorboard::cli
