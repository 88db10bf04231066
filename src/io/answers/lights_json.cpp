#include "io/answers/lights_json.hpp"

#include "xorboard/answers.hpp"
#include "xorboard/support/answer_words.hpp"

namespace xorboard {
namespace {

std::optional<std::string> digits_of(const Count& count, const JsonOptions& options) {
  return options.modulus ? std::to_string(residue(count, *options.modulus)) : decimal(count);
}

void write_places(const char* key, const Sequence& places, JsonWriter& json) {
  json.key(key).begin_array();
  for (const auto& place : places) io::write_press(place, false, json);
  json.end_array();
}

}  // namespace

void io::write_press(const Sequence::value_type& place, bool backward, JsonWriter& json) {
  json.begin_array().integer(place[0]).integer(place[1]);
  if (backward) json.signed_integer(-1);
  json.end_array();
}

void io::write_sequence(const Sequence& sequence, const std::vector<bool>& backward,
                        JsonWriter& json) {
  json.key("sequence").begin_array();
  for (std::size_t i = 0; i < sequence.size(); ++i)
    write_press(sequence[i], i < backward.size() && backward[i], json);
  json.end_array();
}

void io::write_numbers(std::span<const std::int64_t> numbers, std::size_t cols, JsonWriter& json) {
  json.begin_array();
  for (std::size_t i = 0; i < numbers.size(); i += std::max<std::size_t>(1, cols)) {
    if (cols == 0) json.signed_integer(numbers[i]);
    if (cols > 0) write_numbers(numbers.subspan(i, cols), 0, json);
  }
  json.end_array();
}

void io::write_presses(const Puzzle& puzzle, const Board& presses,
                       const std::optional<Turns>& turns, JsonWriter& json) {
  const bool flat = lists_presses(puzzle);
  if (turns) return write_numbers(turns->times, flat ? 0 : turns->shape.cols(), json);
  flat ? json.cells(presses, "0") : json.rows(presses, "0");
}

void io::write_method(const Puzzle& puzzle, const Explanation& method, JsonWriter& json) {
  json.key("steps").begin_array();
  for (const auto& [light, button] : method.steps) {
    write_press(light, false, json.begin_object().key("light"));
    write_press(button, false, json.key("button"));
    json.end_object();
  }
  write_places("checks", method.checks, json.end_array());
  json.key("table").begin_array();
  for (const Explanation::Row& row : method.table) {
    json.begin_object().key("left").begin_array();
    for (const Cell value : row.left) json.integer(value);
    write_presses(puzzle, {}, row.presses, json.end_array().key("presses"));
    if (row.raise != 0) json.key("raise").integer(row.raise);
    json.end_object();
  }
  json.end_array().key("complete").boolean(method.complete).key("tests").begin_array();
  for (const Board& weights : method.tests) json.rows(weights, "0");
  write_names(puzzle, json.end_array());
  if (method.stages.empty()) return;
  json.key("solvable").boolean(method.solved).key("stages").begin_array();
  for (const Explanation::Stage& stage : method.stages) {
    json.begin_object().key("row");
    stage.row ? json.integer(*stage.row) : json.null();
    write_presses(puzzle, {}, stage.presses, json.key("presses"));
    json.key("board").rows(stage.board).end_object();
  }
  json.end_array();
}

void io::write_count(const Count& count, const std::optional<std::string>& digits,
                     JsonWriter& json) {
  json.key("solvable").boolean(count.solvable).key("count");
  digits&& count.counted ? json.string(*digits) : json.null();
  json.key("factors");
  if (count.solvable && count.counted) {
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
  if (press_names(puzzle).empty()) return;
  json.key("names").begin_array();
  for (const std::string& name : press_names(puzzle)) json.string(name);
  json.end_array();
}

void io::write_solution(const Puzzle& puzzle, const Solution& solution,
                        const std::optional<std::string>& digits, bool presses, JsonWriter& json) {
  write_count(solution.count, digits, json);
  if (solution.count.solvable) {
    if (presses) write_presses(puzzle, solution.presses, solution.turns, json.key("presses"));
    if (presses && solution.sequence) write_sequence(*solution.sequence, solution.backward, json);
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
  for (const Board& pattern : patterns) write_presses(puzzle, pattern, {}, json);
  write_names(puzzle, json.end_array());
}

void write_json(const Puzzle& puzzle, const std::vector<Board>& patterns, const Sink& sink) {
  JsonWriter json(sink);
  io::write_patterns(puzzle, patterns, json.begin_object());
  json.end_object();
}

}  // namespace xorboard
