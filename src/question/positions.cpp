// From a request to a coin game and its position, and the commands about them.
#include <fmt/format.h>

#include "base/characters.hpp"
#include "coins/positions/live_coins.hpp"
#include "coins/rules.hpp"
#include "io/text/numeral.hpp"
#include "question/state.hpp"
#include "question/values.hpp"
#include "xorboard/coins_text.hpp"

namespace xorboard::question {
namespace {

coins::CoinList read_coin_list(State& state, std::string_view name) {
  const Value& value = state.request.value(name);
  if (const auto* listed = std::get_if<coins::CoinList>(&value)) return *listed;
  const Source source = state.reader.source(name, value);
  coins::CoinList listed = state.reader.list(name, source, [&](io::Page& page) {
    return io::parse_coins(page, state.coins().game.dimensions());
  });
  if (name == "at" && listed.size() == 0) {
    state.request.note(Note::Kind::kAssumed,
                       about(name) + at(source) + "there are no coins here, so none is live");
  }
  return listed;
}

/// `sides` hold the coins that are asked about.
void note_end_of_moves(State& state, const coins::Coin& sides) {
  const coins::Rules& rules = *coins::GameParts::rules(state.coins().game);
  for (std::size_t axis = 0; axis < sides.size() && !state.noted_end_of_moves; ++axis) {
    const std::uint64_t end = rules.end_of_file(axis);
    if (end == 0 || sides[axis] <= end) continue;
    const char* unit = sides.size() != 2 ? "coin" : axis == 0 ? "row" : "column";
    state.request.note(
        Note::Kind::kAssumed,
        about("game") +
            fmt::format("the file of moves ends at {0} {1}, and gives no move to a later {0}", unit,
                        end));
    state.noted_end_of_moves = true;
  }
}

void note_doubts_of_position(State& state) {
  const coins::Game& game = state.coins().game;
  const coins::Position& position = state.coins().position;
  bool reads_file = false;
  for (std::size_t axis = 0; axis < game.dimensions(); ++axis) {
    reads_file |= coins::GameParts::rules(game)->end_of_file(axis) != 0;
  }
  if (!reads_file && std::holds_alternative<Board>(position)) return;
  Job job(state.request.options());
  const coins::LiveCoins live(game, position, job);
  note_end_of_moves(state, live.extent());
  if (!live.has_repeats()) return;
  state.request.note(Note::Kind::kAssumed,
                     mention("at") +
                         " lists a coin more than once, and repeats count once; for a game in "
                         "which equal heaps cancel, such as Nim, use `heaps solve`");
}

char read_live_face(const Request& request, const coins::Game& game) {
  const std::string live = request.text("live");
  for (const char* face : {"H", "T"}) {
    if (!io::same_ignoring_case(request.text("lit"), face)) continue;
    if (live.empty() || live == face) return face[0];
    throw InputError(mention("live") + " and " + mention("lit") + " name different faces");
  }
  return live.empty() ? game.live_face() : live[0];
}

void begin_game(State& state) { state.subject.emplace<CoinGame>(CoinGame{read_game(state)}); }

void begin_position(State& state) {
  const Request& request = state.request;
  begin_game(state);
  if (!request.has("at") && !request.has("board")) {
    throw InputError("give a position as " + mention("board") +
                     ", such as 011/101 or 5x5, or list the live coins with " + mention("at"));
  }
  CoinGame& coins = state.coins();
  coins.live_face = read_live_face(request, coins.game);
  state.how = settings_for_coins(coins.game, coins.live_face);
  if (!request.has("at")) return;
  coins.position = read_coin_list(state, "at");
  note_doubts_of_position(state);
}

void take_position(State& state, ParsedBoard&& parsed) {
  refuse_flip(parsed);
  state.coins().position = std::move(parsed.board);
  state.coins().lit_by_mark = parsed.used_lit;
  note_doubts_of_position(state);
}

std::vector<std::uint64_t> read_sides(const Request& request, const coins::Game& game) {
  const Value& value = request.value("board");
  std::vector<std::uint64_t> sides;
  if (const auto* lists = std::get_if<Lists>(&value)) {
    if (lists->size() != 1 || lists->front().empty())
      refuse_value(request.parameter("board"), "these lists");
    sides = lists->front();
  } else {
    const auto& typed = std::get<std::string>(value);
    for (const std::string_view side : io::split_sides(typed, typed.size() + 1)) {
      sides.push_back(parse_number(side).value_or(0));
      if (sides.back() == 0) refuse_value(request.parameter("board"), quote(typed));
    }
  }
  for (const std::uint64_t side : sides) {
    if (side == 0) refuse_value(request.parameter("board"), "0");
    if (side > kMaxSide) throw LimitError("a side is past the limit of 10^18");
  }
  if (game.dimensions() == 1 && sides.size() == 2 && std::min(sides[0], sides[1]) == 1) {
    return {sides[0] * sides[1]};
  }
  if (sides.size() == game.dimensions()) return sides;
  const Message size = ", so " + mention("board");
  if (game.dimensions() == 1)
    throw InputError(game.name() + " is played on a row" + size + " is one number");
  if (game.dimensions() == 2) {
    throw InputError(game.name() + " is played on a grid" + size +
                     fmt::format(" is ROWSxCOLS, as in {0}x{0} or 1x{0}", sides[0]));
  }
  throw InputError(fmt::format("{} has {} dimensions", game.name(), game.dimensions()) + size +
                   " has a side for each");
}

}  // namespace

constinit const Subject kGame = {begin_game, nullptr};
constinit const Subject kPosition = {begin_position, take_position};

coins::Game read_game(State& state) {
  const Value* value = state.request.find("game");
  if (value != nullptr && std::holds_alternative<coins::Game>(*value)) {
    return std::get<coins::Game>(*value);
  }
  return blaming("game", [&] { return parse_coin_game(state, state.request.text("game")); });
}

coins::Game parse_coin_game(State& state, std::string_view expression) {
  coins::FileFinder files;
  if (!state.reader.opens_files() || state.from_level.contains("game")) {
    files = [](const std::string& /*name*/) -> Source {
      throw InputError("xorboard opens no files here; its program plays such games");
    };
  }
  return coins::parse_game(expression, files, state.request.options());
}

ReadSettings settings_for_coins(const coins::Game& game, char live_face) {
  ReadSettings how{{.face = live_face == 'H' ? Face::kHeads : Face::kTails, .states = 2}};
  how.states_adjustable = false;
  how.on_grid = game.dimensions() == 2;
  return how;
}

void refuse_flip(const ParsedBoard& position) {
  if (!position.buttons) return;
  throw InputError(about("board") + "a game ID of Flip is a lights puzzle, not a coin position");
}

Answer answer_coins_solve(State& state) {
  return coins::solve(state.coins().game, state.coins().position, state.request.options());
}

Answer answer_coins_count(State& state) {
  return Number{"count",
                coins::count(state.coins().game, state.coins().position, state.request.options())};
}

Answer answer_coins_grundy(State& state) {
  return Number{"grundy",
                coins::grundy(state.coins().game, state.coins().position, state.request.options())};
}

Answer answer_coins_best_move(State& state) {
  return coins::best_move(state.coins().game, state.coins().position, state.request.options());
}

Answer answer_coins_move(State& state) {
  return coins::play(state.coins().game, state.coins().position, read_coin_list(state, "move"),
                     state.request.options());
}

Answer answer_coins_table(State& state) {
  const Request& request = state.request;
  const coins::Game& game = state.coins().game;
  const auto sides = blaming("board", [&] { return read_sides(request, game); });
  ValueTable found{coins::table(game, sides, request.options())};
  note_end_of_moves(state, sides);
  if (request.has("guess")) found.law = coins::guess(game, found.table, request.options());
  return found;
}

}  // namespace xorboard::question
