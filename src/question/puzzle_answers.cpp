// The commands about a lights puzzle.
#include <fmt/format.h>
#include <algorithm>

#include "algebra/modulus.hpp"
#include "base/characters.hpp"
#include "io/text/numeral.hpp"
#include "lights/small_graph.hpp"
#include "question/state.hpp"

namespace xorboard::question {
namespace {

/// A Flip ID brings its own rule, and so shares no work.
LevelPack* pack_of(State& state) { return state.pack && !state.own_rule ? &*state.pack : nullptr; }

void read_shard(const std::string& typed, Survey& survey) {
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

}  // namespace

Answer answer_count(State& state) {
  if (state.graphs && state.request.options().method.empty() && state.puzzle().board.cols() > 0) {
    if (auto small = lights::count_small_graph(state.puzzle())) return std::move(*small);
  }
  if (LevelPack* pack = pack_of(state)) return pack->count(state.puzzle().board);
  return count(state.puzzle(), state.request.options());
}

Answer answer_nullity(State& state) {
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

Answer answer_apply(State& state) {
  if (state.request.has("only_lit"))
    return apply_only_lit(state.puzzle(), read_sequence(state), state.request.options());
  return xorboard::apply(state.puzzle(), state.presses, state.request.options());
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
  if (request.has("board") || !request.has("merge")) {
    const auto& sizes = std::get<std::string>(request.value("board"));
    plan.survey.sizes = blaming("board", [&] { return parse_survey_sizes(sizes); });
  }
  if (request.has("shard")) read_shard(request.text("shard"), plan.survey);
  return plan;
}

}  // namespace xorboard::question
