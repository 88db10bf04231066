// From a request to a heap game and its position, and the commands about them.
#include "question/state.hpp"
#include "question/values.hpp"
#include "sums/part.hpp"

namespace xorboard::question {
namespace {

HeapGame& heaps_of(State& state) { return std::get<HeapGame>(state.subject); }

void begin_heap_game(State& state) {
  const Value* value = state.request.find("game");
  const auto* given = value != nullptr ? std::get_if<heaps::Game>(value) : nullptr;
  const auto parse = [&] { return heaps::parse_game(state.request.text("game")); };
  state.subject.emplace<HeapGame>(HeapGame{given != nullptr ? *given : blaming("game", parse)});
}

heaps::Heaps read_position_of_heaps(State& state) {
  const Value& value = state.request.value("board");
  if (const auto* lists = std::get_if<Lists>(&value)) {
    if (lists->size() > 1) refuse_value(state.request.parameter("board"), "several lists");
    return lists->empty() ? heaps::Heaps() : lists->front();
  }
  return state.reader.list("board", state.reader.source("board", value), io::parse_heaps);
}

void begin_heaps(State& state) {
  begin_heap_game(state);
  if (!state.many) heaps_of(state).position = read_position_of_heaps(state);
}

bool next_line_of_heaps(State& state) {
  Stream& stream = state.stream;
  if (!stream.source || stream.failed) return false;
  return blaming("board", [&] {
    if (!stream.heaps) {
      stream.failed = true;  // until the positions have been found
      HeapLines& lines = stream.heaps.emplace(*stream.source, state.asked.options(),
                                              state.reader.skip_for("board"));
      io::Page& page = lines.file.page;
      lines.positions = io::find_positions(page);
      if (lines.positions.rows.empty()) page.skipped(page.text(), "there are no heaps");
      state.reader.pass_on("board", page.take_notes());
      stream.failed = false;
    }
    HeapLines& lines = *stream.heaps;
    if (lines.taken == lines.positions.rows.size()) return false;
    const std::string_view row = lines.positions.rows[lines.taken++];
    io::Page page(lines.file.page, row);
    heaps_of(state).position = io::heaps_in(page, lines.positions, row);
    return true;
  });
}

heaps::Solver& solver_of(State& state) {
  if (!state.solver) {
    state.solver = std::make_shared<heaps::Solver>(heaps_of(state).game, state.request.options());
  }
  return *state.solver;
}

}  // namespace

constinit const Subject kHeapGame = {begin_heap_game, nullptr};
constinit const Subject kHeapPosition = {begin_heaps, nullptr, next_line_of_heaps};

sums::Play play_of(const Request& request) {
  return {request.has("misere"), request.has("all_moves")};
}

Answer answer_heaps_solve(State& state) {
  const HeapGame& heaps = heaps_of(state);
  const sums::Play play = play_of(state.request);
  if (play.misere || play.all_moves) {
    Job job(state.request.options());
    sums::Parts alone;
    alone.push_back(sums::heap_part(heaps.game, heaps.position, job));
    return sums::solve(alone, play, true, job);
  }
  auto [grundy, move] = solver_of(state).solve(heaps.position);
  sums::Solution found{.of_heaps = true, .first_wins = grundy != 0, .grundy = grundy};
  if (move) found.moves.push_back({.in_heaps = std::move(*move)});
  return found;
}

Answer answer_heaps_count(State& state) {
  return Number{"count", solver_of(state).count(heaps_of(state).position)};
}

Answer answer_heaps_table(State& state) {
  const Request& request = state.request;
  static_cast<void>(request.value("board"));  // which has no default
  HeapTable found{
      heaps::table(heaps_of(state).game, request.number("board").value_or(0), request.options())};
  if (request.has("guess")) found.law = heaps::guess(found.table, request.options());
  return found;
}

Answer answer_heaps_moves(State& state) {
  static_cast<void>(state.request.value("board"));  // which has no default
  return Readings{{{"moves", solver_of(state).moves(state.request.number("board").value_or(0))}}};
}

Answer answer_heaps_period(State& state) {
  return heaps::period(heaps_of(state).game, state.request.options());
}

}  // namespace xorboard::question
