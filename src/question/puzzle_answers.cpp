// The commands about a lights puzzle.
#include <fmt/format.h>
#include <algorithm>

#include "algebra/modulus.hpp"
#include "base/characters.hpp"
#include "io/text/numeral.hpp"
#include "io/text/words.hpp"
#include "lights/dials/replay.hpp"
#include "lights/small_graph.hpp"
#include "question/state.hpp"
#include "question/values.hpp"
#include "xorboard/support/answer_words.hpp"

namespace xorboard::question {
namespace {

/// A Flip ID brings its own rule, and so shares no work.
LevelPack* pack_of(State& state) {
  return state.lights.pack && !state.lights.own_rule ? &*state.lights.pack : nullptr;
}

/// Text counts from 1, and a program's own pair from 0.
void read_shard(const Request& request, Survey& survey) {
  if (const auto* lists = std::get_if<Lists>(request.find("shard"))) {
    if (lists->size() != 1 || lists->front().size() != 2 || lists->front()[1] == 0)
      throw InputError(mention("shard") + " takes a pair (i, n), for part i of n parts");
    survey.shard = lists->front()[0];
    survey.shards = lists->front()[1];
    if (survey.shard < survey.shards) return;
    throw InputError(mention("shard") +
                     fmt::format(" takes a pair (i, n) with i from 0 to {}", survey.shards - 1));
  }
  const std::string typed = request.text("shard");
  const auto number = [](std::string_view text) {
    const auto numeral = io::scan_typed_number(text);
    const Exponent value = numeral ? capped_value(*numeral).value_or(0) : 0;
    return value < io::kPastAWord ? static_cast<std::uint64_t>(value) : 0;
  };
  std::string_view rest = typed;
  const std::uint64_t part = number(io::take_until(rest, '/'));
  survey.shards = number(rest);
  if (part == 0 || part > survey.shards) {
    throw InputError(mention("shard") + " takes I/N with I from 1 to N, such as 3/8, not " +
                     quote(typed));
  }
  survey.shard = part - 1;
}

SurveySizes read_sizes(const Request& request) {
  const Value& value = request.value("board");
  const auto* ranges = std::get_if<Lists>(&value);
  if (ranges == nullptr) return parse_survey_sizes(std::get<std::string>(value));
  if (ranges->empty() || ranges->size() > 2) refuse_value(request.parameter("board"), "so many");
  const auto sides = [&](std::size_t i) { return Sides{(*ranges)[i].at(0), (*ranges)[i].at(1)}; };
  return {sides(0), ranges->size() == 2 ? std::optional(sides(1)) : std::nullopt};
}

Applied apply_press(const Puzzle& puzzle, const Sequence::value_type& place,
                    const Request& request) {
  Board presses = no_presses(puzzle);
  if (place[0] >= presses.rows() || place[1] >= presses.cols()) {
    throw InputError(mention("press") + fmt::format(" is not among the {}x{} buttons",
                                                    presses.rows(), presses.cols()));
  }
  request.require_memory(
      static_cast<double>(presses.rows()) * static_cast<double>(presses.cols()) / 8, "the press");
  presses.set(place[0], place[1], 1);
  try {
    return xorboard::apply(puzzle, presses, request.options());
  } catch (const InputError& error) {
    if (error.message().subject != "presses") throw;
    throw_with(about("press"), error);
  }
}

}  // namespace

Answer answer_count(State& state) {
  if (state.stream.graphs && state.request.options().method.empty() &&
      state.puzzle().board.cols() > 0) {
    if (auto small = lights::count_small_graph(state.puzzle())) return std::move(*small);
  }
  if (LevelPack* pack = pack_of(state)) return pack->count(state.puzzle().board);
  return count(state.puzzle(), state.request.options());
}

Answer answer_nullity(State& state) {
  if (!state.puzzle().light_states.empty())
    throw InputError(about("states") + "there is no nullity with states for each light; use count");
  if (const unsigned states = state.puzzle().states; !is_prime(states)) {
    throw InputError(
        about("states") +
        fmt::format("there is no nullity with {} states, which is not prime; use count", states));
  }
  return answer_count(state);
}

Answer answer_solve(State& state) {
  if (state.request.has("only_lit")) return solve_only_lit(state.puzzle(), state.request.options());
  if (LevelPack* pack = pack_of(state)) return pack->solve(state.puzzle().board);
  return solve(state.puzzle(), state.request.options());
}

Answer answer_hint(State& state) {
  const auto next = state.request.has("only_lit") ? hint_only_lit : hint;
  return next(state.puzzle(), state.request.options());
}

Answer answer_apply(State& state) {
  const Request& request = state.request;
  const Puzzle& puzzle = state.puzzle();
  const bool only_lit = request.has("only_lit");
  if (request.has("press") || only_lit || puzzle.ends != Ends::kWrap) {
    const auto [places, backward] =
        read_sequence(state, request.has("press") ? "press" : "presses");
    if (request.has("press") && places.size() != 1)
      refuse_value(request.parameter("press"), io::counted(places.size(), "place"));
    if (only_lit || puzzle.has_dials() || std::ranges::count(backward, true) > 0)
      return lights::replay(puzzle, only_lit, places, backward, request.options());
    return apply_press(puzzle, places.front(), request);
  }
  if (puzzle.has_dials()) return apply_turns(puzzle, state.lights.presses, request.options());
  const Board& presses = state.lights.presses.shape;
  if (presses.rows() == 1 && presses.cols() == 2 && no_presses(puzzle) != Board(1, 2)) {
    throw InputError(about("presses") +
                     "the size of the presses is 1x2, which does not fit this puzzle; give a row "
                     "and a column as " +
                     mention("press"));
  }
  return xorboard::apply(puzzle, presses, request.options());
}

Answer answer_explain(State& state) {
  return explain(state.puzzle(), state.lights.drawn, state.request.options());
}

Answer answer_quiet(State& state) { return quiet(state.puzzle(), state.request.options()); }

Answer answer_matrix(State& state) { return press_matrix(state.puzzle(), state.request.options()); }

Answer answer_generate(State& state) {
  const Request& request = state.request;
  Levels made{{.presses = request.number("presses"),
               .hardest = request.text("presses") == "max",
               .seed = request.number("seed").value_or(0),
               .number = request.number("number").value_or(0),
               .distinct = request.has("distinct"),
               .unsolvable = request.has("unsolvable")}};
  if (const auto* range = std::get_if<Lists>(request.find("presses"))) {
    made.request.presses = range->front().front();
    made.request.up_to = range->front().back();
  }
  made.levels = generate(state.puzzle(), made.request, request.options());
  if (std::ranges::any_of(made.levels, &Level::cut_short)) {
    request.note(Note::Kind::kCutShort,
                 mention("time_limit") + " cut the search short, so the same " + mention("seed") +
                     " may give other levels on another run");
  }
  return made;
}

Answer answer_survey(State& state) {
  const Request& request = state.request;
  const Puzzle& grid = state.puzzle();
  SurveyPlan plan{.survey = {.rule = grid.rule,
                             .states = grid.states,
                             .wrap = grid.wrap,
                             .fewest = request.has("fewest") || request.text("value") == "fewest",
                             .solid = request.has("solid")},
                  .counts = request.text("value") == "count",
                  .has_nullity = is_prime(grid.states)};
  // Whoever merges shards may take the sizes from them.
  if (request.has("board") || !request.has("merge"))
    plan.survey.sizes = blaming("board", [&] { return read_sizes(request); });
  if (request.has("shard")) read_shard(request, plan.survey);
  plan.guesses = request.has("guess");
  if (plan.guesses) plan.law = law_of_survey(plan, request);
  return plan;
}

}  // namespace xorboard::question
