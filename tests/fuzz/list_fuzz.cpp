// Lists of buttons, graphs, matrices, sizes and machines, and numbers.
#include <xorboard/support/judges.hpp>
#include <xorboard/support/row_reader.hpp>

#include "fuzz.hpp"

void xorboard::test::fuzz(const std::string& bytes) {
  constexpr std::uint64_t kCells = 9;
  const Source source = Source::text(bytes);
  accepted([&] {
    const Rule rule = read_buttons(source, kCells, {}, little_memory()).rule;
    for (const auto& lights : std::get<Buttons>(rule).lights) {
      for (const std::uint64_t light : lights) require(light < kCells);
    }
  });
  accepted([&] {
    const Rule rule = read_graph(source, kCells, {}, little_memory()).rule;
    for (const auto& [from, to] : std::get<Graph>(rule).edges) {
      require(from < kCells && to < kCells);
    }
  });
  accepted([&] { static_cast<void>(read_graph(source, {}, {}, little_memory())); });
  accepted([&] {
    const ListOptions alone{.base = 1, .directed = true, .alone = true};
    const ParsedRule parsed = read_graph(source, {}, alone, little_memory());
    for (const auto& [from, to] : std::get<Graph>(parsed.rule).edges) {
      require(from < parsed.lights && to < parsed.lights);
    }
  });
  accepted([&] {
    constexpr unsigned kStates = 6;
    const ParsedRule parsed = read_matrix(source, kStates, Empty::kAsOff, little_memory());
    const auto& buttons = std::get<Buttons>(parsed.rule);
    for (std::size_t i = 0; i < buttons.lights.size(); ++i) {
      for (const std::uint64_t light : buttons.lights[i]) require(light < parsed.lights);
      for (const unsigned steps : buttons.steps.at(i)) require(steps > 0 && steps < kStates);
    }
  });
  accepted([&] {
    RowReader sizes(source, little_memory());
    while (const auto size = sizes.next_size()) require(size->rows > 0 && size->cols <= kMaxSide);
  });
  accepted([&] { static_cast<void>(judge_aoc_2025_10(source, little_memory())); });
  accepted([&] { static_cast<void>(parse_survey_sizes(bytes)); });
  accepted([&] {
    if (const auto number = parse_number(bytes)) {
      require(parse_number(std::to_string(*number)) == number);
    }
  });
}
