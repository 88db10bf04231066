// The answer of `generate` as JSON. It lies here because it names the puzzle's parameters.
#include <algorithm>

#include "base/match.hpp"
#include "io/answers/lights_json.hpp"
#include "lights/patterns/value_grid.hpp"
#include "xorboard/answers.hpp"
#include "xorboard/rules.hpp"
#include "xorboard/support/question.hpp"

namespace xorboard {
namespace {

const std::string& name_of_choice(std::string_view parameter, std::size_t choice) {
  const question::Command& command = question::find_command("generate", question::kJson);
  return find_parameter(parameter, command, question::kJson)->choices.at(choice);
}

void write_stencil(const Stencil& stencil, bool signs, JsonWriter& json) {
  for (const std::string& name : rule_names()) {
    const Rule named = named_rule(name).value_or(Cross{});
    const auto* same = std::get_if<Stencil>(&named);
    if (same == nullptr || same->weights != stencil.weights ||
        same->alternates != stencil.alternates)
      continue;
    json.string(name);
    return;
  }
  const std::uint64_t cols = stencil.weights.cols();
  std::vector<std::int64_t> steps;
  for (std::uint64_t i = 0; i < stencil.weights.rows() * cols; ++i) {
    const Cell weight = stencil.weights.get(i / cols, i % cols);
    steps.push_back(signs && weight >= 128 ? weight - 256 : weight);
  }
  io::write_numbers(steps, cols, json);
}

/// A list of rows, or an object with a row under each name.
void write_effects(const Buttons& buttons, const Board& board, bool named, JsonWriter& json) {
  const std::uint64_t lights =
      board.rows() * board.cols() - lights::count_marks(BoardPlanes::of(board)->holes);
  named ? json.begin_object() : json.begin_array();
  for (std::size_t button = 0; button < buttons.lights.size(); ++button) {
    std::vector<std::int64_t> steps(lights);
    for (std::size_t i = 0; i < buttons.lights[button].size(); ++i)
      steps.at(buttons.lights[button][i]) += buttons.steps.at(button).at(i);
    io::write_numbers(steps, 0, named ? json.key(buttons.names.at(button)) : json);
  }
  named ? json.end_object() : json.end_array();
}

/// A light is listed once for each step, which serves for a matrix too.
void write_buttons(const Buttons& buttons, JsonWriter& json) {
  json.begin_array();
  for (std::size_t button = 0; button < buttons.lights.size(); ++button) {
    json.begin_array();
    for (std::size_t i = 0; i < buttons.lights[button].size(); ++i) {
      const int steps = buttons.steps.empty() ? 1 : buttons.steps.at(button).at(i);
      for (int step = 0; step < steps; ++step) json.integer(buttons.lights[button][i]);
    }
    json.end_array();
  }
  json.end_array();
}

void write_graph(const Graph& graph, JsonWriter& json) {
  json.key("rule").string(graph.self ? "plus" : "neighbors").key("graph").begin_array();
  for (const auto& [from, to] : graph.edges)
    json.begin_array().integer(from).integer(to).end_array();
  json.end_array().key("directed").boolean(graph.directed);
}

}  // namespace

void question::write_level(const Puzzle& puzzle, const LevelRequest& request, const Level& level,
                           JsonWriter& json) {
  json.begin_object().key("board").rows(level.board).key("presses");
  if (request.unsolvable) {
    json.null().key("total").null().key("proof");
    level.proof.rows() == 0 ? json.null() : json.rows(level.proof, "0");
  } else {
    io::write_presses(puzzle, level.presses, level.turns, json);
    if (level.sequence) io::write_sequence(*level.sequence, level.backward, json);
    json.key("total").integer(level.total);
  }
  if (request.hardest)
    json.key("optimal").boolean(level.optimal).key("upper_bound").integer(level.upper_bound);
  json.end_object();
}

void question::write_flags(const Puzzle& puzzle, JsonWriter& json, bool named) {
  json.begin_object();
  match(
      puzzle.rule,
      [&](const Stencil& stencil) {
        write_stencil(stencil, puzzle.signs_matter(), json.key("rule"));
      },
      [&](const Cross&) { json.key("rule").string("cross"); },
      [&](const Buttons& buttons) {
        const auto goes_back = [](const auto& steps) {
          return !steps.empty() && std::ranges::min(steps) < 0;
        };
        const bool by_name = named && !buttons.names.empty() && !buttons.steps.empty();
        by_name || std::ranges::any_of(buttons.steps, goes_back)
            ? write_effects(buttons, puzzle.board, by_name, json.key("effects"))
            : write_buttons(buttons, json.key("buttons"));
      },
      [&](const Graph& graph) { write_graph(graph, json); });
  const std::vector<std::int64_t> each(puzzle.light_states.begin(), puzzle.light_states.end());
  each.empty() ? static_cast<void>(json.key("states").integer(puzzle.states))
               : io::write_numbers(each, 0, json.key("states"));
  if (puzzle.both_ways) json.key("both_ways").boolean(true);
  if (puzzle.ends != Ends::kWrap)
    json.key("ends").string(name_of_choice("ends", static_cast<std::size_t>(puzzle.ends)));
  json.key("wrap").string(name_of_choice("wrap", static_cast<std::size_t>(puzzle.wrap)));
  if (puzzle.layers) json.key("layers").integer(*puzzle.layers);
  json.key("goal");
  match(
      puzzle.goal,
      [&](Uniform goal) { json.string(name_of_choice("goal", static_cast<std::size_t>(goal))); },
      [&](const Board& goal) { json.rows(goal); });
  if (puzzle.locked) {
    json.key("locked");
    std::holds_alternative<Buttons>(puzzle.rule) ? json.cells(*puzzle.locked, "0")
                                                 : json.rows(*puzzle.locked, "0");
  }
  json.end_object();
}

void question::write_levels(const Puzzle& puzzle, const LevelRequest& request,
                            const std::vector<Level>& levels, JsonWriter& json) {
  json.key("levels").begin_array();
  for (const Level& level : levels) write_level(puzzle, request, level, json);
  io::write_names(puzzle, json.end_array());
  if (request.hardest) {
    json.key("optimal").boolean(std::ranges::all_of(levels, &Level::optimal));
    if (!levels.empty()) json.key("upper_bound").integer(levels.front().upper_bound);
  }
  write_flags(puzzle, json.key("puzzle"));
}

void write_json(const Puzzle& puzzle, const LevelRequest& request, const std::vector<Level>& levels,
                const Sink& sink) {
  JsonWriter json(sink);
  question::write_levels(puzzle, request, levels, json.begin_object());
  json.end_object();
}

}  // namespace xorboard
