// To add a parameter, add its row here, and read it where its command is answered.
#include "xorboard/support/parameters.hpp"

#include "xorboard/coins.hpp"
#include "xorboard/lights.hpp"
#include "xorboard/rules.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::question {
namespace {

using enum Kind;
using enum Parameter::Use;

constexpr unsigned kOfABoard = kCount | kNullity | kSolve | kApply | kQuiet;
constexpr unsigned kOfAPuzzle = kOfABoard | kGenerate | kRead;
constexpr unsigned kOfAGrid = kOfAPuzzle | kSurvey;
constexpr unsigned kOfAPosition =
    kCoinsSolve | kCoinsCount | kCoinsGrundy | kCoinsBestMove | kCoinsMove | kCoinsPlay;
constexpr unsigned kEveryCommand = ~0U;

std::vector<std::string> games_without_arguments() {
  std::vector<std::string> names;
  for (const coins::CatalogueEntry& game : coins::games()) {
    if (game.name == game.example) names.push_back(game.name);
  }
  return names;
}

// clang-format off
/// Two rows share a name only where it means different things to different commands. Choices are
/// in the order of their enums.
std::vector<Parameter> make_table() { return {
  // Arguments. Each command's first is "board".
  {.name = "board", .kind = kBoard, .placeholder = "BOARD", .commands = kOfABoard, .use = kArgument,
   .help = "Rows such as 010/111/010; a size such as 5x5, all lit; a file of text, CSV, JSON or "
           "PBM; or - for standard input. A digit is a value, . is off, and _ is a hole. Or a game "
           "ID of Flip."},
  {.name = "board", .kind = kBoard, .placeholder = "SIZE", .commands = kGenerate, .use = kArgument,
   .help = "ROWSxCOLS; or a board, of which only the size and the holes are used."},
  {.name = "board", .kind = kWords, .placeholder = "SIZES", .commands = kSurvey,
   .use = kOptionalArgument,
   .help = "1..1000 for squares, 7x1..500 or 1..100x1..100. With --merge, the shards tell it."},
  {.name = "board", .kind = kBoard, .placeholder = "POSITION", .commands = kOfAPosition | kRead,
   .use = kOptionalArgument,
   .conflicts = {{"at"}}, .reason = ", which lists the live coins",
   .help = "A board whose 1s are live: rows such as 011/101 or HTTH; a size such as 5x5 or 1x10, "
           "all live; a file; or - for standard input."},
  {.name = "board", .kind = kSides, .placeholder = "SIZE", .commands = kCoinsTable,
   .use = kArgument,
   .help = "N for a game on a row, ROWSxCOLS for one on a grid, and so on."},
  {.name = "presses", .kind = kBoard, .placeholder = "PRESSES", .commands = kApply,
   .use = kArgument,
   .help = "How often each button is pressed, as a board. One row with --buttons or --graph."},
  {.name = "move", .kind = kCoins, .placeholder = "MOVE", .commands = kCoinsMove, .use = kArgument,
   .help = "The coins to turn."},
  {.name = "a", .kind = kLongNumber, .placeholder = "A", .commands = kNim, .use = kOptionalArgument,
   .help = "A whole number of any width, such as 255 or 2^64."},
  {.name = "b", .kind = kLongNumber, .placeholder = "B", .commands = kNim, .use = kOptionalArgument,
   .help = "Another."},
  {.name = "form", .kind = kChoice, .placeholder = "FORM", .commands = kManual, .use = kArgument,
   .choices = {"man", "markdown", "bash", "zsh", "fish"},
   .help = "man, markdown, bash, zsh or fish."},

  // Levels.
  {.name = "presses", .kind = kNumber, .placeholder = "N|max", .commands = kGenerate,
   .choices = {"max"},
   .help = "The length of the shortest solution; max for the hardest level."},
  {.name = "seed", .kind = kNumber, .placeholder = "S", .commands = kGenerate, .by_default = "0",
   .help = "Chooses among the levels."},
  {.name = "number", .kind = kNumber, .placeholder = "K", .commands = kGenerate, .least = 1,
   .by_default = "1",
   .help = "Print K distinct levels, one a line."},

  // A lights puzzle.
  {.name = "rule", .kind = kBoard, .placeholder = "RULE", .commands = kOfAGrid,
   .choices = rule_names(), .by_default = "plus",
   .conflicts = {{"buttons"}}, .reason = ", which says what each press changes",
   .help = "What a press changes: " + listed(rule_names()) +
           "; a stencil with odd sides, such as 010/011/000; or the presses of a game ID of Flip."},
  {.name = "states", .kind = kNumber, .placeholder = "K", .commands = kOfAGrid,
   .least = 2, .most = 256, .by_default = "2",
   .help = "How many values a light has, from 2 to 256."},
  {.name = "wrap", .kind = kChoice, .placeholder = "EDGES", .commands = kOfAGrid,
   .choices = {"none", "horizontal", "vertical", "both"}, .by_default = "none",
   .conflicts = {{"buttons"}, {"graph"}, {"rule", "cross"}}, .reason = ": only a stencil wraps",
   .help = "Join opposite edges: none, horizontal (left to right), vertical or both."},
  {.name = "goal", .kind = kBoard, .placeholder = "GOAL", .commands = kOfAPuzzle,
   .choices = {"off", "on", "same"}, .by_default = "off",
   .help = "What counts as solved: off (all 0), on (all 1), same (any one value), or a board, in "
           "which ? is any value."},
  {.name = "locked", .kind = kBoard, .placeholder = "BOARD", .commands = kOfAPuzzle,
   .help = "The buttons that are lit here cannot be pressed."},
  {.name = "buttons", .kind = kLists, .placeholder = "LIST", .commands = kOfAPuzzle,
   .help = "In place of a rule, the lights that each button advances, from 1 in reading order: "
           "'1,2;1,2,3;2,3', or a file with a button a line."},
  {.name = "graph", .kind = kLists, .placeholder = "FILE", .commands = kOfAPuzzle,
   .conflicts = {{"buttons"}}, .reason = ", which says what each press changes",
   .help = "In place of a grid, a list of edges; loops are dropped. The board is then one row, a "
           "value for each vertex, and the rule is plus or neighbors."},

  // A coin game.
  {.name = "game", .kind = kGame, .placeholder = "GAME",
   .commands = kOfAPosition | kCoinsTable | kRead,
   .choices = games_without_arguments(), .by_default = "connected",
   .help = "A name or an expression, such as mock-turtles or 'run(1..3)*ruler'; `coins games` "
           "lists them."},
  {.name = "at", .kind = kCoins, .placeholder = "COINS", .commands = kOfAPosition,
   .help = "The live coins in place of POSITION, as in '3,4; 1..3,2..9', or a file with one a "
           "line."},
  {.name = "live", .kind = kChoice, .placeholder = "H|T", .commands = kOfAPosition,
   .choices = {"H", "T"},
   .conflicts = {{"at"}}, .reason = ", which lists the live coins",
   .help = "The live face. The default is T in connected, and else H."},
  {.name = "guess", .commands = kCoinsTable,
   .help = "Look for a law in the values."},

  // Reading boards.
  {.name = "lit", .kind = kWords, .placeholder = "MARK", .commands = kOfAGrid | kOfAPosition,
   .conflicts = {{"at"}}, .reason = ", which lists the live coins",
   .help = "The mark that stands for 1, on a board of marks such as O and X."},
  {.name = "empty", .kind = kChoice, .placeholder = "off|hole", .commands = kOfAGrid | kOfAPosition,
   .choices = {"off", "hole"},
   .conflicts = {{"at"}}, .reason = ", which lists the live coins",
   .help = "What an empty cell in a table stands for."},
  {.name = "each", .commands = kCount | kSolve | kCoinsSolve | kCoinsCount, .front_ends = kProgram,
   .conflicts = {{"at"}}, .reason = ", which lists the live coins",
   .help = "Take a file of boards, one a line, and print a line for each."},
  {.name = "longest_side", .kind = kNumber, .placeholder = "N", .commands = kRead,
   .help = "Refuse a board with a longer side."},

  // How to answer.
  {.name = "fewest", .commands = kSolve | kSurvey,
   .help = "Search for the fewest presses, even past 2^20 solutions or 10^6 cells."},
  {.name = "time_limit", .kind = kSeconds, .placeholder = "SECONDS",
   .commands = kSolve | kGenerate | kSurvey, .by_default = "60",
   .conflicts = {{"merge"}}, .needs = {{"fewest"}, {"presses"}, {"value", "fewest"}},
   .help = "How long the search may take; in a survey, at each size."},
  {.name = "mod", .kind = kLongNumber, .placeholder = "M", .commands = kCount | kSolve, .least = 1,
   .help = "Give the number of solutions modulo M."},
  {.name = "factored", .commands = kCount,
   .help = "Print the count as powers of primes: 2^32."},
  {.name = "method", .kind = kChoice, .placeholder = "NAME",
   .commands = kCount | kNullity | kSolve | kQuiet | kGenerate | kSurvey, .choices = methods(),
   .conflicts = {{"merge"}}, .reason = ", which only joins finished tables",
   .help = "Force one method: " + listed(methods()) + "."},

  // Surveys.
  {.name = "format", .kind = kChoice, .placeholder = "FORM", .commands = kSurvey,
   .front_ends = kProgram, .choices = {"csv", "bfile"},
   .help = "csv, or bfile for the OEIS's 'index value' lines."},
  {.name = "value", .kind = kChoice, .placeholder = "VALUE", .commands = kSurvey,
   .choices = {"nullity", "count", "fewest"},
   .help = "What a b-file or a picture shows: nullity, count or fewest. In CSV it adds that "
           "column."},
  {.name = "shard", .kind = kWords, .placeholder = "I/N", .commands = kSurvey,
   .conflicts = {{"merge"}}, .reason = ", which only joins finished tables",
   .help = "Do the I-th of N balanced parts of the work."},
  {.name = "resume", .commands = kSurvey, .front_ends = kProgram,
   .conflicts = {{"merge"}}, .reason = ", which only joins finished tables",
   .help = "Go on with the FILE.partial that an interrupted -o FILE left."},
  {.name = "merge", .kind = kPaths, .placeholder = "FILE", .commands = kSurvey,
   .front_ends = kProgram,
   .help = "Join the CSV files of shards, and name any size that is missing."},

  // The machine.
  {.name = "threads", .kind = kNumber, .placeholder = "N", .commands = kEveryCommand,
   .least = 1, .most = std::uint64_t{1} << 31,
   .help = "How many threads to use. Default: the cores available."},
  {.name = "memory_limit", .kind = kBytes, .placeholder = "BYTES", .commands = kEveryCommand,
   .help = "Refuse work that needs more, such as 500M or 4G. Default: most of the machine's."},
}; }
// clang-format on

const std::vector<Parameter>& table() {
  static const std::vector<Parameter> rows = make_table();
  return rows;
}

bool offers(const Parameter& row, const Command& command, FrontEnd front_end) {
  return (row.commands & command.id) != 0 && (row.front_ends & front_end) != 0;
}

}  // namespace

std::vector<const Parameter*> parameters(const Command& command, FrontEnd front_end) {
  std::vector<const Parameter*> rows;
  for (const Parameter& row : table()) {
    if (offers(row, command, front_end)) rows.push_back(&row);
  }
  return rows;
}

const Parameter* find_parameter(std::string_view name, const Command& command, FrontEnd front_end) {
  for (const Parameter& row : table()) {
    if (row.name == name && offers(row, command, front_end)) return &row;
  }
  return nullptr;
}

}  // namespace xorboard::question
