// Files of many small puzzles, through the program.
#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <random>
#include <string>

#include "harness/harness.hpp"

namespace xorboard::bench {
namespace {

const Benchmark graphs("graph6", [] {
  constexpr double kGraphs = 274'668;  // on 9 vertices: OEIS A000088
  const std::string path = scratch("graphs.g6");
  const double making = seconds([&] {
    // NOLINTNEXTLINE(bugprone-command-processor): the peer is a program
    expect(std::system(("nauty-geng -q 9 > " + path).c_str()) == 0, "nauty's geng");
  });
  const Process counted = run("count --each --graph " + path);
  expect(static_cast<double>(std::ranges::count(counted.output, '\n')) == kGraphs,
         "a line for each");
  print({"`count --each --graph`, all graphs on 9 vertices", counted.seconds, "`geng`, making them",
         making, "500,000 a second",
         fmt::format("{:.1f} million a second", kGraphs / counted.seconds / 1e6)});
});

const Benchmark packs("pack in JSON", [] {
  const std::string json = scratch("pack.json");
  const std::string text = scratch("pack.txt");
  {
    std::mt19937_64 random(1);
    std::ofstream as_json(json);
    std::ofstream as_text(text);
    as_json << R"({"levels":[)";
    for (int level = 0; level < 1'000'000; ++level) {
      const std::uint64_t bits = random();
      as_json << (level > 0 ? "," : "") << R"({"name":"level )" << level
              << R"(","size":5,"board":[)";
      for (int cell = 0; cell < 25; ++cell) {
        as_json << (bits >> cell & 1) << (cell < 24 ? "," : "]}");
        as_text << (bits >> cell & 1) << (cell == 24 ? "\n" : cell % 5 == 4 ? "/" : "");
      }
    }
    as_json << "]}";
  }
  const Process lines = run("solve --each " + text);
  const Process pack = run("solve --each " + json);
  expect(pack.output == lines.output, "the same presses from both files");
  print({"`solve --each`, a million 5×5 levels in JSON", pack.seconds, "the same, a board a line",
         lines.seconds, "100 MB", fmt::format("{:.0f} MB", pack.megabytes)});
});

}  // namespace
}  // namespace xorboard::bench
