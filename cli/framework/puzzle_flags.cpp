#include "framework/puzzle_flags.hpp"

#include <xorboard/rules.hpp>

namespace xorboard::cli {

std::vector<Flag> grid_flags() {
  return {{"--rule", "RULE",
           "What a press changes: " + listed(rule_names()) +
               "; or a stencil with odd sides, such as 010/011/000. Default: plus.",
           rule_names()},
          {"--states", "K", "How many values a light has, from 2 to 256. Default: 2."},
          {"--wrap",
           "EDGES",
           "Join opposite edges: none, horizontal (left to right), vertical or both.",
           {"none", "horizontal", "vertical", "both"}}};
}

Puzzle read_grid_flags(Call& call, BoardReader& boards) {
  Puzzle puzzle;
  puzzle.states = call.number("--states", 2, 256).value_or(2);
  puzzle.wrap = static_cast<Wrap>(call.choice("--wrap").value_or(0));
  if (const auto named = named_rule(call.text("--rule", "plus"))) {
    puzzle.rule = *named;
  } else {
    check_not_misspelt("rule", call.text("--rule"), rule_names());
    const ParsedBoard drawn =
        boards.read("--rule", {.states = puzzle.states, .states_adjustable = true});
    puzzle.rule = drawn_rule(drawn.board);
  }
  if (puzzle.wrap != Wrap::kNone && std::holds_alternative<Cross>(puzzle.rule)) {
    call.refuse("--wrap", "with --rule cross, which reaches the whole row and column already");
  }
  return puzzle;
}

}  // namespace xorboard::cli
