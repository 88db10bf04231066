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
using enum Labels;

constexpr unsigned kOfABoard =
    kCount | kNullity | kSolve | kHint | kApply | kQuiet | kMatrix | kExplain;
constexpr unsigned kOfAPuzzle = kOfABoard | kGenerate | kRead;
constexpr unsigned kOfAGrid = kOfAPuzzle | kSurvey;
constexpr unsigned kOfAPosition =
    kCoinsSolve | kCoinsCount | kCoinsGrundy | kCoinsBestMove | kCoinsMove | kCoinsPlay;
constexpr unsigned kOfALevel = kOfAPuzzle | kOfAPosition;
constexpr unsigned kOfHeaps = kHeapsSolve | kHeapsCount | kHeapsPlay;
constexpr unsigned kEveryCommand = ~0U;

std::vector<std::string> games_without_arguments() {
  std::vector<std::string> names;
  for (const coins::CatalogueEntry& game : coins::games()) {
    if (game.name == game.example) names.push_back(game.name);
  }
  return names;
}

struct Section {
  Group group;
  std::vector<Parameter> rows;
};

// clang-format off
/// Two rows share a name only where it means different things to different commands. Choices are
/// in the order of their enums.
std::vector<Section> sections() { return {{Group::kArguments, {
  // Each command's first is "board".
  {.name = "board", .kind = kBoard, .placeholder = "BOARD", .commands = kOfABoard,
   .use = kOptionalArgument, .labels = kAll,
   .help = "Rows such as 010/111/010; a size such as 5x5, or 3x4x5 for a solid, all lit; a "
           "file of text, CSV, JSON or PBM; a screenshot in PNG or JPEG; or "
           "- for standard input. A digit is a value, . is off, and _ is a hole. Or a "
           "game ID of Flip. With --graph or --matrix it may be left out, for every light at 1."},
  {.name = "board", .kind = kBoard, .placeholder = "SIZE", .commands = kGenerate,
   .use = kOptionalArgument, .labels = kAll,
   .help = "ROWSxCOLS or LAYERSxROWSxCOLS; or a board, of which only the size and the holes are "
           "used. With --graph or --matrix it may be left out."},
  {.name = "board", .kind = kSizes, .placeholder = "SIZES", .commands = kSurvey,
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
  {.name = "board", .kind = kHeaps, .placeholder = "HEAPS", .commands = kOfHeaps, .use = kArgument,
   .help = "The sizes, from 0 to 10^18, with commas or spaces between them; a file; or - for "
           "standard input."},
  {.name = "board", .kind = kNumber, .placeholder = "N", .commands = kHeapsTable, .use = kArgument,
   .least = 1,
   .help = "The largest heap."},
  {.name = "board", .kind = kNumber, .placeholder = "N", .commands = kHeapsMoves, .use = kArgument,
   .most = 1000,
   .help = "The heap whose moves are listed."},
  {.name = "board", .kind = kTexts, .placeholder = "PART", .commands = kSum, .use = kArgument,
   .help = "One or more of GAME:POSITION: a heap game, as in kayles:9,4; coins(GAME):BOARD; "
           "wythoff:A,B; staircase:STEPS, from the lowest; dag(GRAPH):TOKENS; or "
           "hackenbush(GRAPH):GROUND. A graph is a file, or edges such as 'a b; b c'."},
  {.name = "board", .kind = kIntegers, .placeholder = "VALUES", .commands = kGuess, .use = kArgument,
   .help = "Whole numbers with commas or spaces between them, and ; between the rows of a grid; a "
           "file with a list, a b-file or a table; or - for standard input."},
  {.name = "presses", .kind = kBoard, .placeholder = "PRESSES", .commands = kApply,
   .use = kArgument, .labels = kSome,
   .help = "How often each button is pressed, as a board. One row with --buttons, --graph or "
           "--matrix. With --only-lit or --ends, the presses in order, as in '1,2; 3,3', or what solve "
           "printed."},
  {.name = "move", .kind = kCoins, .placeholder = "MOVE", .commands = kCoinsMove, .use = kArgument,
   .help = "The coins to turn."},
  {.name = "a", .kind = kLongNumber, .placeholder = "A", .commands = kNim, .use = kOptionalArgument,
   .help = "A whole number of any width, such as 255 or 2^64."},
  {.name = "b", .kind = kLongNumber, .placeholder = "B", .commands = kNim, .use = kOptionalArgument,
   .help = "Another."},
  {.name = "form", .kind = kChoice, .placeholder = "FORM", .commands = kManual, .use = kArgument,
   .choices = {"man", "markdown", "bash", "zsh", "fish", "python", "typescript"},
   .help = "man, markdown, bash, zsh or fish; or python or typescript, for the types of the flags."},
}}, {Group::kLevels, {
  {.name = "presses", .kind = kRange, .placeholder = "N|A..B|max", .commands = kGenerate,
   .choices = {"max"},
   .conflicts = {{"unsolvable"}}, .reason = ", whose boards no presses solve",
   .help = "The length of the shortest solution; A..B for each of those lengths in turn; max for "
           "the hardest level."},
  {.name = "seed", .kind = kNumber, .placeholder = "S", .commands = kGenerate, .by_default = "0",
   .help = "Chooses among the levels."},
  {.name = "number", .kind = kNumber, .placeholder = "K", .commands = kGenerate, .least = 1,
   .by_default = "1",
   .help = "Print K different levels of each length, one a line."},
  {.name = "distinct", .commands = kGenerate,
   .help = "Make no two levels that are turns or reflections of each other."},
  {.name = "unsolvable", .commands = kGenerate,
   .help = "Make boards with no solution. With --json, each has its proof."},
}}, {Group::kPuzzle, {
  {.name = "rule", .kind = kBoard, .placeholder = "RULE", .commands = kOfAGrid,
   .choices = rule_names(), .by_default = "plus", .of_a_level = true,
   .conflicts = {{"buttons"}, {"matrix"}, {"effects"}},
   .reason = ", which says what each press changes",
   .help = "What a press changes: " + listed(rule_names()) +
           "; a stencil with odd sides, such as 010/011/000 or '-1 0 1'; or the presses of a game "
           "ID of Flip."},
  {.name = "states", .kind = kEach, .placeholder = "K", .commands = kOfAGrid,
   .least = 2, .most = 256, .by_default = "2", .of_a_level = true, .labels = kAll,
   .help = "How many values a light has, from 2 to 256; or a number for each light, as a list "
           "such as 3,4,4 or as a board."},
  {.name = "wrap", .kind = kChoice, .placeholder = "EDGES", .commands = kOfAGrid,
   .choices = {"none", "horizontal", "vertical", "both", "all", "cube"}, .by_default = "none",
   .of_a_level = true,
   .conflicts = {{"buttons"}, {"graph"}, {"matrix"}, {"effects"}, {"rule", "cross"}},
   .reason = ": only a stencil wraps",
   .help = "Join opposite edges: none, horizontal (left to right), vertical or both; all, "
           "which joins a solid's last layer to its first too; or cube, which folds a net of 3n "
           "rows and 4n columns into a cube's surface, or takes the size NxN for the all-lit one."},
  {.name = "layers", .kind = kNumber, .placeholder = "L", .commands = kOfAPuzzle,
   .least = 1, .most = kMaxSide, .of_a_level = true,
   .conflicts = {{"graph"}, {"wrap", "cube"}}, .reason = ", whose board is flat: a row, or a net",
   .help = "The board is a solid, whose rows are L layers, one below another. The rule is then "
           "plus, neighbors or king."},
  {.name = "goal", .kind = kBoard, .placeholder = "GOAL", .commands = kOfAPuzzle & ~kMatrix,
   .choices = {"off", "on", "same"}, .by_default = "off", .of_a_level = true, .labels = kAll,
   .help = "What counts as solved: off (all 0), on (all 1), same (any one value), or a board, in "
           "which ? is any value."},
  {.name = "locked", .kind = kBoard, .placeholder = "BOARD", .commands = kOfAPuzzle,
   .of_a_level = true, .labels = kSome,
   .help = "The buttons that are lit here cannot be pressed."},
  {.name = "only_lit", .commands = kSolve | kHint | kApply | kRead, .of_a_level = true,
   .conflicts = {{"buttons"}, {"matrix"}, {"effects"}},
   .reason = ", whose buttons have no lights of their own",
   .help = "A button can be pressed only while its own light is not 0, so the order matters."},
  {.name = "both_ways", .commands = kOfAPuzzle, .of_a_level = true,
   .help = "A button also works backwards. Such presses are negative, and each counts as one."},
  {.name = "ends", .kind = kChoice, .placeholder = "wrap|stop|block", .commands = kOfAPuzzle,
   .choices = {"wrap", "stop", "block"}, .by_default = "wrap", .of_a_level = true,
   .conflicts = {{"cost"}, {"method"}, {"mod"}}, .reason = ": it looks for the shortest sequence",
   .help = "What a light does at the end of its range: wrap round; stop, while the others move; "
           "or block the press. With stop or block, the order of the presses matters."},
}}, {Group::kWiring, {
  {.name = "buttons", .kind = kLists, .placeholder = "LIST", .commands = kOfAPuzzle,
   .of_a_level = true,
   .help = "In place of a rule, the lights that each button advances, from 1 in reading order: "
           "'1,2;1,2,3;2,3' or 'AB;ABC;BC', or a file with a button a line."},
  {.name = "graph", .kind = kEdges, .placeholder = "FILE", .commands = kOfAPuzzle,
   .of_a_level = true,
   .conflicts = {{"buttons"}}, .reason = ", which says what each press changes",
   .help = "In place of a grid: a list of edges between numbers or names, DIMACS, Matrix Market or "
           "graph6. The board is then one row, a value for each vertex, and the rule is plus or "
           "neighbors."},
  {.name = "directed", .commands = kOfAPuzzle,
   .of_a_level = true, .needs = {{"graph"}},
   .help = "The edge 'a b' means that pressing a advances b, and not the reverse."},
  {.name = "matrix", .kind = kEntries, .placeholder = "FILE", .commands = kOfAPuzzle,
   .of_a_level = true,
   .conflicts = {{"buttons"}, {"graph"}}, .reason = ", which says what each press changes",
   .help = "In place of a rule, a row for each light and a column for each button: a table, JSON "
           "or Matrix Market. Entries are integers, taken modulo the states."},
  {.name = "effects", .kind = kEntries, .placeholder = "TABLE", .commands = kOfAPuzzle,
   .of_a_level = true,
   .conflicts = {{"buttons"}, {"graph"}, {"matrix"}}, .reason = ", which says what each press changes",
   .help = "In place of a rule, a row for each button, and in it a step of either sign for each "
           "light: '1 -1 0; 0 1 1', or a file. A row may have a name, and may be the board before "
           "and after one press: 'red: 1 -1 0; blue: 120>131'."},
}}, {Group::kCoinGame, {
  {.name = "game", .kind = kGame, .placeholder = "GAME",
   .commands = kOfAPosition | kCoinsTable | kRead,
   .choices = games_without_arguments(), .by_default = "connected", .of_a_level = true,
   .help = "A name or an expression, such as mock-turtles or 'run(1..3)*ruler'; `coins games` "
           "lists them."},
  {.name = "at", .kind = kCoins, .placeholder = "COINS", .commands = kOfAPosition,
   .help = "The live coins in place of POSITION, as in '5,4; 1..3,2..9', or a file with one a "
           "line."},
  {.name = "live", .kind = kChoice, .placeholder = "H|T", .commands = kOfAPosition,
   .choices = {"H", "T"}, .of_a_level = true,
   .conflicts = {{"at"}}, .reason = ", which lists the live coins",
   .help = "The live face. The default is T in connected, and else H."},
}}, {Group::kHeapGame, {
  {.name = "game", .kind = Kind::kHeapGame, .placeholder = "GAME",
   .commands = kOfHeaps | kHeapsTable | kHeapsPeriod | kHeapsMoves,
   .choices = {"nim", "kayles", "dawson", "officers", "grundy", "lasker", "divisors"},
   .by_default = "nim",
   .help = "nim; subtract(SET), which takes a number in SET, such as 1,3..5 or squares; "
           "octal(CODE), such as octal(.137); kayles, dawson or officers; grundy, which splits "
           "a heap unequally; lasker, which takes any number or splits; or divisors, which goes to "
           "a smaller divisor."},
  {.name = "each", .commands = kHeapsSolve | kHeapsCount, .front_ends = kProgram,
   .help = "Take a position on each line, and print a line for each."},
}}, {Group::kReading, {
  {.name = "lit", .kind = kWords, .placeholder = "MARK", .commands = kOfAGrid | kOfAPosition,
   .of_a_level = true,
   .conflicts = {{"at"}}, .reason = ", which lists the live coins",
   .help = "The mark that stands for 1, on a board of marks such as O and X. For a picture, "
           "light or dark: which of its two colours is 1."},
  {.name = "empty", .kind = kChoice, .placeholder = "off|hole", .commands = kOfAGrid | kOfAPosition,
   .choices = {"off", "hole"}, .of_a_level = true,
   .conflicts = {{"at"}}, .reason = ", which lists the live coins",
   .help = "What an empty cell in a table stands for."},
  {.name = "marks", .kind = kWords, .placeholder = "MARKS", .commands = kOfALevel,
   .of_a_level = true,
   .conflicts = {{"at"}, {"lit"}}, .reason = ", which says what is lit",
   .help = "The marks that stand for 0, 1, 2 and so on: RGB, or red,green,blue."},
  {.name = "size", .kind = kSides, .placeholder = "RxC", .commands = kOfALevel,
   .conflicts = {{"at"}}, .reason = ", which lists the live coins",
   .help = "The rows and columns of each board, whose cells may then come in any layout. For a "
           "solid, LxRxC. In a picture, only a grid of this size is sought."},
  {.name = "from", .kind = kChoice, .placeholder = "FORM", .commands = kOfALevel,
   .choices = {"cells", "bits", "row-bits", "indices", "pairs"}, .by_default = "cells", .of_a_level = true,
   .conflicts = {{"at"}}, .reason = ", which lists the live coins",
   .help = "What the board's numbers are: cells; bits, a board each, with bit i for cell i; "
           "row-bits, a row each; indices of the lit cells; or pairs of their rows and columns."},
  {.name = "high_first", .commands = kOfALevel,
   .of_a_level = true, .needs = {{"from", "bits"}, {"from", "row-bits"}},
   .help = "The first cell is the highest bit."},
  {.name = "base", .kind = kNumber, .placeholder = "0|1", .commands = kOfALevel | kSum | kGuess,
   .most = 1, .of_a_level = true,
   .needs = {{"from", "indices"}, {"from", "pairs"}, {"buttons"}, {"graph"}},
   .help = "The first number in --buttons, a graph, --from indices and --from pairs; or the place"
           " of the first value for guess."},
  {.name = "field", .kind = kWords, .placeholder = "NAME", .commands = kOfALevel,
   .conflicts = {{"at"}}, .reason = ", which lists the live coins",
   .help = "The key of the board in a JSON object, in place of 'board'; or the keys of several "
           "parameters, as in board=start,states=colours. With locked= no key is that one."},
  {.name = "skip", .kind = kCounts, .placeholder = "LINES[,FIELDS]",
   .commands = kOfALevel | kOfHeaps | kNim | kSum | kGuess,
   .conflicts = {{"a"}}, .reason = ", since no file is read",
   .help = "Drop so many leading lines, and so many leading fields of each other line, and take "
           "nothing else for a title, a count or a label. It applies to the board's file, or to the "
           "list's file where the board is no file; in a sum, to each graph."},
  {.name = "crop", .kind = kParts, .placeholder = "X,Y,WIDTH,HEIGHT",
   .commands = kOfALevel & ~kRead, .front_ends = kProgram | kPython,
   .help = "The part of a picture in which to seek the board, in pixels from the top left."},
  {.name = "colors", .kind = kWords, .placeholder = "COLORS",
   .commands = kOfALevel & ~kRead, .front_ends = kProgram | kPython,
   .help = "The colour of each state in a picture, from 0 up, as in '#202020,#ffcc00'."},
  {.name = "crop", .kind = kParts, .commands = kRead},
  {.name = "colors", .kind = kWords, .commands = kRead},
  {.name = "draft", .commands = kRead,
   .help = "Give the likeliest reading of a picture, and its doubts, for a person to correct."},
  {.name = "each", .commands = kCount | kSolve | kCoinsSolve | kCoinsCount, .front_ends = kProgram,
   .conflicts = {{"at"}}, .reason = ", which lists the live coins",
   .help = "Take a file of boards, and print a line for each. With --graph and no board, take a "
           "file of graphs in graph6."},
  {.name = "longest_side", .kind = kNumber, .placeholder = "N", .commands = kRead,
   .help = "Refuse a board with a longer side."},
}}, {Group::kAnswer, {
  {.name = "press", .kind = kPlace, .placeholder = "ROW,COL", .commands = kApply, .labels = kOne,
   .conflicts = {{"presses"}}, .reason = ", which says what is pressed",
   .help = "In place of PRESSES, one press, as hint gives it."},
  {.name = "fewest", .commands = kSolve | kHint | kSurvey,
   .help = "Search for the fewest presses, even past 2^20 solutions or 10^6 cells."},
  {.name = "cost", .kind = kBoard, .placeholder = "BOARD", .commands = kSolve | kHint,
   .of_a_level = true, .labels = kAll,
   .conflicts = {{"only_lit"}}, .reason = ", which looks for the shortest sequence",
   .help = "What one press of each button costs, from 0 to 255. The cheapest presses are then "
           "wanted, in place of the fewest."},
  {.name = "mod", .kind = kLongNumber, .placeholder = "M", .commands = kCount | kSolve, .least = 1,
   .help = "Give the number of solutions modulo M."},
  {.name = "factored", .commands = kCount, .front_ends = kEveryFrontEnd & ~kPython,
   .help = "Print the count as powers of primes: 2^32."},
  {.name = "method", .kind = kChoice, .placeholder = "NAME",
   .commands = kCount | kNullity | kSolve | kHint | kQuiet | kGenerate | kSurvey,
   .choices = methods(),
   .conflicts = {{"merge"}}, .reason = ", which only joins finished tables",
   .help = "Force one method: " + listed(methods()) + "."},
  {.name = "all_moves", .commands = kSum | kHeapsSolve,
   .help = "List every winning move."},
  {.name = "misere", .commands = kSum | kHeapsSolve,
   .help = "Whoever makes the last move loses. Nim has a law, and other games are searched."},
  {.name = "format", .kind = kChoice, .placeholder = "FORM", .commands = kHeapsTable,
   .front_ends = kProgram, .choices = {"bfile"},
   .help = "bfile, for the OEIS's 'index value' lines."},
  {.name = "guess", .commands = kCoinsTable | kHeapsTable | kSurvey,
   .conflicts = {{"merge"}, {"shard"}, {"resume"}}, .reason = ", since a law needs the whole survey",
   .help = "Look for a law in the values."},
  {.name = "at", .kind = kCoins, .placeholder = "PLACES", .commands = kGuess,
   .help = "Also give the law's values here, as in '1000; 1e18', or on a grid '5,4; 1..3,9'."},
}}, {Group::kSurvey, {
  {.name = "solid", .commands = kSurvey,
   .conflicts = {{"wrap", "cube"}}, .reason = ", whose board is no solid",
   .help = "Tabulate solid cubes in place of squares. The table gains a first column, layers."},
  {.name = "format", .kind = kChoice, .placeholder = "FORM", .commands = kSurvey,
   .front_ends = kProgram, .choices = {"csv", "bfile"},
   .help = "csv, or bfile for the OEIS's 'index value' lines."},
  {.name = "value", .kind = kChoice, .placeholder = "VALUE", .commands = kSurvey,
   .choices = {"nullity", "count", "fewest"},
   .help = "What a b-file or a picture shows: nullity, count or fewest. In CSV it adds that "
           "column."},
  {.name = "shard", .kind = kParts, .placeholder = "I/N", .commands = kSurvey,
   .conflicts = {{"merge"}}, .reason = ", which only joins finished tables",
   .help = "Do the I-th of N balanced parts of the work."},
  {.name = "resume", .commands = kSurvey, .front_ends = kProgram,
   .conflicts = {{"merge"}}, .reason = ", which only joins finished tables",
   .help = "Go on with the FILE.partial that an interrupted -o FILE left."},
  {.name = "merge", .kind = kTexts, .placeholder = "FILE", .commands = kSurvey,
   .front_ends = kProgram,
   .help = "Join shards, or read a table back: CSV, JSON or b-files. Names any size that is "
           "missing."},
}}, {Group::kRunning, {
  {.name = "threads", .kind = kNumber, .placeholder = "N", .commands = kEveryCommand,
   .least = 1, .most = std::uint64_t{1} << 31,
   .help = "How many threads to use. Default: the cores available."},
  {.name = "time_limit", .kind = kSeconds, .placeholder = "SECONDS",
   .commands = kEveryCommand & ~(kPlain | kManual | kCoinsPlay | kHeapsPlay),
   .help = "How long the work on one board may take. A search, which has 60 seconds "
           "by default, then gives its best so far, and other work ends with status 3."},
  {.name = "memory_limit", .kind = kBytes, .placeholder = "BYTES", .commands = kEveryCommand,
   .help = "Refuse work that needs more, such as 500M or 4G. Default: most of the machine's."},
}}}; }
// clang-format on

std::vector<Parameter> make_table() {
  std::vector<Parameter> rows;
  for (const Section& section : sections()) {
    for (const Parameter& row : section.rows) rows.emplace_back(row).group = section.group;
  }
  return rows;
}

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

bool is_foreign(std::string_view name, FrontEnd front_end) {
  unsigned front_ends = 0;
  for (const Parameter& row : table()) front_ends |= row.name == name ? row.front_ends : 0;
  return front_ends != 0 && (front_ends & front_end) == 0;
}

}  // namespace xorboard::question
