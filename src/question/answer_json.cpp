// Every answer as JSON.
#include "io/answers/lights_json.hpp"
#include "xorboard/answers.hpp"
#include "xorboard/coins_text.hpp"
#include "xorboard/support/long_numbers.hpp"
#include "xorboard/support/question.hpp"

namespace xorboard::question {
namespace {

/// Writes the members of an answer.
class AnswerWriter {
 public:
  AnswerWriter(const Question& question, JsonWriter& json, bool presses)
      : question_(question), json_(json), presses_(presses) {}

  void operator()(const Count& count) {
    io::write_count(count, digits_of(count), begin());
    io::write_names(question_.puzzle(), json_);
  }
  void operator()(const Solution& solution) {
    io::write_solution(question_.puzzle(), solution, digits_of(solution.count), presses_, begin());
  }
  void operator()(const Applied& applied) {
    begin().key("board").rows(applied.board).key("solved").boolean(applied.solved);
    io::write_names(question_.puzzle(), json_);
  }
  void operator()(const PressMatrix& matrix) {
    const Board entries = dense(matrix, options());
    io::write_names(question_.puzzle(), begin().key("matrix").rows(entries));
  }
  void operator()(const std::vector<Board>& patterns) {
    io::write_patterns(question_.puzzle(), patterns, json_);
  }
  void operator()(const Levels& made) {
    write_levels(question_.puzzle(), made.request, made.levels, json_);
  }

  void operator()(const SurveyPlan& plan) {
    json_.key("table").begin_array();
    const auto take = [&](std::span<const SurveyRow> rows) {
      for (const SurveyRow& row : rows) write_json(row, plan.survey.fewest, plan.counts, json_);
    };
    stream_survey(plan.survey, take, options());
    json_.end_array();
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
    law(found.law);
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

  void operator()(const heaps::Solution& solution) {
    json_.key("winner").string(solution.move ? "first" : "second");
    json_.key("grundy").string(std::to_string(solution.grundy)).key("move");
    if (solution.move) {
      json_.begin_object().key("heap").integer(solution.move->heap).key("leaves").begin_array();
      for (const std::uint64_t size : solution.move->leaves) json_.integer(size);
      json_.end_array().end_object();
    } else {
      json_.null();
    }
  }

  void operator()(const HeapTable& found) {
    json_.key("values").begin_array();
    for (std::uint64_t heap = 1; heap <= found.table.size(); ++heap) {
      json_.string(std::to_string(found.table.value(heap)));
    }
    json_.end_array();
    law(found.law);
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
  }

 private:
  [[nodiscard]] const Options& options() const { return question_.request().options(); }

  /// Starts an answer about one level.
  JsonWriter& begin() {
    return question_.level_name().empty() ? json_
                                          : json_.key("name").string(question_.level_name());
  }

  [[nodiscard]] std::optional<std::string> digits_of(const Count& count) const {
    const Value* modulus = question_.request().find("mod");
    if (modulus == nullptr) return decimal(count);
    return to_string(long_residue(count, std::get<Natural>(*modulus)));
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

  void law(const std::optional<coins::Law>& found) {
    json_.key("law");
    if (found) {
      json_.begin_object().key("kind").string(found->kind).key("text").string(found->text);
      json_.key("proved").boolean(found->proved).end_object();
    } else {
      json_.null();
    }
  }

  void lists(const Lists& all) {
    json_.begin_array();
    for (const std::vector<std::uint64_t>& list : all) {
      json_.begin_array();
      for (const std::uint64_t index : list) json_.integer(index);
      json_.end_array();
    }
    json_.end_array();
  }

  void move(const std::optional<coins::Move>& made) {
    if (!made) {
      json_.key("move").null();
    } else if (size(*made) <= kMostListedCoins) {
      const Lists turned = coins_of(*made, options());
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

  const Question& question_;
  JsonWriter& json_;
  bool presses_;
};

}  // namespace

void write_json(const Question& question, const Answer& answer, const Sink& sink, bool presses) {
  JsonWriter json(sink);
  std::visit(AnswerWriter(question, json.begin_object(), presses), answer);
  write_notes(question.notes(), json);
  json.end_object();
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
