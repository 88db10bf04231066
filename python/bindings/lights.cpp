#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <array>
#include <xorboard/io.hpp>
#include <xorboard/lights.hpp>
#include <xorboard/survey.hpp>

#include "calls.hpp"
#include "values.hpp"

namespace xorboard::python {
namespace {

using Span = std::pair<std::uint64_t, std::uint64_t>;

Rule listed_buttons(nb::handle lists) {
  Buttons buttons;
  for (const nb::handle list : items(lists, "buttons")) {
    auto& lights = buttons.lights.emplace_back();
    for (const nb::handle light : items(list, "a button")) {
      lights.push_back(to_index(light, "a button's light"));
    }
  }
  return buttons;
}

Rule listed_graph(nb::handle edges, bool self) {
  Graph graph{.self = self};
  for (const nb::handle edge : items(edges, "graph")) {
    if (PySequence_Check(edge.ptr()) == 0 || nb::len(edge) != 2) refuse("an edge", "a pair", edge);
    graph.edges.emplace_back(to_index(edge[0], "a vertex"), to_index(edge[1], "a vertex"));
  }
  return graph;
}

/// Reads a graph if `self` is given, and else buttons.
nb::tuple read_list(const Source& source, std::optional<std::uint64_t> cells,
                    std::optional<bool> self, const Settings& settings) {
  ParsedRule parsed = released(settings, [&](const Options& options) {
    return self ? read_graph(source, cells, options) : read_buttons(source, cells, options);
  });
  if (self) std::get<Graph>(parsed.rule).self = *self;
  return nb::make_tuple(std::move(parsed.rule), to_texts(parsed.notes));
}

void bind_rules(nb::module_& module) {
  const nb::class_<Rule> rule(module, "Rule");
  module.def("rule_names", rule_names);
  module.def("named_rule", [](const std::string& name) { return named_rule(name); });
  module.def("drawn_rule", [](const Board& weights) { return Rule(drawn_rule(weights)); });
  module.def("listed_buttons", listed_buttons);
  module.def("listed_graph", listed_graph);
  module.def("read_list", read_list, nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg());
  module.def("check_not_misspelt", [](const std::string& kind, const nb::bytes& typed,
                                      const std::vector<std::string>& names) {
    check_not_misspelt(kind, to_string(typed), names);
  });
  module.def("methods", methods);
}

void make_puzzle(Puzzle* place, const Board& board, const Rule& rule, unsigned states, int wrap,
                 nb::handle goal, std::optional<Board> locked) {
  new (place) Puzzle{board,
                     rule,
                     states,
                     static_cast<Wrap>(wrap),
                     nb::isinstance<Board>(goal) ? Goal(nb::cast<Board>(goal))
                                                 : Goal(static_cast<Uniform>(nb::cast<int>(goal))),
                     std::move(locked)};
}

nb::object nullity_of(const Count& count) {
  return count.nullity ? to_python(*count.nullity) : nb::none();
}

nb::tuple count_puzzle(const Puzzle& puzzle, const Settings& settings) {
  const Count found =
      released(settings, [&](const Options& options) { return count(puzzle, options); });
  return nb::make_tuple(factors_of(found), nullity_of(found));
}

nb::tuple solve_puzzle(const Puzzle& puzzle, const Settings& settings) {
  Solution found =
      released(settings, [&](const Options& options) { return solve(puzzle, options); });
  return nb::make_tuple(factors_of(found.count), nullity_of(found.count), found.count.method,
                        std::move(found.count.solvable ? found.presses : found.proof), found.total,
                        found.optimal, found.lower_bound);
}

nb::tuple apply_presses(const Puzzle& puzzle, const Board& presses, const Settings& settings) {
  Applied after = released(
      settings, [&](const Options& options) { return xorboard::apply(puzzle, presses, options); });
  return nb::make_tuple(std::move(after.board), after.solved);
}

std::vector<Board> quiet_patterns(const Puzzle& puzzle, const Settings& settings) {
  return released(settings, [&](const Options& options) { return quiet(puzzle, options); });
}

nb::list generate_levels(const Puzzle& puzzle, std::optional<std::uint64_t> presses, bool hardest,
                         std::uint64_t seed, std::uint64_t number, const Settings& settings) {
  const LevelRequest request{presses, hardest, seed, number};
  nb::list levels;
  for (Level& level : released(
           settings, [&](const Options& options) { return generate(puzzle, request, options); })) {
    levels.append(nb::make_tuple(std::move(level.board), std::move(level.presses), level.total,
                                 level.optimal));
  }
  return levels;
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

nb::tuple survey_sizes(Span rows, std::optional<Span> cols, const Rule& rule, unsigned states,
                       int wrap, Span shard, bool with_factors, const Settings& settings) {
  Survey request{.sizes = {{rows.first, rows.second}},
                 .rule = rule,
                 .states = states,
                 .wrap = static_cast<Wrap>(wrap),
                 .fewest = settings.options.fewest,
                 .shard = shard.first,
                 .shards = shard.second};
  if (cols) request.sizes.cols = Sides{cols->first, cols->second};
  const std::uint64_t length = survey_length(request);
  constexpr double kFactorsBytes = 200;  // a list of one pair, as Python holds it
  require_memory(
      static_cast<double>(length) * (2 * sizeof(Record) + (with_factors ? kFactorsBytes : 0)),
      "the survey's table", settings);
  nb::bytearray records = new_bytes(length * sizeof(Record));
  auto* next = static_cast<Record*>(records.data());
  nb::list factors;
  const auto take = [&](std::span<const SurveyRow> done) {
    for (const SurveyRow& row : done) *next++ = record_of(row);
    if (!with_factors) return;
    const WithGil gil;
    for (const SurveyRow& row : done) factors.append(factors_of(row.count));
  };
  released(settings, [&](const Options& options) { stream_survey(request, take, options); });
  return nb::make_tuple(records, factors);
}

std::pair<Span, std::optional<Span>> parse_sizes(const std::string& text) {
  const SurveySizes sizes = parse_survey_sizes(text);
  std::optional<Span> cols;
  if (sizes.cols) cols = {sizes.cols->first, sizes.cols->last};
  return {{sizes.rows.first, sizes.rows.last}, cols};
}

}  // namespace

void bind_lights(nb::module_& module) {
  bind_rules(module);
  const nb::arg plain;
  nb::class_<Puzzle>(module, "Puzzle")
      .def("__init__", make_puzzle, plain, plain, plain, plain, plain, nb::arg().none())
      .def("count", count_puzzle)
      .def("solve", solve_puzzle)
      .def("apply", apply_presses)
      .def("quiet", quiet_patterns)
      .def("generate", generate_levels, nb::arg().none(), plain, plain, plain, plain);
  module.def("parse_survey_sizes", parse_sizes);
  module.def("survey", survey_sizes, plain, nb::arg().none(), plain, plain, plain, plain, plain,
             plain);
}

}  // namespace xorboard::python
