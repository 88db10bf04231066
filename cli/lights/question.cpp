#include "lights/question.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>
#include <cstdlib>
#include <xorboard/error.hpp>
#include <xorboard/names.hpp>

#include "framework/puzzle_flags.hpp"
#include "framework/terminal.hpp"

namespace xorboard::cli {
namespace {

/// In the order of Uniform.
std::vector<std::string> goal_names() { return {"off", "on", "same"}; }

double parse_seconds(const std::string& text) {
  constexpr double kLongest = 1e9;  // 31 years, which a clock of nanoseconds can still add
  char* end = nullptr;
  double seconds = std::strtod(text.c_str(), &end);
  if (text.empty() || *end != '\0') {
    const auto whole = parse_number(text);
    seconds = whole ? static_cast<double>(*whole) : -1;
  }
  if (!(seconds >= 0)) {
    throw InputError(fmt::format("--time-limit takes a number of seconds, not {}", quote(text)));
  }
  return std::min(seconds, kLongest);
}

}  // namespace

std::vector<Flag> puzzle_flags() {
  return grid_flags() +
         std::vector<Flag>{
             {"--goal", "GOAL",
              "What counts as solved: off (all 0, the default), on (all 1), same (any one value), "
              "or "
              "a board, in which ? is any value.",
              goal_names()},
             {"--locked", "BOARD", "The buttons that are lit here cannot be pressed."},
             {"--buttons", "LIST",
              "In place of a rule, the lights that each button advances, from 1 in reading order: "
              "'1,2;1,2,3;2,3', or a file with a button a line."},
             {"--graph", "FILE",
              "In place of a grid, a list of edges. The board is then one row, a value for each "
              "vertex, and the rule is plus or neighbors."}} +
         board_flags();
}

Flag method_flag() {
  return {"--method", "NAME", "Force one method: " + listed(methods()) + ".", methods()};
}

Positional board_positional() { return {"BOARD", board_help() + " Or a game ID of Flip."}; }

std::vector<Format> board_formats() {
  return {Format::kText, Format::kCsv, Format::kJson, Format::kPbm, Format::kPng, Format::kSvg};
}

Question::Question(Call& call) : options(call.options()), call_(call), boards_(call) {
  if (call.has("--buttons")) {
    call.refuse("--rule", "with --buttons, which says what each press changes");
    call.refuse("--graph", "with --buttons, which says what each press changes");
  }
  puzzle = read_grid_flags(call, boards_);
  for (const char* list : {"--buttons", "--graph"}) {
    if (call.has(list) && puzzle.wrap != Wrap::kNone) {
      call.refuse("--wrap", fmt::format("with {}: only a grid has edges to join", list));
    }
  }
  if (const auto method = call.choice("--method")) options.method = methods()[*method];
  if (call.has("--time-limit")) options.time_limit = parse_seconds(call.text("--time-limit"));
  options.fewest = call.has("--fewest");
  read_goal();
  if (call.has("--locked")) puzzle.locked = read_values("--locked");
}

ReadOptions Question::values() const {
  return {.states = puzzle.states, .states_adjustable = true};
}

ReadOptions Question::start() const {
  ReadOptions how = values();
  const auto* goal = std::get_if<Uniform>(&puzzle.goal);
  how.either_mark = puzzle.states == 2 && goal != nullptr && *goal == Uniform::kSame;
  return how;
}

Board Question::read_values(std::string_view name) { return boards_.read(name, values()).board; }

void Question::read_goal() {
  const std::string typed = call_.text("--goal", "off");
  const std::vector<std::string> names = goal_names();
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (strcasecmp(names[i].c_str(), typed.c_str()) != 0) continue;
    puzzle.goal = static_cast<Uniform>(i);
    return;
  }
  check_not_misspelt("goal", typed, names);
  ReadOptions how = values();
  how.allow_any = true;
  puzzle.goal = boards_.read("--goal", how).board;
}

void Question::read_lists(std::optional<std::uint64_t> cells) {
  ParsedRule parsed;
  if (call_.has("--buttons")) {
    parsed = read_buttons(call_.source("--buttons"), cells, options);
  } else if (call_.has("--graph")) {
    const auto* stencil = std::get_if<Stencil>(&puzzle.rule);
    const auto is_rule = [stencil](const char* name) {
      return stencil != nullptr &&
             stencil->weights == std::get<Stencil>(named_rule(name).value_or(Rule{})).weights;
    };
    if (!is_rule("plus") && !is_rule("neighbors")) {
      throw InputError(
          fmt::format("--rule {} has no meaning with --graph, which takes plus or neighbors",
                      quote(call_.text("--rule"))));
    }
    parsed = read_graph(call_.source("--graph"), cells, options);
    std::get<Graph>(parsed.rule).self = is_rule("plus");
  } else {
    return;
  }
  for (const std::string& note : parsed.notes) complain("note: " + note);
  puzzle.rule = std::move(parsed.rule);
}

void Question::refuse_beside_flip_id() const {
  constexpr std::string_view kReason = "with a Flip ID, which says what each press changes";
  for (const char* flag : {"--rule", "--buttons", "--graph"}) call_.refuse(flag, kReason);
  if (puzzle.wrap != Wrap::kNone) call_.refuse("--wrap", kReason);
}

void Question::read_board(std::string_view name) {
  ParsedBoard parsed = boards_.read(name, start());
  puzzle.board = std::move(parsed.board);
  if (parsed.buttons) {
    refuse_beside_flip_id();
    puzzle.rule = std::move(*parsed.buttons);
  }
  const double cells =
      static_cast<double>(puzzle.board.rows()) * static_cast<double>(puzzle.board.cols());
  read_lists(cells < 1e19 ? std::optional(puzzle.board.rows() * puzzle.board.cols())
                          : std::nullopt);
}

Status Question::each(const std::function<Status(const Puzzle&, LevelPack*)>& answer) {
  read_lists(std::nullopt);
  LevelPack pack(puzzle, options);
  const Status status = boards_.each("BOARD", start(), [&](const ParsedBoard& parsed) {
    puzzle.board = parsed.board;
    if (!parsed.buttons) return answer(puzzle, &pack);
    refuse_beside_flip_id();
    Puzzle flip = puzzle;
    flip.rule = *parsed.buttons;
    return answer(flip, nullptr);
  });
  note_unused_flags();
  return status;
}

}  // namespace xorboard::cli
