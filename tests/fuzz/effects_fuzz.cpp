// Buttons as a player describes them: names, steps, and boards before and after a press.
#include "fuzz.hpp"
#include "io/files/formats.hpp"

void xorboard::test::fuzz(const std::string& bytes) {
  for (const Ends ends : {Ends::kWrap, Ends::kStop}) {
    accepted([&] {
      const Puzzle puzzle{.states = 5, .ends = ends};
      WideNumbers wide;
      ReadSettings how{{.states = puzzle.states}};
      how.role = "effects";
      if (ends == Ends::kStop) how.wide = &wide;
      if (ends == Ends::kStop) how.marks = "RGB";
      const ParsedRule parsed = io::read_entries(Source::text(bytes), how, puzzle, little_memory());
      const auto& buttons = std::get<Buttons>(parsed.rule);
      require(buttons.names.empty() || buttons.names.size() == buttons.lights.size());
      for (const auto& lights : buttons.lights) {
        for (const std::uint64_t light : lights) require(light < parsed.lights);
      }
    });
  }
}
