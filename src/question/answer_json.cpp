// Every answer as JSON.
#include <fmt/format.h>

#include "base/board_planes.hpp"
#include "base/job.hpp"
#include "io/answers/cell_writer.hpp"
#include "io/answers/lights_json.hpp"
#include "io/sheets/sheet.hpp"
#include "xorboard/answers.hpp"
#include "xorboard/coins_text.hpp"
#include "xorboard/support/long_numbers.hpp"
#include "xorboard/support/question.hpp"

namespace xorboard::question {
namespace {

/// Writes the members of an answer.
class AnswerWriter {
 public:
  AnswerWriter(const Context& context, const Options& options, JsonWriter& json, bool presses)
      : context_(context), options_(options), json_(json), presses_(presses) {}

  void operator()(const Count& count) {
    io::write_count(count, digits_of(count), begin());
    io::write_names(context_.puzzle, json_);
  }
  void operator()(const Solution& solution) {
    io::write_solution(context_.puzzle, solution, digits_of(solution.count), presses_, begin());
  }
  void operator()(const Hint& next) {
    begin().key("solvable").boolean(next.solvable).key("press");
    next.press ? io::write_press(*next.press, next.backward, json_)
               : static_cast<void>(json_.null());
    json_.key("total");
    next.solvable ? json_.integer(next.total) : json_.null();
    io::write_names(context_.puzzle, json_.key("optimal").boolean(next.optimal));
  }
  void operator()(const Applied& applied) {
    begin().key("board").rows(applied.board).key("solved").boolean(applied.solved);
    io::write_names(context_.puzzle, json_);
  }
  void operator()(const Explanation& method) {
    io::write_method(context_.puzzle, method, begin());
    io::write_json(io::sheet_of(context_.puzzle, method, context_.marks), json_.key("passages"));
  }
  void operator()(const PressMatrix& matrix) {
    const Board entries = dense(matrix, options_);
    io::write_names(context_.puzzle, begin().key("matrix").rows(entries));
  }
  void operator()(const std::vector<Board>& patterns) {
    io::write_patterns(context_.puzzle, patterns, json_);
  }
  void operator()(const Levels& made) {
    write_levels(context_.puzzle, made.request, made.levels, json_);
  }

  void operator()(const SurveyPlan& plan) {
    json_.key("table").begin_array();
    const auto take = [&](std::span<const SurveyRow> rows) {
      for (const SurveyRow& row : rows) write_json(row, plan.survey.fewest, plan.counts, json_);
    };
    stream_survey(plan.survey, take, options_);
    json_.end_array();
    if (plan.guesses) write_law(plan.law, json_);
  }

  void operator()(const coins::Solution& solution) {
    begin().key("winner").string(solution.move ? "first" : "second").key("grundy");
    number(solution.grundy);
    move(solution.move);
  }

  void operator()(const std::optional<coins::Move>& best) { move(best); }

  void operator()(const coins::Position& position) {
    if (const auto* board = std::get_if<Board>(&position)) {
      json_.key("board").rows(*board);
    } else {
      json_.key("at").string(coins::to_string(std::get<coins::CoinList>(position)));
    }
  }

  void operator()(const ValueTable& found) {
    const Natural* next = found.table.values.data();
    json_.key("values");
    values(found.table.sides, next);
    write_law(found.law, json_);
  }

  void operator()(const std::vector<coins::CatalogueEntry>& games) {
    json_.key("games").begin_array();
    for (const coins::CatalogueEntry& game : games) {
      json_.begin_object().key("name").string(game.name).key("dimensions");
      game.dimensions == 0 ? json_.null() : json_.integer(game.dimensions);
      json_.key("moves").string(game.moves).key("law");
      game.law.empty() ? json_.null() : json_.string(game.law);
      json_.key("example").string(game.example).end_object();
    }
    json_.end_array();
  }

  void operator()(const sums::Solution& found) {
    const auto write = [&](const sums::Move& made) {
      if (found.of_heaps) {
        json_.begin_object().key("heap").integer(made.in_heaps.heap).key("leaves");
        list(made.in_heaps.leaves);
      } else {
        json_.begin_object().key("part").integer(made.part).key("position").string(made.position);
      }
      json_.end_object();
    };
    json_.key("winner").string(found.first_wins ? "first" : "second").key("grundy");
    found.grundy ? number(*found.grundy) : static_cast<void>(json_.null());
    json_.key("move");
    found.moves.empty() ? static_cast<void>(json_.null()) : write(found.moves[0]);
    if (!found.play.all_moves) return;
    json_.key("moves").begin_array();
    std::ranges::for_each(found.moves, write);
    json_.end_array();
  }

  void operator()(const HeapTable& found) {
    json_.key("values").begin_array();
    for (std::uint64_t heap = 1; heap <= found.table.size(); ++heap) {
      json_.string(std::to_string(found.table.value(heap)));
    }
    json_.end_array();
    write_law(found.law, json_);
  }

  void operator()(const Guessed& found) {
    write_law(found.law, json_);
    json_.key("values").begin_array();
    for (const auto& digits : found.values) digits ? json_.string(*digits) : json_.null();
    json_.end_array();
  }

  void operator()(const heaps::Period& found) {
    json_.key("period").integer(found.period).key("start").integer(found.start);
  }

  void operator()(const Number& found) {
    begin().key(found.key);
    number(found.value);
  }

  void operator()(const Info& facts) {
    json_.key("version").string(facts.version).key("isa").string(facts.isa);
    json_.key("available").begin_array();
    for (const std::string& isa : facts.available) json_.string(isa);
    json_.end_array().key("threads").integer(facts.threads);
    json_.key("memory_limit").integer(facts.memory_limit);
  }

  void operator()(const Readings& found) {
    for (const auto& [name, value] : found.values) {
      json_.key(name);
      if (const auto* board = std::get_if<Board>(&value)) {
        json_.rows(*board);
      } else if (const auto* game = std::get_if<coins::Game>(&value)) {
        json_.begin_object().key("name").string(game->name());
        json_.key("dimensions").integer(game->dimensions());
        json_.key("live").string(std::string(1, game->live_face())).end_object();
      } else if (const auto* whole = std::get_if<Natural>(&value)) {
        number(*whole);
      } else if (const auto* holds = std::get_if<bool>(&value)) {
        json_.boolean(*holds);
      } else {
        lists(std::get<Lists>(value));
      }
    }
    if (!found.puzzle) return;
    io::write_names(*found.puzzle, json_);
    write_flags(*found.puzzle, json_.key("puzzle"), false);
  }

 private:
  /// Starts an answer about one level.
  JsonWriter& begin() {
    return context_.level_name.empty() ? json_ : json_.key("name").string(context_.level_name);
  }

  [[nodiscard]] std::optional<std::string> digits_of(const Count& count) const {
    return context_.modulus ? to_string(long_residue(count, *context_.modulus)) : decimal(count);
  }

  void number(const Natural& value) {
    const std::optional<std::string> digits = short_decimal(value);
    digits ? json_.string(*digits) : json_.null();
  }

  void values(std::span<const std::uint64_t> sides, const Natural*& next) {
    if (sides.empty()) return number(*next++);
    json_.begin_array();
    for (std::uint64_t i = 0; i < sides[0]; ++i) values(sides.subspan(1), next);
    json_.end_array();
  }

  JsonWriter& list(std::span<const std::uint64_t> numbers) {
    json_.begin_array();
    for (const std::uint64_t each : numbers) json_.integer(each);
    return json_.end_array();
  }

  void lists(const Lists& all) {
    json_.begin_array();
    for (const std::vector<std::uint64_t>& numbers : all) list(numbers);
    json_.end_array();
  }

  void move(const std::optional<coins::Move>& made) {
    if (!made) {
      json_.key("move").null();
    } else if (size(*made) <= kMostListedCoins) {
      const Lists turned = coins_of(*made, options_);
      json_.key("move");
      lists(turned);
    } else {
      json_.key("move_runs").begin_array();
      for (const coins::Move::Product& run : made->runs) product(run);
      json_.end_array();
    }
  }

  void product(const coins::Move::Product& run) {
    json_.begin_array();
    for (const std::vector<coins::Range>& side : run) {
      json_.begin_array();
      for (const coins::Range range : side) {
        json_.begin_array().integer(range.first).integer(range.last).end_array();
      }
      json_.end_array();
    }
    json_.end_array();
  }

  const Context& context_;
  const Options& options_;
  JsonWriter& json_;
  bool presses_;
};

/// A digit and a comma for each cell, and brackets for each row.
double bytes_of_rows(double rows, double cols) { return rows * (2 * cols + 2); }

double ones_in(const BitGrid& grid) {
  double count = 0;
  for (std::uint64_t cell = 0; grid.drawn() && cell < grid.rows() * grid.cols(); ++cell)
    count += grid.get(cell) ? 1 : 0;
  return count;
}

double bytes_of_matrix(const Puzzle& puzzle) {
  const Board& board = puzzle.board;
  const double lights = static_cast<double>(board.rows()) * static_cast<double>(board.cols()) -
                        ones_in(BoardPlanes::of(board)->holes);
  const auto* listed = std::get_if<Buttons>(&puzzle.rule);
  double buttons = listed != nullptr ? static_cast<double>(listed->lights.size()) : lights;
  if (puzzle.locked) {
    const BitGrid& locks = BoardPlanes::of(*puzzle.locked)->value_bits[0];
    buttons = !locks.drawn() && locks.fill() ? 0 : std::max(0.0, buttons - ones_in(locks));
  }
  return bytes_of_rows(lights, buttons);
}

void write_picture_key(const PictureBoard& seen, JsonWriter& json) {
  json.key("picture").begin_object().key("board").rows(seen.board).key("crop").begin_array();
  const auto [x, y, width, height] = seen.crop;
  json.integer(x).integer(y).integer(width).integer(height).end_array();
  json.key("colors").begin_array();
  for (const Color color : seen.colors) json.string(fmt::format("#{:06x}", color));
  json.end_array().end_object();
}

void write_reporting(const Context& context, const Answer& answer, const Sink& sink,
                     const Options& options, bool presses, const std::function<double()>& bytes) {
  Job job(options);
  JsonWriter json(io::reporting(job, bytes, sink));
  std::visit(AnswerWriter(context, options, json.begin_object(), presses), answer);
  if (context.picture) write_picture_key(*context.picture, json);
  write_notes(context.notes, json);
  json.end_object();
}

}  // namespace

double least_json_bytes(const Question& question) {
  constexpr double kBytesForAValue = 4;  // a digit in quotes, and a comma
  const Request& request = question.request();
  const CommandId command = request.command().id;
  if (command == kMatrix) return bytes_of_matrix(question.puzzle());
  if (command == kHeapsTable)
    return kBytesForAValue * static_cast<double>(request.number("board").value_or(0));
  if ((command & (kSolve | kApply | kGenerate)) == 0 || request.has("only_lit") ||
      request.has("ends") || std::holds_alternative<Buttons>(question.puzzle().rule))
    return 0;
  const Board& board = question.puzzle().board;
  return static_cast<double>(request.number("number").value_or(1)) *
         bytes_of_rows(static_cast<double>(board.rows()), static_cast<double>(board.cols()));
}

void write_json(const Question& question, const Answer& answer, const Sink& sink, bool presses) {
  Options options = question.request().options();
  const auto* solution = std::get_if<Solution>(&answer);
  if (solution != nullptr && solution->interrupted) options.cancelled = {};
  write_reporting(question.context(), answer, sink, options, presses,
                  [&] { return least_json_bytes(question); });
}

void write_json(const Context& context, const Answer& answer, const Sink& sink,
                const Options& options, bool presses) {
  write_reporting(context, answer, sink, options, presses, [] { return 0.0; });
}

void write_law(const std::optional<coins::Law>& law, JsonWriter& json) {
  json.key("law");
  if (law) {
    json.begin_object().key("kind").string(law->kind).key("text").string(law->text);
    json.key("proved").boolean(law->proved).key("checked").integer(law->checked).end_object();
  } else {
    json.null();
  }
}

void write_json(const SurveyRow& row, bool fewest, bool count, JsonWriter& json) {
  const auto maybe = [&](std::string_view key, const std::optional<Exponent>& number) {
    json.key(key);
    number ? json.integer(*number) : json.null();
  };
  json.begin_object();
  if (row.layers) json.key("layers").integer(*row.layers);
  json.key("rows").integer(row.rows).key("cols").integer(row.cols);
  maybe("nullity", row.count.nullity);
  json.key("solvable").boolean(row.count.solvable);
  if (fewest) maybe("fewest", row.fewest);
  if (count) json.key("factored").string(factored(row.count));
  json.end_object();
}

}  // namespace xorboard::question
