#include "io/answers/lights_json.hpp"

#include "xorboard/answers.hpp"

namespace xorboard {
namespace {

std::optional<std::string> digits_of(const Count& count, const JsonOptions& options) {
  return options.modulus ? std::to_string(residue(count, *options.modulus)) : decimal(count);
}

void write_sequence(const Sequence& sequence, JsonWriter& json) {
  json.begin_array();
  for (const auto& [row, col] : sequence) json.begin_array().integer(row).integer(col).end_array();
  json.end_array();
}

}  // namespace

void io::write_presses(const Puzzle& puzzle, const Board& presses, JsonWriter& json) {
  const auto* buttons = std::get_if<Buttons>(&puzzle.rule);
  const bool flat =
      buttons != nullptr ? !buttons->on_cells : std::holds_alternative<Graph>(puzzle.rule);
  flat ? json.cells(presses, "0") : json.rows(presses, "0");
}

void io::write_count(const Count& count, const std::optional<std::string>& digits,
                     JsonWriter& json) {
  json.key("solvable").boolean(count.solvable).key("count");
  digits ? json.string(*digits) : json.null();
  json.key("factors");
  if (count.solvable) {
    json.begin_array();
    for (const Factor& factor : count.factors) {
      json.begin_array().integer(factor.prime).integer(factor.exponent).end_array();
    }
    json.end_array();
  } else {
    json.null();
  }
  json.key("nullity");
  count.nullity ? json.integer(*count.nullity) : json.null();
  json.key("method").string(count.method);
}

void io::write_names(const Puzzle& puzzle, JsonWriter& json) {
  const auto* graph = std::get_if<Graph>(&puzzle.rule);
  if (graph == nullptr || graph->names.empty()) return;
  json.key("names").begin_array();
  for (const std::string& name : graph->names) json.string(name);
  json.end_array();
}

void io::write_solution(const Puzzle& puzzle, const Solution& solution,
                        const std::optional<std::string>& digits, bool presses, JsonWriter& json) {
  write_count(solution.count, digits, json);
  if (solution.count.solvable) {
    if (presses) write_presses(puzzle, solution.presses, json.key("presses"));
    if (presses && solution.sequence) write_sequence(*solution.sequence, json.key("sequence"));
    json.key("total").integer(solution.total).key("optimal").boolean(solution.optimal);
    json.key("lower_bound").integer(solution.lower_bound).key("proof").null();
    if (solution.cost) json.key("cost").integer(*solution.cost);
  } else {
    if (presses) json.key("presses").null();
    if (presses && solution.sequence) json.key("sequence").null();
    json.key("total").null().key("optimal").boolean(false).key("lower_bound").null();
    json.key("proof");
    solution.proof.rows() == 0 ? json.null() : json.rows(solution.proof, "0");
    if (puzzle.cost) json.key("cost").null();
  }
  write_names(puzzle, json);
}

void write_json(const Count& count, const Sink& sink, const JsonOptions& options) {
  JsonWriter json(sink);
  io::write_count(count, digits_of(count, options), json.begin_object());
  json.end_object();
}

void write_json(const Puzzle& puzzle, const Solution& solution, const Sink& sink,
                const JsonOptions& options) {
  JsonWriter json(sink);
  io::write_solution(puzzle, solution, digits_of(solution.count, options), options.presses,
                     json.begin_object());
  json.end_object();
}

void write_json(const Applied& applied, const Sink& sink) {
  JsonWriter json(sink);
  json.begin_object().key("board").rows(applied.board).key("solved").boolean(applied.solved);
  json.end_object();
}

void io::write_patterns(const Puzzle& puzzle, const std::vector<Board>& patterns,
                        JsonWriter& json) {
  json.key("patterns").begin_array();
  for (const Board& pattern : patterns) write_presses(puzzle, pattern, json);
  write_names(puzzle, json.end_array());
}

void write_json(const Puzzle& puzzle, const std::vector<Board>& patterns, const Sink& sink) {
  JsonWriter json(sink);
  io::write_patterns(puzzle, patterns, json.begin_object());
  json.end_object();
}

}  // namespace xorboard
