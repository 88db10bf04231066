#include "answers.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <array>

#include "coins.hpp"
#include "values.hpp"

namespace xorboard::python {
namespace {

nb::object nullity_of(const Count& count) {
  return count.nullity ? to_python(*count.nullity) : nb::none();
}

/// A row of a survey, in the order of _survey.py's names. kMissing stands for no value.
using Record = std::array<std::uint64_t, 6>;
constexpr std::uint64_t kMissing = ~std::uint64_t{0};

Record record_of(const SurveyRow& row) {
  const Exponent nullity = row.count.nullity.value_or(~Exponent{0});
  return {row.rows,
          row.cols,
          static_cast<std::uint64_t>(nullity),
          static_cast<std::uint64_t>(nullity >> 64),
          row.count.solvable ? 1U : 0U,
          row.fewest.value_or(kMissing)};
}

/// The bytes of an int64 array where the values fit one, and else a list.
nb::object values_of(const std::vector<Natural>& values) {
  const auto is_wide = [](const Natural& value) { return value.bit_width() > 63; };
  if (std::any_of(values.begin(), values.end(), is_wide)) {
    nb::list list;
    for (const Natural& value : values) list.append(to_python(value));
    return list;
  }
  nb::bytearray bytes = new_bytes(values.size() * sizeof(std::uint64_t));
  std::transform(values.begin(), values.end(), static_cast<std::uint64_t*>(bytes.data()),
                 [](const Natural& value) { return value.words().empty() ? 0 : value.words()[0]; });
  return bytes;
}

template <class Integer>
nb::bytearray packed_values(const heaps::Table& table, const Call& call) {
  call.request.require_memory(static_cast<double>(table.size()) * sizeof(Integer),
                              "the table of values");
  nb::bytearray bytes = new_bytes(table.size() * sizeof(Integer));
  auto* values = static_cast<Integer*>(bytes.data());
  const WithoutGil others_run;
  for (std::uint64_t i = 0; i < table.size(); ++i) {
    values[i] = static_cast<Integer>(table.value(i + 1));
  }
  return bytes;
}

/// The bytes of an array of heaps 1 and up: of int64, or for a long table of small values, int16.
nb::bytearray packed(const heaps::Table& table, const Call& call) {
  // Past this size, an array that could be a quarter as large is worth its surprises.
  constexpr std::uint64_t kLongestWide = 10'000'000;
  const auto all_small = [&](const Options& /*how*/) {
    for (std::uint64_t heap = 1; heap <= table.size(); ++heap) {
      if (table.value(heap) > INT16_MAX) return false;
    }
    return true;
  };
  const bool narrow = table.size() > kLongestWide && released(call, all_small);
  return narrow ? packed_values<std::int16_t>(table, call)
                : packed_values<std::int64_t>(table, call);
}

nb::object law_of(const std::optional<coins::Law>& law) {
  return law ? nb::object(nb::make_tuple(law->kind, law->text, law->proved, law->checked))
             : nb::none();
}

nb::object press_of(const Sequence::value_type& place, bool backward) {
  return backward ? nb::make_tuple(place[0], place[1], -1) : nb::make_tuple(place[0], place[1]);
}

/// For a Solution or a Level: the bytes of an int64 array, or None.
nb::object turns_of(const auto& found) {
  if (!found.turns) return nb::none();
  const std::vector<std::int64_t>& times = found.turns->times;
  return nb::bytearray(times.data(), times.size() * sizeof(std::int64_t));
}

/// The same: its proof, its presses, or the shape of its turns.
Board cells_of(const auto& found) {
  return found.turns ? found.turns->shape : found.presses.rows() > 0 ? found.presses : found.proof;
}

nb::object sequence_of(const auto& found, const Call& call) {
  if (!found.sequence) return nb::none();
  constexpr double kPlaceBytes = 128;  // a tuple of two ints, as Python holds it
  call.request.require_memory(kPlaceBytes * static_cast<double>(found.total),
                              "the sequence as a list");
  nb::list places;
  for (const auto& place : *found.sequence)
    places.append(press_of(place, !found.backward.empty() && found.backward[places.size()]));
  return places;
}

struct Converter {
  const Call& call;

  nb::object operator()(const Count& count) const {
    return nb::make_tuple(factors_of(count), nullity_of(count));
  }

  nb::object operator()(const Solution& found) const {
    return nb::make_tuple(found.count.counted ? factors_of(found.count) : nb::none(),
                          nullity_of(found.count), found.count.method, found.count.solvable,
                          cells_of(found), turns_of(found), found.total, found.optimal,
                          found.lower_bound, sequence_of(found, call), found.cost);
  }

  nb::object operator()(const Hint& next) const {
    return nb::make_tuple(next.solvable,
                          next.press ? press_of(*next.press, next.backward) : nb::none(),
                          next.solvable ? nb::cast(next.total) : nb::none(), next.optimal);
  }

  nb::object operator()(const Applied& after) const {
    return nb::make_tuple(Board(after.board), after.solved);
  }

  nb::object operator()(const std::vector<Board>& patterns) const {
    return nb::cast(patterns, nb::rv_policy::copy);
  }

  /// Its Markdown and its SVG. The rest comes from its JSON.
  nb::object operator()(const Explanation& method) const {
    nb::list forms;
    for (const Format format : {Format::kMarkdown, Format::kSvg}) {
      std::string text;
      if (call.question) {
        write_explanation(
            call.question->puzzle(), method, format, [&](std::string_view bytes) { text += bytes; },
            call.question->context().marks);
      }
      forms.append(to_text(text));
    }
    return forms;
  }

  nb::object operator()(const PressMatrix& matrix) const {
    return nb::cast(released(call, [&](const Options& options) { return dense(matrix, options); }));
  }

  nb::object operator()(const question::Levels& made) const {
    nb::list levels;
    const bool hardest = made.request.hardest;
    for (const Level& level : made.levels) {
      levels.append(nb::make_tuple(Board(level.board), cells_of(level), turns_of(level),
                                   sequence_of(level, call), level.total,
                                   hardest ? nb::cast(level.optimal) : nb::none(),
                                   hardest ? nb::cast(level.upper_bound) : nb::none()));
    }
    std::string puzzle;
    JsonWriter json([&](std::string_view bytes) { puzzle += bytes; });
    if (call.question) question::write_flags(call.question->puzzle(), json);
    return nb::make_tuple(levels, made.request.unsolvable, puzzle);
  }

  nb::object operator()(const question::SurveyPlan& plan) const {
    const std::uint64_t length = survey_length(plan.survey);
    constexpr double kFactorsBytes = 200;  // a list of one pair, as Python holds it
    call.request.require_memory(
        static_cast<double>(length) * (2 * sizeof(Record) + (plan.counts ? kFactorsBytes : 0)),
        "the survey's table");
    nb::bytearray records = new_bytes(length * sizeof(Record));
    auto* next = static_cast<Record*>(records.data());
    nb::list factors;
    const auto take = [&](std::span<const SurveyRow> done) {
      for (const SurveyRow& row : done) *next++ = record_of(row);
      if (!plan.counts) return;
      const WithGil gil;
      for (const SurveyRow& row : done) factors.append(factors_of(row.count));
    };
    released(call, [&](const Options& options) { stream_survey(plan.survey, take, options); });
    return nb::make_tuple(records, plan.survey.fewest, plan.survey.solid,
                          plan.counts ? nb::object(factors) : nb::none(), plan.guesses,
                          law_of(plan.law));
  }

  nb::object operator()(const coins::Solution& found) const {
    return nb::make_tuple(to_python(found.grundy), move_of(found.move, call));
  }

  nb::object operator()(const std::optional<coins::Move>& move) const {
    if (!move || size(*move) <= question::kMostListedCoins) return move_of(move, call)[0];
    return entries_of(released(call, [&](const Options& how) { return boxes_of(*move, how); }));
  }

  nb::object operator()(const coins::Position& position) const {
    if (const auto* board = std::get_if<Board>(&position)) return nb::cast(Board(*board));
    return entries_of(std::get<coins::CoinList>(position));
  }

  nb::object operator()(const question::ValueTable& found) const {
    const auto& [table, law] = found;
    return nb::make_tuple(values_of(table.values), table.sides, law_of(law));
  }

  nb::object operator()(const sums::Solution& found) const {
    nb::list moves;
    for (const sums::Move& move : found.moves) {
      moves.append(found.of_heaps ? nb::make_tuple(move.in_heaps.heap, move.in_heaps.leaves)
                                  : nb::make_tuple(move.part, to_text(move.position)));
    }
    return nb::make_tuple(found.first_wins, found.grundy ? to_python(*found.grundy) : nb::none(),
                          moves, found.play.all_moves);
  }

  nb::object operator()(const question::HeapTable& found) const {
    return nb::make_tuple(packed(found.table, call), found.table.size(), law_of(found.law));
  }

  nb::object operator()(const question::Number& number) const { return to_python(number.value); }

  /// The others are small, and Python takes them from their JSON.
  nb::object operator()(const auto& /*answer*/) const { return nb::none(); }
};

}  // namespace

nb::object answer_to_python(const question::Answer& answer, const Call& call) {
  return std::visit(Converter{call}, answer);
}

nb::str Report::json(nb::handle labels, std::optional<std::size_t> level) const {
  std::string text;
  const Sink sink = [&](std::string_view bytes) { text += bytes; };
  if (level) {
    const auto& made = std::get<question::Levels>(answer);
    JsonWriter writer(sink);
    question::write_level(context.puzzle, made.request, made.levels.at(*level), writer);
  } else {
    question::Context named = context;
    if (auto* graph = std::get_if<Graph>(&named.puzzle.rule);
        graph != nullptr && !labels.is_none()) {
      graph->names.clear();
      for (const nb::handle label : labels)
        graph->names.push_back(to_bytes(nb::str(label), "graph"));
    }
    const WithoutGil others_run;
    write_json(named, answer, sink, {});
  }
  text.pop_back();  // the line end
  return to_text(text);
}

nb::bytes Report::screenshot() const {
  const Board& presses = std::get<Solution>(answer).presses;
  if (!context.picture) throw InputError("this board came from no picture");
  if (presses.rows() == 0) throw InputError("this answer has no board of presses to draw");
  std::string png;
  {
    const WithoutGil others_run;
    draw_on_picture(*context.picture, presses, [&](std::string_view bytes) { png += bytes; });
  }
  return nb::bytes(png.data(), png.size());
}

}  // namespace xorboard::python
