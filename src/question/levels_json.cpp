// The answer of `generate` as JSON. It lies here because it names the puzzle's parameters.
#include <algorithm>

#include "base/match.hpp"
#include "io/answers/lights_json.hpp"
#include "xorboard/answers.hpp"
#include "xorboard/rules.hpp"
#include "xorboard/support/question.hpp"

namespace xorboard {
namespace {

const std::string& name_of_choice(std::string_view parameter, std::size_t choice) {
  const question::Command& command = question::find_command("generate", question::kJson);
  return find_parameter(parameter, command, question::kJson)->choices.at(choice);
}

void write_stencil(const Stencil& stencil, JsonWriter& json) {
  for (const std::string& name : rule_names()) {
    const Rule named = named_rule(name).value_or(Cross{});
    const auto* same = std::get_if<Stencil>(&named);
    if (same == nullptr || same->weights != stencil.weights ||
        same->alternates != stencil.alternates)
      continue;
    json.string(name);
    return;
  }
  json.rows(stencil.weights);
}

/// A light is listed once for each step, which serves for a matrix too.
void write_buttons(const Buttons& buttons, JsonWriter& json) {
  json.begin_array();
  for (std::size_t button = 0; button < buttons.lights.size(); ++button) {
    json.begin_array();
    for (std::size_t i = 0; i < buttons.lights[button].size(); ++i) {
      const unsigned steps = buttons.steps.empty() ? 1 : buttons.steps.at(button).at(i);
      for (unsigned step = 0; step < steps; ++step) json.integer(buttons.lights[button][i]);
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
    json.null().key("total").null().key("proof").rows(level.proof, "0");
  } else {
    io::write_presses(puzzle, level.presses, json);
    json.key("total").integer(level.total);
  }
  if (request.hardest)
    json.key("optimal").boolean(level.optimal).key("upper_bound").integer(level.upper_bound);
  json.end_object();
}

void question::write_flags(const Puzzle& puzzle, JsonWriter& json) {
  json.begin_object();
  match(
      puzzle.rule, [&](const Stencil& stencil) { write_stencil(stencil, json.key("rule")); },
      [&](const Cross&) { json.key("rule").string("cross"); },
      [&](const Buttons& buttons) { write_buttons(buttons, json.key("buttons")); },
      [&](const Graph& graph) { write_graph(graph, json); });
  json.key("states").integer(puzzle.states);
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
