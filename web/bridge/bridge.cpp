// Carries the page's questions to the library. A question or an answer is JSON, beside an array
// that holds the cells of its boards. src/engine/protocol.ts describes each one.
#include <cstdint>
#include <map>
#include <new>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>
#include <xorboard/answers.hpp>
#include <xorboard/coins.hpp>
#include <xorboard/coins_text.hpp>
#include <xorboard/error.hpp>
#include <xorboard/lights.hpp>
#include <xorboard/names.hpp>
#include <xorboard/read.hpp>
#include <xorboard/rules.hpp>

/// Defined in imports.js.
extern "C" void report_progress(double fraction);

namespace xorboard::web {
namespace {

using nlohmann::json;

/// Phones end a tab that takes much more.
constexpr std::uint64_t kMemoryLimit = std::uint64_t{1} << 30;

std::string question_text;
std::string answer_text;
std::vector<std::int16_t> question_cells;
std::vector<std::int16_t> answer_cells;

Board board_of(const json& grid) {
  Board board(grid.at("rows"), grid.at("cols"));
  board.write(0, board.rows() * board.cols(), &question_cells.at(grid.at("cells")));
  return board;
}

json grid_of(const Board& board) {
  const std::size_t first = answer_cells.size();
  const std::size_t count = board.rows() * board.cols();
  answer_cells.resize(first + count);
  board.read(0, count, answer_cells.data() + first);
  return {{"rows", board.rows()}, {"cols", board.cols()}, {"cells", first}};
}

Options options_of(const json& question) {
  return {.threads = 1,
          .memory_limit = kMemoryLimit,
          .progress = [](const Progress& progress) { report_progress(progress.fraction); },
          .fewest = question.value("fewest", false),
          .time_limit = question.value("seconds", Options().time_limit)};
}

Rule rule_named(const std::string& name) {
  if (const auto rule = named_rule(name)) return *rule;
  throw InputError(unknown_name("rule", name, rule_names()));
}

Rule rule_of(const json& rule) {
  const std::string kind = rule.at("kind");
  if (kind == "named") return rule_named(rule.at("name"));
  if (kind == "drawn") return drawn_rule(board_of(rule.at("weights")));
  if (kind == "buttons") return Buttons{.lights = rule.at("lights")};
  const ParsedBoard flip = read_board(Source::text(rule.at("id")));
  if (!flip.buttons) throw InputError("this is not a game ID of Flip");
  return *flip.buttons;
}

Puzzle puzzle_of(const json& question) {
  const std::map<std::string, Wrap> wraps = {{"none", Wrap::kNone},
                                             {"horizontal", Wrap::kHorizontal},
                                             {"vertical", Wrap::kVertical},
                                             {"both", Wrap::kBoth}};
  const std::map<std::string, Uniform> goals = {
      {"off", Uniform::kOff}, {"on", Uniform::kOn}, {"same", Uniform::kSame}};
  const json& given = question.at("puzzle");
  const json& goal = given.at("goal");
  Puzzle puzzle{.board = board_of(given.at("board")),
                .rule = rule_of(given.at("rule")),
                .states = given.at("states"),
                .wrap = wraps.at(given.at("wrap")),
                .goal = goal.is_string() ? Goal(goals.at(goal)) : Goal(board_of(goal))};
  if (!given.at("locked").is_null()) puzzle.locked = board_of(given.at("locked"));
  return puzzle;
}

json read(const json& question) {
  const std::string empty = question.value("empty", "");
  const ParsedBoard parsed =
      read_board(Source::text(question.at("text")),
                 {.lit = question.value("lit", ""),
                  .empty = empty == "off"    ? Empty::kAsOff
                           : empty == "hole" ? Empty::kAsHole
                                             : Empty::kRefused,
                  .states = question.at("states"),
                  .states_adjustable = question.value("statesAdjustable", false),
                  .allow_any = question.value("allowAny", false),
                  .either_mark = question.value("eitherMark", false)},
                 options_of(question));
  // A size takes no memory until its cells are written out, so this check cannot wait for the page.
  const std::uint64_t longest = question.at("longestSide");
  if (parsed.board.rows() > longest || parsed.board.cols() > longest) {
    throw LimitError("the board is " + std::to_string(parsed.board.rows()) + "x" +
                     std::to_string(parsed.board.cols()) + ", but this page takes sides up to " +
                     std::to_string(longest) + "; the xorboard program has no such limit");
  }
  return {{"board", grid_of(parsed.board)},
          {"flip", parsed.buttons.has_value()},
          {"notes", parsed.notes}};
}

json stencil(const json& question) {
  const Rule rule = rule_named(question.at("name"));
  const auto* found = std::get_if<Stencil>(&rule);
  return {{"weights", found != nullptr ? grid_of(found->weights) : json()}};
}

json buttons(const json& question) {
  const ParsedRule parsed =
      read_buttons(Source::text(question.at("text")), question.at("lights").get<std::uint64_t>(),
                   options_of(question));
  return {{"lights", std::get<Buttons>(parsed.rule).lights}};
}

json solve_lights(const json& question) {
  const Puzzle puzzle = puzzle_of(question);
  const Solution solution = solve(puzzle, options_of(question));
  if (!solution.count.solvable) {
    return {{"solvable", false},
            {"proof", grid_of(solution.proof)},
            {"reason", describe_proof(puzzle, solution.proof)}};
  }
  return {{"solvable", true},
          {"presses", grid_of(solution.presses)},
          {"total", solution.total},
          {"optimal", solution.optimal},
          {"lowerBound", solution.lower_bound},
          {"factored", factored(solution.count)},
          {"count", decimal(solution.count).value_or("")}};
}

json apply_presses(const json& question) {
  const Applied applied =
      apply(puzzle_of(question), board_of(question.at("presses")), options_of(question));
  return {{"board", grid_of(applied.board)}, {"solved", applied.solved}};
}

json generate_level(const json& question) {
  LevelRequest request{.hardest = question.at("presses") == "max", .seed = question.at("seed")};
  if (!request.hardest) request.presses = question.at("presses").get<std::uint64_t>();
  const Level level = generate(puzzle_of(question), request, options_of(question)).at(0);
  return {{"board", grid_of(level.board)}};
}

coins::Game game_of(const json& question) {
  const auto no_files = [](const std::string&) -> Source {
    throw InputError("this page opens no files; the xorboard program plays such games");
  };
  coins::Game game =
      coins::parse_game(question.at("game").get<std::string>(), no_files, options_of(question));
  if (game.dimensions() > 2) {
    throw InputError("this page shows a row or a grid; the xorboard program has more dimensions");
  }
  return game;
}

json list_games(const json& /*question*/) {
  json examples = json::array();
  for (const coins::CatalogueEntry& entry : coins::games()) {
    if (entry.name.find("FILE") == std::string::npos) examples.push_back(entry.example);
  }
  return {{"examples", examples}};
}

json describe_game(const json& question) {
  const coins::Game game = game_of(question);
  return {{"name", game.name()}, {"dimensions", game.dimensions()}};
}

json solve_coins(const json& question) {
  const coins::Game game = game_of(question);
  const Board position = board_of(question.at("position"));
  const Options options = options_of(question);
  std::vector<std::uint64_t> sides = {position.rows(), position.cols()};
  if (game.dimensions() == 1) sides.erase(sides.begin());
  json answer = {{"grundy", to_string(coins::grundy(game, position, options))}, {"move", nullptr}};
  for (const Natural& value : coins::table(game, sides, options).values) {
    answer["values"].push_back(to_string(value));
  }
  if (const auto move = coins::best_move(game, position, options)) {
    Board turned(position.rows(), position.cols());
    for (const coins::Coin& coin : coins::coins_of(*move, options)) {
      turned.set(coin.size() == 1 ? 0 : coin.front(), coin.back(), 1);
    }
    answer["move"] = grid_of(turned);
  }
  return answer;
}

json turn_coins(const json& question) {
  const coins::Game game = game_of(question);
  const Board turned = board_of(question.at("move"));
  coins::CoinList move;
  for (std::uint64_t row = 0; row < turned.rows(); ++row) {
    for (std::uint64_t col = 0; col < turned.cols(); ++col) {
      if (turned.get(row, col) == 0) continue;
      move.add(game.dimensions() == 1 ? coins::Coin{col} : coins::Coin{row, col});
    }
  }
  const coins::Position after =
      coins::play(game, board_of(question.at("position")), move, options_of(question));
  return {{"position", grid_of(std::get<Board>(after))}};
}

json answer(const std::string& text) {
  const std::map<std::string, json (*)(const json&)> handlers = {
      {"read", read},           {"stencil", stencil},     {"buttons", buttons},
      {"solve", solve_lights},  {"apply", apply_presses}, {"generate", generate_level},
      {"games", list_games},    {"game", describe_game},  {"solveCoins", solve_coins},
      {"turnCoins", turn_coins}};
  try {
    const json message = json::parse(text);
    return {{"answer", handlers.at(message.at("name"))(message.at("question"))}};
  } catch (const InputError& error) {
    return {{"fault", "input"}, {"message", error.what()}};
  } catch (const LimitError& error) {
    return {{"fault", "limit"}, {"message", error.what()}};
  } catch (const std::bad_alloc&) {
    return {{"fault", "limit"}, {"message", "out of memory"}};
  } catch (const std::exception& error) {
    return {{"fault", "engine"}, {"message", error.what()}};
  }
}

}  // namespace

extern "C" {

/// These two make room for the next question.
char* question_text_room(std::size_t bytes) {
  question_text.resize(bytes);
  return question_text.data();
}

std::int16_t* question_cells_room(std::size_t count) {
  question_cells.resize(count);
  return question_cells.data();
}

/// The answer's text. It and `answer_cells_start` are valid until the next question.
const char* answer_question() {
  answer_cells.clear();
  answer_text = answer(question_text).dump(-1, ' ', false, json::error_handler_t::replace);
  return answer_text.c_str();
}

const std::int16_t* answer_cells_start() { return answer_cells.data(); }
}

}  // namespace xorboard::web
