// From a request to the rules that are lists: buttons, a graph or a matrix.
#include <fmt/format.h>

#include <algorithm>

#include "base/board_planes.hpp"
#include "base/characters.hpp"
#include "question/arrays.hpp"
#include "question/state.hpp"
#include "xorboard/support/answer_words.hpp"

namespace xorboard::question {
namespace {

template <class Read>
ParsedRule read_list(State& state, std::string_view name, const Read& read) {
  const Source source = state.reader.source(name, state.request.value(name));
  ParsedRule parsed = blaming(name, [&] { return read(source); });
  state.reader.pass_on(name, parsed.note_details);
  return parsed;
}

/// A program's own lists count from 0, unless it says otherwise.
Lists from_zero(State& state, std::string_view name, Lists lists) {
  if (state.reader.base() != 1U || (state.from_level.contains(name) && state.from_level.at(name)))
    return lists;
  for (std::vector<std::uint64_t>& list : lists) {
    for (std::uint64_t& index : list) {
      if (index-- == 0)
        throw InputError(mention(name) + " holds a 0, with " + mention("base", "1"));
    }
  }
  return lists;
}

bool is_square_of_bits(const Lists& lists) {
  return lists.size() > 2 &&
         std::ranges::all_of(lists, [&](const std::vector<std::uint64_t>& list) {
           return list.size() == lists.size() && std::ranges::max(list) < 2;
         });
}

bool is_stencil_of(const Rule& rule, std::string_view name) {
  const auto* stencil = std::get_if<Stencil>(&rule);
  return stencil != nullptr &&
         stencil->weights == std::get<Stencil>(named_rule(name).value_or(Rule{})).weights;
}

bool is_directed(const Request& request, Edges::Ways ways) {
  const bool told = request.given("directed") != nullptr;
  if (ways == Edges::kBothWays) request.refuse("directed", "with a graph that has no directions");
  if (ways == Edges::kOneWay && told && !request.has("directed"))
    throw InputError(about("graph") + "the graph is directed; give an undirected copy of it");
  if (ways == Edges::kDropped && !told) {
    request.note(Note::Kind::kAssumed, about("graph") +
                                           "read each edge as going both ways; for one way, give " +
                                           mention("directed"));
  }
  return ways == Edges::kOneWay || request.has("directed");
}

ParsedRule listed_edges(State& state, Edges edges) {
  Graph graph{.directed = is_directed(state.request, edges.ways)};
  if (is_square_of_bits(edges.pairs)) {
    throw InputError(mention("graph") +
                     " is an adjacency matrix, and no list of edges; give it as " +
                     mention("matrix"));
  }
  std::uint64_t reached = 0;
  bool weights = false;
  if (!edges.vertices) edges.pairs = from_zero(state, "graph", std::move(edges.pairs));
  for (const std::vector<std::uint64_t>& ends : edges.pairs) {
    if (ends.size() == 3 && !std::exchange(weights, true))
      state.request.note(Note::Kind::kSkipped, about("graph") + io::weights_unused());
    if (ends.size() != 2 && ends.size() != 3) {
      throw InputError(about("graph") + fmt::format("an edge is a pair, but edge {} has {} numbers",
                                                    graph.edges.size() + 1, ends.size()));
    }
    graph.edges.emplace_back(ends[0], ends[1]);
    reached = std::max(reached, std::min(std::max(ends[0], ends[1]), kMaxSide) + 1);
  }
  if (std::ranges::any_of(graph.edges,
                          [](const auto& edge) { return edge.first == edge.second; })) {
    state.request.note(Note::Kind::kSkipped, about("graph") + io::loops_dropped());
  }
  return {.rule = std::move(graph),
          .lights = edges.vertices.value_or(reached),
          .lights_declared = edges.vertices.has_value()};
}

/// The puzzle's rule so far says whether a press reaches its own vertex.
ParsedRule read_edges(State& state, std::optional<std::uint64_t> cells) {
  const Request& request = state.request;
  const bool self = is_stencil_of(state.puzzle().rule, "plus");
  if (!self && !is_stencil_of(state.puzzle().rule, "neighbors")) {
    throw InputError(mention("rule") + " must be plus or neighbors with " + mention("graph"));
  }
  const ListOptions how{state.reader.base(), request.has("directed"),
                        !state.many && !request.has("board"), state.reader.skip_for("graph")};
  ParsedRule parsed{Graph()};
  if (has_graph_stream(request)) {
    request.refuse("directed", "with graph6, which has no directions");
    request.refuse("skip", "with graph6, which has no titles");
  } else if (const auto* pairs = std::get_if<Lists>(request.find("graph"))) {
    parsed = listed_edges(state, {*pairs});
  } else if (const auto* edges = std::get_if<Edges>(request.find("graph"))) {
    parsed = listed_edges(state, *edges);
  } else {
    parsed = read_list(state, "graph", [&](const Source& source) {
      return read_graph(source, cells, how, request.options());
    });
  }
  std::get<Graph>(parsed.rule).self = self;
  return parsed;
}

ParsedRule read_entries(State& state) {
  const Options options = state.reader.options("matrix");
  const unsigned states = state.puzzle().states;
  const std::string_view name = state.request.has("effects") ? "effects" : "matrix";
  WideNumbers wide;
  ReadSettings how = state.reader.completed(name, {{.states = states}});
  how.marks = state.request.text("marks");
  if (state.puzzle().signs_matter()) how.wide = &wide;
  if (const Array* array = array_in(state.request.find(name)))
    return buttons_of(*array, name, how, options);
  // Only the program can write a matrix without its zeros.
  if (state.request.command().id == kMatrix && state.request.front_end() != kProgram)
    how.bytes_for_an_entry = 1;
  return read_list(state, name, [&](const Source& source) {
    return io::read_entries(source, how, state.puzzle(), options);
  });
}

}  // namespace

Buttons read_button_lists(State& state, std::optional<std::uint64_t> cells) {
  if (const auto* lists = std::get_if<Lists>(&state.request.value("buttons"))) {
    // `generate` lists a light once for each step.
    const bool generated = state.from_level.contains("buttons") && state.from_level.at("buttons");
    if (!generated && io::are_steps(*lists, cells) && lists->front().size() > 2 &&
        std::ranges::all_of(*lists, [](const auto& list) { return std::ranges::max(list) < 2; }))
      throw InputError(about("buttons") + "in " + mention("buttons") + ", " + io::steps_advice());
    return {from_zero(state, "buttons", *lists)};
  }
  return std::get<Buttons>(
      read_list(state, "buttons", [&](const Source& source) {
        return read_buttons(source, cells,
                            {.base = state.reader.base(), .skip = state.reader.skip_for("buttons")},
                            state.request.options());
      }).rule);
}

std::uint64_t read_wiring(State& state, std::optional<std::uint64_t> cells) {
  const Request& request = state.request;
  if (request.has("buttons")) state.puzzle().rule = read_button_lists(state, cells);
  if (!request.has("graph") && !has_entries(request)) return 0;
  ParsedRule parsed = request.has("graph") ? read_edges(state, cells) : read_entries(state);
  state.puzzle().rule = std::move(parsed.rule);
  state.lights.layout = std::move(parsed.layout);
  if (parsed.lights_declared) state.lights.declared = parsed.lights;
  return parsed.lights;
}

void check_lights(State& state) {
  if (!state.lights.declared) return;
  const std::uint64_t listed = *state.lights.declared;
  const Board& board = state.puzzle().board;
  const bool graph = state.request.has("graph");
  std::uint64_t lights = cells_of(board).value_or(kMaxSide);
  if (const BitGrid& holes = BoardPlanes::of(board)->holes; !graph && holes.drawn()) {
    for (std::uint64_t cell = 0; cell < board.rows() * board.cols(); ++cell)
      lights -= holes.get(cell) ? 1 : 0;
  }
  if (lights == listed) return;
  const bool effects = state.request.has("effects");
  throw InputError(
      mention(graph     ? "graph"
              : effects ? "effects"
                        : "matrix") +
      fmt::format(" has {}, but the board has {}",
                  graph ? fmt::format("{} vertices", listed)
                        : io::counted(listed, effects ? "column" : "row") + ", one for each light",
                  io::counted(lights, "light")));
}

Turns read_presses(State& state) {
  const bool dials = state.puzzle().has_dials();
  WideNumbers wide;
  const auto read = [&](const Value& value) {
    const ReadSettings how = dials ? io::exact_settings(wide) : options_for(state, "presses");
    Board cells = state.reader.board("presses", value, how).board;
    if (!dials) return Turns{std::move(cells)};
    state.request.require_memory(
        16 * static_cast<double>(cells.rows()) * static_cast<double>(cells.cols()), "the presses");
    return io::exact_numbers(cells, wide);
  };
  const Value& value = state.request.value("presses");
  const std::vector<std::string>& names = press_names(state.puzzle());
  if (names.empty() || array_in(&value) != nullptr) return read(value);
  const Source source = state.reader.source("presses", value);
  Job job(state.request.options());
  const std::string text =
      blaming("presses", [&] { return read_text(source, state.request.options()); });
  io::Page page(text, source, job);
  auto named = blaming("presses", [&] { return io::parse_named_values(page, names); });
  if (!named || dials) return named ? std::move(*named) : read(Source::text(text, source.name()));
  if (std::optional<Board> cells = named->board()) return {std::move(*cells)};
  throw InputError(about("presses") + fmt::format("a number of presses here goes from 0 to {}",
                                                  state.puzzle().states - 1));
}

io::DirectedSequence read_sequence(State& state, std::string_view name) {
  const Value& value = state.request.value(name);
  if (const Array* array = array_in(&value)) return sequence_of(*array, name);
  const Source source = state.reader.source(name, value);
  return state.reader.list(
      name, source, [&](io::Page& page) { return io::parse_sequence(page, state.puzzle()); });
}

std::vector<std::string> vertex_names(const Request& request) {
  Reader reader(request);
  const Source source = reader.source("graph", request.value("graph"));
  const ListOptions how{reader.base(), request.has("directed"), true, reader.skip_for("graph")};
  const auto read = [&] { return read_graph(source, std::nullopt, how, request.options()); };
  return std::get<Graph>(blaming("graph", read).rule).names;
}

bool next_graph(State& state) {
  std::string_view line;
  while (line.empty() || line == ">>graph6<<") {
    std::optional<std::string_view> more;
    try {
      if (state.stream.graphs && !state.stream.failed) more = state.stream.graphs->line();
    } catch (const Error&) {
      state.stream.failed = true;
      throw;
    }
    if (!more) return false;
    line = io::trim(*more);
  }
  if (!io::is_graph6(line)) {
    Job job(state.request.options());
    const Source source = state.stream.source.value_or(Source::text(""));
    io::Page page(line, source, job, {}, state.stream.line_number());
    io::format_of_text(page, io::kGraph);
    page.fail_row(line, quote(line) + " is not graph6; with " + mention("each") +
                            " and no board, each line is a graph");
  }
  constexpr std::size_t kSmall = 1000;
  Graph& graph = std::get<Graph>(state.puzzle().rule);
  if (line.size() > kSmall)
    state.request.require_memory(12.0 * sizeof(graph.edges[0]) * static_cast<double>(line.size()),
                                 "the graph");
  const std::uint64_t order = io::parse_graph6(line, graph);
  state.puzzle().board = Board(1, order, 1);
  return true;
}

}  // namespace xorboard::question
