#include "question/state.hpp"
#include "question/timer.hpp"
#include "question/values.hpp"

namespace xorboard::question {
namespace {

void complete(State& state) {
  const Subject& subject = *procedure_of(state.request.command()).subject;
  if (!state.complete && subject.complete != nullptr) subject.complete(state);
  state.complete = true;
}

/// What a flag needs may come from the first level.
void check_needs(State& state) {
  if (!std::exchange(state.checked_needs, true)) state.asked.check_needs(state.request);
}

void take_board(State& state, ParsedBoard&& parsed) {
  state.level_name = std::move(parsed.name);
  complete(state);
  procedure_of(state.request.command()).subject->take(state, std::move(parsed));
}

/// With a list of boards, an error from `work` gets the line of the board in hand.
template <class Work>
auto on_this_line(State& state, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    if (!state.stream.source) throw;
    Message lead = at(*state.stream.source, state.stream.line_number());
    if (state.stream.source->name().empty()) lead.subject = state.stream.graphs ? "graph" : "board";
    throw_with(lead, error);
  }
}

std::optional<ParsedBoard> next_of_list(State& state, BoardList& list) {
  try {
    return list.next();
  } catch (const Error& error) {
    state.stream.failed = true;
    state.level_name = list.name();
    throw_with(about("board"), error);
  }
}

[[noreturn]] void refuse_no_board() {
  throw InputError(about("board") + "give a board, such as 010/111/010 or 5x5");
}

}  // namespace

Question::Question(const Request& request, Boards boards)
    : state_(std::make_unique<State>(request)) {
  State& state = *state_;
  state.many = boards == Boards::kMany;
  request.check_conflicts();
  if (Timer* timer = request.timer()) timer->begin(request, state.many);
  const Subject* subject = procedure_of(request.command()).subject;
  const bool of_a_board = subject != nullptr && subject->take != nullptr && !request.has("at");
  if (!of_a_board || !request.has("board")) check_needs(state);
  if (subject == nullptr) return;
  if (of_a_board) state.hooks = hooks_for(state);
  if (state.many) state.reader.expect_many();
  of_a_board ? use_keys(state, {}) : subject->begin(state);
  if (state.many) {
    complete(state);
    return;
  }
  if (of_a_board && request.has("board")) {
    ParsedBoard parsed = state.reader.board("board", request.value("board"), state.how);
    check_needs(state);
    take_board(state, std::move(parsed));
  } else if (of_a_board) {
    if (!request.has("graph") && !has_entries(request)) refuse_no_board();
    complete(state);
    take_all_lit(state);
  }
  state.reader.note_unused();
}

Question::Question(Question&& other) noexcept = default;
Question& Question::operator=(Question&& other) noexcept = default;
Question::~Question() = default;

const Request& Question::request() const { return state_->request; }
const Puzzle& Question::puzzle() const { return state_->puzzle(); }
const CoinGame& Question::coin_game() const { return state_->coins(); }
const HeapGame& Question::heap_game() const { return std::get<HeapGame>(state_->subject); }

std::optional<std::uint64_t> Question::own_layers() const {
  return state_->lights.deep || !state_->asked.has("layers") ? puzzle().layers : std::nullopt;
}

const std::string& Question::level_name() const { return state_->level_name; }

Context Question::context() const {
  const auto* whole = std::get_if<Puzzle>(&state_->subject);
  Puzzle kept{.rule = Cross()};
  if (whole != nullptr && (request().command().id & (kGenerate | kExplain)) != 0) {
    kept = *whole;
  } else if (whole != nullptr) {
    kept.cost = whole->cost;
    if (const auto* buttons = std::get_if<Buttons>(&whole->rule))
      kept.rule = Buttons{.on_cells = buttons->on_cells, .names = buttons->names};
    if (const auto* graph = std::get_if<Graph>(&whole->rule))
      kept.rule = Graph{.names = graph->names};
  }
  return {std::move(kept), level_name(),        request().text("marks"),
          state_->notes,   request().modulus(), state_->reader.picture()};
}

Answer Question::answer(const Command& command) {
  state_->answered = true;
  const auto work = [&] { return procedure_of(command).answer(*state_); };
  Timer* timer = request().timer();
  return on_this_line(*state_, [&] { return timer != nullptr ? timer->time(work) : work(); });
}

void Question::open_list(std::function<void()> waiting) {
  State& state = *state_;
  state.start_over();  // the list may have been named since
  Options options = state.reader.options("board");
  options.cancelled = [waiting = std::move(waiting), cancelled = options.cancelled] {
    waiting();
    return cancelled && cancelled();
  };
  const char* name = has_graph_stream(state.request) ? "graph" : "board";
  if (!state.request.has(name)) refuse_no_board();
  const Source& source =
      state.stream.source.emplace(state.reader.source(name, state.request.value(name)));
  blaming(name, [&] {
    if (has_graph_stream(state.request)) {
      state.stream.graphs.emplace(source, options);
    } else if (procedure_of(state.request.command()).subject->next_line == nullptr) {
      state.how.skip = state.reader.skip_for("board");
      state.stream.boards.emplace(state.how, source, options);
    }
  });
}

bool Question::next_board() {
  State& state = *state_;
  if (std::exchange(state.answered, false)) state.notes.clear();
  if (state.stream.graphs) return blaming("graph", [&] { return next_graph(state); });
  if (const auto next_line = procedure_of(state.request.command()).subject->next_line)
    return next_line(state);
  if (!state.stream.boards || !state.stream.source) return false;
  std::optional<ParsedBoard> parsed = next_of_list(state, *state.stream.boards);
  if (!parsed) {
    for (const Note& note : state.stream.boards->closing_notes())
      state.request.note(note.kind, about("board") + note.message);
    if (state.stream.boards->line_number() == 0 && !state.stream.failed) {
      state.request.note(Note::Kind::kSkipped,
                         about("board") + at(*state.stream.source) + "there are no boards");
    }
    if (!state.stream.failed) state.reader.note_unused();
    return false;
  }
  try {
    check_needs(state);
  } catch (const Error&) {
    state.stream.boards.reset();
    throw;
  }
  state.reader.account_for("board", *parsed);
  on_this_line(state, [&] { take_board(state, std::move(*parsed)); });
  return true;
}

void Question::set_board(Value board) {
  State& state = *state_;
  const Value checked = checked_value(state.request.parameter("board"), std::move(board));
  if (std::exchange(state.answered, false)) state.notes.clear();
  use_keys(state, {});
  take_board(state, state.reader.board("board", checked, state.how));
}

}  // namespace xorboard::question
