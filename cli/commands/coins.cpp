#include <fmt/format.h>

#include "commands/coins_shared.hpp"

namespace xorboard::cli {

Command coins_table_command();
Command coins_play_command();

namespace {

void write_move(JsonWriter& json, const coins::Move& move, const Options& options) {
  constexpr std::uint64_t kMostListed = 1'000'000;
  if (size(move) <= kMostListed) {
    const std::vector<coins::Coin> turned = coins_of(move, options);
    json.key("move").begin_array();
    for (const coins::Coin& coin : turned) {
      json.begin_array();
      for (const std::uint64_t at : coin) json.integer(at);
      json.end_array();
    }
    json.end_array();
    return;
  }
  json.key("move_runs").begin_array();
  for (const coins::Move::Product& run : move.runs) {
    json.begin_array();
    for (const std::vector<coins::Range>& side : run) {
      json.begin_array();
      for (const coins::Range range : side) {
        json.begin_array().integer(range.first).integer(range.last).end_array();
      }
      json.end_array();
    }
    json.end_array();
  }
  json.end_array();
}

void answer_solve(Call& call, const coins::Game& game, const coins::Position& position) {
  const Options& options = call.options();
  const coins::Solution solution = coins::solve(game, position, options);
  const char* winner = solution.move ? "first" : "second";
  call.emit([&](Format format, Output& out) {
    if (format == Format::kText) {
      const char* joint = call.has("--each") ? ", " : "\n";
      const std::string move = solution.move ? describe(*solution.move, options) : "none";
      out.line(fmt::format("winner: {}{}grundy: {}{}move: {}", winner, joint,
                           digits(solution.grundy, options), joint, move));
      return;
    }
    JsonWriter json(out.sink());
    json.begin_object().key("winner").string(winner);
    write_natural(json.key("grundy"), solution.grundy, options);
    if (solution.move) {
      write_move(json, *solution.move, options);
    } else {
      json.key("move").null();
    }
    json.end_object();
  });
}

void answer_count(Call& call, const coins::Game& game, const coins::Position& position) {
  const Natural moves = coins::count(game, position, call.options());
  call.emit([&](Format format, Output& out) {
    if (format == Format::kText) return out.line(digits(moves, call.options()));
    JsonWriter json(out.sink());
    write_natural(json.begin_object().key("count"), moves, call.options());
    json.end_object();
  });
}

template <void (*answer)(Call&, const coins::Game&, const coins::Position&)>
Status run_on_positions(Call& call) {
  PositionReader reader(call);
  const auto one = [&](const coins::Position& position) { answer(call, reader.game(), position); };
  if (call.has("--each")) return reader.each(one);
  one(reader.read());
  return kAnswered;
}

Status run_games(Call& call) {
  const std::vector<coins::CatalogueEntry> games = coins::games();
  call.emit([&](Format format, Output& out) {
    if (format == Format::kText) {
      for (const coins::CatalogueEntry& game : games) {
        const char* board = game.dimensions == 0 ? "" : game.dimensions == 1 ? "row" : "grid";
        out.line(fmt::format("{:<16} {:<5} {}", game.name, board, game.moves));
        if (!game.law.empty()) out.line(fmt::format("{:<24} value: {}", "", game.law));
      }
      return;
    }
    JsonWriter json(out.sink());
    json.begin_object().key("games").begin_array();
    for (const coins::CatalogueEntry& game : games) {
      json.begin_object().key("name").string(game.name).key("dimensions");
      game.dimensions == 0 ? json.null() : json.integer(game.dimensions);
      json.key("moves").string(game.moves).key("law");
      game.law.empty() ? json.null() : json.string(game.law);
      json.key("example").string(game.example).end_object();
    }
    json.end_array().end_object();
  });
  return kAnswered;
}

Status run_zjoi2009(Call& call) {
  for (const bool wins : coins::judge_zjoi2009(Source::file("-"), call.options())) {
    call.out().line(wins ? "-_-" : "=_=");
  }
  return kAnswered;
}

}  // namespace

std::vector<Command> coins_commands() {
  const std::vector<Flag> flags = position_flags() + std::vector{each_flag()};
  return {
      {.name = "coins solve",
       .summary = "Say who wins a coin-turning game, and how",
       .details =
           "Two players take turns to turn over a set of coins that the game allows. The last "
           "of them, rightmost or bottom right, must be live. Whoever cannot move loses.\n"
           "Prints the winner, the Grundy value, and a winning move as --at would list it.",
       .positionals = {position_argument()},
       .flags = flags,
       .formats = {Format::kText, Format::kJson},
       .examples = {{"xorboard coins solve HTTH --game mock-turtles", "A row of four coins."},
                    {"xorboard coins solve --game rugs --at '2^32,2^32; 3,4'", "Two far coins."}},
       .run = run_on_positions<answer_solve>},
      {.name = "coins count",
       .summary = "Count the winning moves",
       .details = "Where no law gives the count, moves are listed, up to 10^11 of them.",
       .positionals = {position_argument()},
       .flags = flags,
       .formats = {Format::kText, Format::kJson},
       .examples = {{"xorboard coins count 100x100 --game 'run(triangular)*run(squares)'",
                     "Every coin is live."}},
       .run = run_on_positions<answer_count>},
      coins_table_command(),
      coins_play_command(),
      {.name = "coins games",
       .summary = "List the coin-turning games",
       .details =
           "Each line says what a move turns, with the law for the value of coin n or (r, c) "
           "where there is one.\n"
           "SET is numbers and ranges, as in 1,3,7..9 or the open 2.., or else one of "
           "squares, triangular, primes, odd and even.",
       .formats = {Format::kText, Format::kJson},
       .examples = {{"xorboard coins games", "The catalogue."}},
       .run = run_games}};
}

std::vector<Command> coins_judge_commands() {
  return {{.name = "judge zjoi2009",
           .summary = "Answer the input of ZJOI 2009's colouring game",
           .details =
               "Standard input has the number of cases, and for each its rows, its columns and "
               "a letter H or T for every coin. Prints -_- for a case where the first player "
               "wins connected, and =_= for the others.",
           .examples = {{"echo 1 2 3 HHH TTH | xorboard judge zjoi2009", "One case of 2x3."}},
           .run = run_zjoi2009}};
}

}  // namespace xorboard::cli
