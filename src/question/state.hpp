// What a question holds, and the steps that fill it in and answer it.
#pragma once

#include <map>
#include <optional>

#include "io/boards/levels.hpp"
#include "io/files/formats.hpp"
#include "question/reader.hpp"
#include "xorboard/support/heap_solver.hpp"
#include "xorboard/support/question.hpp"
#include "xorboard/support/text_reader.hpp"

namespace xorboard::question {

/// What a lights puzzle needs besides its `Puzzle`.
struct LightsWork {
  Turns presses;  ///< those of plain lights are its `shape` alone
  /// Where each light has its own number of states: those, as they were given.
  Turns states;
  /// Whether the board was more than a size.
  bool drawn = false;
  /// Whether the board had layers of its own.
  bool deep = false;
  std::optional<Board> layout;  ///< of the boards in `effects`
  /// How many lights the graph or the matrix says that there are, if it does.
  std::optional<std::uint64_t> declared;
  /// The goal's value at every cell, where one of the marks names it.
  std::optional<unsigned> goal_mark;
  /// Shares the work between many boards.
  std::optional<LevelPack> pack;
  /// The request's own rule, while a Flip ID's stands in the puzzle.
  std::optional<Rule> own_rule;
  bool noted_layers = false;
};

/// The positions of a heap game, a line each.
struct HeapLines {
  HeapLines(const Source& source, const Options& options, const Skip& skip)
      : job(options), file(source, job, io::kList, skip) {}

  Job job;
  io::Document file;
  io::List positions;
  std::size_t taken = 0;
};

/// A file of many boards, of graphs in graph6, or of heaps.
struct Stream {
  std::optional<Source> source;
  std::optional<BoardList> boards;
  std::optional<TextReader> graphs;
  std::optional<HeapLines> heaps;
  bool failed = false;

  [[nodiscard]] std::uint64_t line_number() const {
    if (heaps && heaps->taken > 0)
      return heaps->file.page.line_of(heaps->positions.rows[heaps->taken - 1]);
    return boards ? boards->line_number() : graphs ? graphs->line_number() : 0;
  }
};

struct Question::State {
  explicit State(const Request& given) : asked(given), request(given) { start_over(); }
  /// Makes `request` the front end's again.
  void start_over();

  Puzzle& puzzle() { return std::get<Puzzle>(subject); }
  CoinGame& coins() { return std::get<CoinGame>(subject); }

  const Request& asked;
  /// That, with the keys of the level in hand.
  Request request;
  Reader reader{request};
  /// How the main board is read.
  ReadSettings how;
  bool many = false;
  Stream stream;
  std::vector<Note> notes;
  bool answered = false;

  // The level in hand.
  std::string level_name;
  LevelHooks hooks;
  std::optional<std::vector<LevelKey>> keys;
  /// The parameters that those keys gave, and whether each stood in a pack's "puzzle".
  std::map<std::string_view, bool> from_level;
  /// Whether the subject has been completed since the keys last changed.
  bool complete = false;
  bool checked_needs = false;

  std::variant<std::monostate, Puzzle, CoinGame, HeapGame> subject;
  LightsWork lights;
  bool noted_end_of_moves = false;
  /// Keeps a heap game's values from one line to the next.
  std::shared_ptr<heaps::Solver> solver;
};

using State = Question::State;

/// What a command is about.
struct Subject {
  /// Reads what must be known before the main board is read.
  void (*begin)(State& state);
  /// Takes the main board, and reads what depends on it. Null where there is none.
  void (*take)(State& state, ParsedBoard&& board);
  /// For one that is no board: takes the next of many, and gives false after the last.
  bool (*next_line)(State& state) = nullptr;
  /// Reads the other boards, once the main one has said what it has to say of them.
  void (*complete)(State& state) = nullptr;
};

// In level_keys.cpp.
/// Begins the subject again, if a level's keys are not those of the last.
void use_keys(State& state, std::span<const LevelKey> keys);
LevelHooks hooks_for(State& state);

// In puzzles.cpp.
extern const Subject kGrid;
extern const Subject kPuzzle;
/// The rule that `rule` names or draws, or that of a Flip ID.
Rule read_rule(State& state);
/// How a start, a goal and a stencil are read.
ReadSettings options_for(const Request& request, std::string_view name);
/// The same, where the lights may each have their own states.
ReadSettings options_for(const State& state, std::string_view name);
/// Where the board is left out: every light of the graph or the matrix is at 1.
void take_all_lit(State& state);
/// Nothing past 2^64.
std::optional<std::uint64_t> cells_of(const Board& board);

// In wirings.cpp. `cells` is the board's number of them, if there is one board.
Buttons read_button_lists(State& state, std::optional<std::uint64_t> cells);
/// Gives the puzzle its buttons, graph or matrix, and gives how many lights those reach.
std::uint64_t read_wiring(State& state, std::optional<std::uint64_t> cells);
/// Throws InputError unless the board has the lights that the graph or the matrix declares.
void check_lights(State& state);
/// The presses, which may be listed by their names.
Turns read_presses(State& state);
/// Presses as places, from the parameter `name`.
io::DirectedSequence read_sequence(State& state, std::string_view name);
/// Whether the buttons are a table, with a number for each light.
inline bool has_entries(const Request& request) {
  return request.has("matrix") || request.has("effects");
}
/// Whether the graph is a file of graphs.
inline bool has_graph_stream(const Request& request) {
  return request.has("each") && !request.has("board") && request.has("graph");
}
/// Moves to the next line of graph6, and gives false after the last.
bool next_graph(State& state);

// In puzzle_answers.cpp.
Answer answer_count(State& state);
Answer answer_nullity(State& state);
Answer answer_solve(State& state);
Answer answer_hint(State& state);
Answer answer_apply(State& state);
Answer answer_explain(State& state);
Answer answer_quiet(State& state);
Answer answer_matrix(State& state);
Answer answer_generate(State& state);
Answer answer_survey(State& state);

// In positions.cpp.
extern const Subject kGame;
extern const Subject kPosition;
coins::Game read_game(State& state);
coins::Game parse_coin_game(State& state, std::string_view expression);
ReadSettings settings_for_coins(const coins::Game& game, char live_face);
void refuse_flip(const ParsedBoard& position);
Answer answer_coins_solve(State& state);
Answer answer_coins_count(State& state);
Answer answer_coins_grundy(State& state);
Answer answer_coins_best_move(State& state);
Answer answer_coins_move(State& state);
Answer answer_coins_table(State& state);

// In heap_answers.cpp.
extern const Subject kHeapGame;
extern const Subject kHeapPosition;
sums::Play play_of(const Request& request);
Answer answer_heaps_solve(State& state);
Answer answer_heaps_count(State& state);
Answer answer_heaps_table(State& state);
Answer answer_heaps_period(State& state);
Answer answer_heaps_moves(State& state);

// In sum_answers.cpp.
Answer answer_sum(State& state);

// In law_answers.cpp.
Answer answer_guess(State& state);
std::optional<coins::Law> law_of_survey(const SurveyPlan& plan, const Request& request);

// In readings.cpp.
Answer answer_read(State& state);
Answer answer_read_level(State& state);

/// A row of the table of commands, in commands.cpp.
struct Procedure : Command {
  const Subject* subject = nullptr;
  /// Null for a command that is a conversation, or reads a judge's input.
  Answer (*answer)(State& state) = nullptr;
};

inline const Procedure& procedure_of(const Command& command) {
  return static_cast<const Procedure&>(command);
}

}  // namespace xorboard::question
