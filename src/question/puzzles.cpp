// From a request to a lights puzzle.
#include <fmt/format.h>
#include <utility>

#include "question/state.hpp"
#include "xorboard/rules.hpp"

namespace xorboard::question {
namespace {

/// For every board of a puzzle but its goal.
ReadOptions values_of(const Puzzle& puzzle) {
  return {.states = puzzle.states, .states_adjustable = true};
}

Goal read_goal(State& state) {
  if (const auto named = state.request.choice("goal")) return static_cast<Uniform>(*named);
  ReadOptions how = values_of(state.puzzle());
  how.allow_any = true;
  return state.reader.board_for_name("goal", how).board;
}

template <class List>
List read_list(State& state, std::string_view name, decltype(read_graph)& read,
               std::optional<std::uint64_t> cells) {
  const Source source = state.reader.source(name, state.request.value(name));
  ParsedRule parsed = blaming(name, [&] { return read(source, cells, state.request.options()); });
  state.reader.pass_on(name, parsed.note_details);
  return std::get<List>(std::move(parsed.rule));
}

bool is_stencil_of(const Rule& rule, std::string_view name) {
  const auto* stencil = std::get_if<Stencil>(&rule);
  return stencil != nullptr &&
         stencil->weights == std::get<Stencil>(named_rule(name).value_or(Rule{})).weights;
}

/// The puzzle's rule so far says whether a press reaches its own vertex.
Graph read_edges(State& state, std::optional<std::uint64_t> cells) {
  const bool self = is_stencil_of(state.puzzle().rule, "plus");
  if (!self && !is_stencil_of(state.puzzle().rule, "neighbors")) {
    throw InputError("this " + mention("rule") + " has no meaning with " + mention("graph") +
                     ", which takes plus or neighbors");
  }
  Graph graph;
  if (const auto* edges = std::get_if<Lists>(&state.request.value("graph"))) {
    graph.edges.reserve(edges->size());
    for (const std::vector<std::uint64_t>& ends : *edges) {
      if (ends.size() != 2) {
        throw InputError(about("graph") +
                         fmt::format("an edge is a pair, but edge {} has {} numbers",
                                     graph.edges.size() + 1, ends.size()));
      }
      graph.edges.emplace_back(ends[0], ends[1]);
    }
  } else {
    graph = read_list<Graph>(state, "graph", read_graph, cells);
  }
  graph.self = self;
  return graph;
}

void read_lists(State& state, std::optional<std::uint64_t> cells) {
  if (state.request.has("buttons")) state.puzzle().rule = read_button_lists(state, cells);
  if (state.request.has("graph")) state.puzzle().rule = read_edges(state, cells);
}

void begin_grid(State& state) {
  const Request& request = state.request;
  Puzzle& puzzle = state.subject.emplace<Puzzle>();
  puzzle.states = request.number("states").value_or(0);
  puzzle.wrap = static_cast<Wrap>(request.choice("wrap").value_or(0));
  if (request.has("rule")) puzzle.rule = read_rule(state, values_of(puzzle));
}

void begin_puzzle(State& state) {
  begin_grid(state);
  Puzzle& puzzle = state.puzzle();
  state.how = values_of(puzzle);
  puzzle.goal = read_goal(state);
  if (state.request.has("locked")) puzzle.locked = state.reader.board("locked", state.how).board;
  state.how.either_mark = puzzle.states == 2 && puzzle.goal == Goal(Uniform::kSame);
  if (!state.many) return;
  read_lists(state, std::nullopt);
  state.pack.emplace(puzzle, state.request.options());
}

void take_start(State& state, ParsedBoard parsed) {
  Puzzle& puzzle = state.puzzle();
  puzzle.board = std::move(parsed.board);
  if (state.own_rule) puzzle.rule = std::move(*state.own_rule);
  state.own_rule.reset();
  if (parsed.buttons) {
    for (const char* name : {"rule", "buttons", "graph", "wrap"}) {
      state.request.refuse(name, "with a Flip ID, which says what each press changes");
    }
    state.own_rule = std::exchange(puzzle.rule, std::move(*parsed.buttons));
  }
  if (state.many) return;
  read_lists(state, cells_of(puzzle.board));
  if (state.request.command().id == kApply) {
    state.presses = state.reader.board("presses", values_of(puzzle)).board;
  }
}

}  // namespace

constinit const Subject kGrid = {begin_grid, nullptr};
constinit const Subject kPuzzle = {begin_puzzle, take_start};

std::optional<std::uint64_t> cells_of(const Board& board) {
  const Exponent cells = Exponent{board.rows()} * board.cols();
  return cells >> 64 == 0 ? std::optional<std::uint64_t>(cells) : std::nullopt;
}

Rule read_rule(State& state, const ReadOptions& how) {
  if (auto named = named_rule(state.request.text("rule"))) return std::move(*named);
  ParsedBoard drawn = state.reader.board_for_name("rule", how);
  if (drawn.buttons) return std::move(*drawn.buttons);
  return drawn_rule(drawn.board);
}

Buttons read_button_lists(State& state, std::optional<std::uint64_t> cells) {
  if (const auto* lists = std::get_if<Lists>(&state.request.value("buttons"))) return {*lists};
  return read_list<Buttons>(state, "buttons", read_buttons, cells);
}

}  // namespace xorboard::question
