// From a request to a lights puzzle.
#include <fmt/format.h>
#include <utility>

#include "base/board_planes.hpp"
#include "io/boards/layouts.hpp"
#include "io/boards/marks.hpp"
#include "question/state.hpp"
#include "question/values.hpp"
#include "xorboard/rules.hpp"
#include "xorboard/support/tiles.hpp"

namespace xorboard::question {
namespace {

Goal read_goal(State& state) {
  state.lights.goal_mark =
      io::listed_value(state.request.text("marks"), state.request.text("goal"));
  if (state.lights.goal_mark) return *state.lights.goal_mark == 0 ? Uniform::kOff : Uniform::kOn;
  if (const auto named = state.request.choice("goal")) return static_cast<Uniform>(*named);
  if (state.from_level.contains("goal") && !state.request.text("goal").empty())
    return state.reader
        .board("goal", Source::text(state.request.text("goal")), options_for(state, "goal"))
        .board;
  return state.reader.board_for_name("goal", options_for(state, "goal")).board;
}

bool has_states_for_each(const Request& request) {
  return request.has("states") && !request.number("states");
}

Turns read_states(State& state) {
  WideNumbers wide;
  const Board cells = state.reader.board("states", io::exact_settings(wide)).board;
  state.request.require_memory(
      16 * static_cast<double>(cells.rows()) * static_cast<double>(cells.cols()), "the states");
  Turns states = io::exact_numbers(cells, wide);
  for (std::size_t i = 0; i < states.times.size(); ++i) {
    const std::int64_t number = states.times[i];
    if ((number < 2 || number > 256) && cells.get(i / cells.cols(), i % cells.cols()) != kHole)
      refuse_value(state.request.parameter("states"), fmt::format("a list with {} in it", number));
  }
  return states;
}

/// A list is in reading order, but a board must lie on the puzzle's.
void check_layout(std::string_view name, const Board& shape, const Board& board) {
  if (io::is_list(shape) || BoardPlanes::of(shape)->holes == BoardPlanes::of(board)->holes) return;
  throw InputError(
      mention(name) +
      fmt::format(" has a {}x{} board, which must have the size and the holes of the {}x{} board",
                  shape.rows(), shape.cols(), board.rows(), board.cols()));
}

void begin_grid(State& state) {
  const Request& request = state.request;
  Puzzle& puzzle = state.subject.emplace<Puzzle>();
  for (const std::int64_t states : state.lights.states.times) {
    if (states != 0) puzzle.light_states.push_back(states);
  }
  if (has_states_for_each(request) && puzzle.light_states.empty())
    throw InputError(mention("states") + " takes one number here, and not one for each light");
  puzzle.states = options_for(state, "board").states;
  puzzle.both_ways = request.has("both_ways");
  if (request.has("ends")) puzzle.ends = static_cast<Ends>(request.choice("ends").value_or(0));
  if (request.has("wrap")) puzzle.wrap = static_cast<Wrap>(request.choice("wrap").value_or(0));
  if (request.has("rule")) puzzle.rule = read_rule(state);
}

void begin_puzzle(State& state) {
  const Request& request = state.request;
  state.reader.find_layers();
  state.lights.states = has_states_for_each(request) ? read_states(state) : Turns();
  state.how = options_for(state, "board");
  state.how.on_grid = !request.has("buttons") && !request.has("graph") && !has_entries(request);
}

void complete_puzzle(State& state) {
  const Request& request = state.request;
  state.lights.own_rule.reset();
  state.lights.declared.reset();
  state.lights.layout.reset();
  state.lights.goal_mark.reset();
  begin_grid(state);
  Puzzle& puzzle = state.puzzle();
  puzzle.layers = state.reader.layers();
  if (request.has("goal")) puzzle.goal = read_goal(state);
  if (request.has("locked"))
    puzzle.locked = state.reader.board("locked", options_for(state, "locked")).board;
  if (request.has("cost"))
    puzzle.cost = state.reader.board("cost", options_for(state, "cost")).board;
  if (!state.many) return;
  read_wiring(state, std::nullopt);
  if (!has_graph_stream(request)) state.lights.pack.emplace(puzzle, request.options());
}

bool has_board_of_presses(const Request& request) {
  return request.command().id == kApply && !request.has("only_lit") && !request.has("ends") &&
         !request.has("press");
}

/// Gives the puzzle its board, with the layers or the net that a size stands for.
void take_shape(State& state, ParsedBoard& parsed) {
  const Request& request = state.request;
  Puzzle& puzzle = state.puzzle();
  const auto layers = agreed_layers(state.reader.layers(), parsed.layers, "board");
  state.lights.deep = parsed.layers.has_value();
  if (std::exchange(puzzle.layers, layers) != layers && state.lights.pack)
    state.lights.pack.emplace(puzzle, request.options());
  if (parsed.picture && (layers || tile_of(puzzle) != Tile::kSquare)) {
    throw InputError(about("board") +
                     "a picture is read as one grid of squares, so type this board as rows");
  }
  Board& board = puzzle.board = std::move(parsed.board);
  state.lights.drawn = BoardPlanes::of(board)->bytes() > 0 || board.get(0, 0) != 1;
  if (puzzle.wrap == Wrap::kCube && !layers && board == Board(board.cols(), board.cols(), 1))
    board = cube_net(board.cols(), request.options());
  if (!layers) return;
  const std::uint64_t rows = layer_rows(puzzle);
  if (!state.stream.boards || parsed.layers || parsed.used_field || request.has("size") ||
      std::exchange(state.lights.noted_layers, true))
    return;
  request.note(Note::Kind::kAssumed,
               fmt::format("read the first board as {}x{}x{}; if blank lines or brackets part a "
                           "solid's layers, set ",
                           *layers, rows, board.cols()) +
                   mention("size") + " to its three sides");
}

/// Gives the board's shape to a goal that is one mark, and to the flat lists of a level.
void fit_to_board(State& state) {
  Puzzle& puzzle = state.puzzle();
  const Size size = io::size_of(puzzle.board);
  bool changed = false;
  const auto fit = [&](std::string_view name, Board* board) {
    if (board == nullptr || !state.from_level.contains(name) || size.rows == 1 ||
        io::size_of(*board) != Size{1, io::cells_in(size)})
      return;
    *board = io::part_of(*board, 0, size);
    changed = true;
  };
  Board* goal = std::get_if<Board>(&puzzle.goal);
  fit("goal", goal);
  if (state.how.on_grid) {
    fit("locked", puzzle.locked ? &*puzzle.locked : nullptr);
    fit("cost", puzzle.cost ? &*puzzle.cost : nullptr);
  }
  if (state.lights.goal_mark > 1U && (goal == nullptr || io::size_of(*goal) != size)) {
    puzzle.goal =
        Board(size.rows, size.cols, static_cast<Cell>(state.lights.goal_mark.value_or(0)));
    changed = true;
  }
  if (changed && state.lights.pack) state.lights.pack.emplace(puzzle, state.request.options());
}

void take_start(State& state, ParsedBoard&& parsed) {
  Puzzle& puzzle = state.puzzle();
  if (state.lights.own_rule) puzzle.rule = std::move(*state.lights.own_rule);
  state.lights.own_rule.reset();
  take_shape(state, parsed);
  fit_to_board(state);
  check_layout("states", state.lights.states.shape, puzzle.board);
  if (parsed.buttons) {
    for (const char* name : {"rule", "buttons", "graph", "matrix", "effects", "wrap", "layers"}) {
      state.request.refuse(name, "with a Flip ID, which says what each press changes");
    }
    state.lights.own_rule = std::exchange(puzzle.rule, std::move(*parsed.buttons));
  }
  if (!state.many) read_wiring(state, cells_of(puzzle.board));
  if (state.lights.layout) check_layout("effects", *state.lights.layout, puzzle.board);
  check_lights(state);
  if (has_board_of_presses(state.request)) state.lights.presses = read_presses(state);
  state.reader.check_solids(state.puzzle().layers);
}

}  // namespace

constinit const Subject kGrid = {begin_grid, nullptr};
constinit const Subject kPuzzle = {begin_puzzle, take_start, nullptr, complete_puzzle};

std::optional<std::uint64_t> cells_of(const Board& board) {
  const Exponent cells = Exponent{board.rows()} * board.cols();
  return cells >> 64 == 0 ? std::optional<std::uint64_t>(cells) : std::nullopt;
}

ReadSettings options_for(const State& state, std::string_view name) {
  ReadSettings how = options_for(state.request, name);
  if (const auto& each = state.lights.states.times; !each.empty() && name != "cost")
    how.states = std::max<std::int64_t>(2, std::ranges::max(each));
  return how;
}

ReadSettings options_for(const Request& request, std::string_view name) {
  const unsigned given = request.has("states") ? request.number("states").value_or(0) : 2;
  ReadSettings how{{.states = name == "cost" ? 256 : given, .allow_any = name == "goal"}};
  how.states_adjustable =
      name != "cost" && (request.command().name != "read" || request.has("states"));
  how.either_mark =
      name == "board" && given == 2 && request.has("goal") && request.text("goal") == "same";
  if (name == "rule") how.integers = Integers::kNegativeToo;
  return how;
}

void take_all_lit(State& state) {
  const std::uint64_t lights = read_wiring(state, std::nullopt);
  if (lights == 0) throw InputError(about("graph") + "the graph has no vertices");
  state.request.refuse("layers", "without a board");
  state.puzzle().board = Board(1, lights, 1);
  fit_to_board(state);
  if (has_board_of_presses(state.request)) state.lights.presses = read_presses(state);
  state.reader.check_solids(state.puzzle().layers);
}

Rule read_rule(State& state) {
  if (auto named = named_rule(state.request.text("rule"))) return std::move(*named);
  WideNumbers wide;
  ReadSettings how = options_for(state, "rule");
  if (state.request.has("ends") || has_states_for_each(state.request)) how.wide = &wide;
  ParsedBoard drawn = state.reader.board_for_name("rule", how);
  if (drawn.buttons) return std::move(*drawn.buttons);
  Stencil stencil = drawn_rule(drawn.board);
  if (how.wide == nullptr) return stencil;
  const std::vector<std::int64_t> steps = io::exact_numbers(stencil.weights, wide).times;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    if (std::abs(steps[i]) > 127)
      throw InputError(about("rule") + "for dials, a stencil's steps go from -127 to 127");
    stencil.weights.set(i / stencil.weights.cols(), i % stencil.weights.cols(),
                        static_cast<std::uint8_t>(steps[i]));
  }
  return stencil;
}

}  // namespace xorboard::question
