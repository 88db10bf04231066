// Lists of buttons, edges, sizes and machines, and numbers.
#include <xorboard/support/factory_judge.hpp>

#include "fuzz.hpp"

void xorboard::test::fuzz(const std::string& bytes) {
  constexpr std::uint64_t kCells = 9;
  const Source source = Source::text(bytes);
  accepted([&] {
    const Rule rule = read_buttons(source, kCells, little_memory()).rule;
    for (const auto& lights : std::get<Buttons>(rule).lights) {
      for (const std::uint64_t light : lights) require(light < kCells);
    }
  });
  accepted([&] {
    const Rule rule = read_graph(source, kCells, little_memory()).rule;
    for (const auto& [from, to] : std::get<Graph>(rule).edges) {
      require(from < kCells && to < kCells);
    }
  });
  accepted([&] { static_cast<void>(read_graph(source, {}, little_memory())); });
  accepted([&] {
    SizeList sizes(source, little_memory());
    while (const auto size = sizes.next()) require(size->rows > 0 && size->cols <= kMaxSide);
  });
  accepted([&] { static_cast<void>(judge_aoc_2025_10(source, little_memory())); });
  accepted([&] { static_cast<void>(parse_survey_sizes(bytes)); });
  accepted([&] {
    if (const auto number = parse_number(bytes)) {
      require(parse_number(std::to_string(*number)) == number);
    }
  });
}
