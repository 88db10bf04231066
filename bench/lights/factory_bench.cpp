#include <fmt/ranges.h>

#include <algorithm>

#include "lights/boards.hpp"

namespace xorboard::bench {
namespace {

constexpr int kMachineLights = 10;
constexpr int kMachineButtons = 13;

/// Adds a solvable machine to `lines`, and makes `program` its counters in GLPK's language.
void add_machine(std::mt19937_64& random, Rows& lines, Rows& program) {
  std::vector<std::vector<int>> buttons(kMachineButtons);
  std::vector<int> counters(kMachineLights);
  for (std::vector<int>& button : buttons) {
    const std::uint64_t lights = 1 + random() % ((1 << kMachineLights) - 1);
    for (int i = 0; i < kMachineLights; ++i) {
      if ((lights >> i & 1) != 0) button.push_back(i);
    }
  }
  while (std::ranges::max(counters) < 300) {
    for (const int i : buttons[random() % kMachineButtons]) ++counters[i];
  }
  std::string line = "[";
  for (const int counter : counters) line += counter % 2 == 0 ? '.' : '#';
  line += ']';
  for (const std::vector<int>& button : buttons)
    line += fmt::format(" ({})", fmt::join(button, ","));
  lines.push_back(line + fmt::format(" {{{}}}", fmt::join(counters, ",")));

  program = {fmt::format("var x{{0..{}}} integer >= 0;", kMachineButtons - 1),
             fmt::format("minimize presses: sum{{j in 0..{}}} x[j];", kMachineButtons - 1)};
  for (int i = 0; i < kMachineLights; ++i) {
    std::string sum = "0 * x[0]";
    for (int j = 0; j < kMachineButtons; ++j) {
      if (std::ranges::count(buttons[j], i) != 0) sum += fmt::format(" + x[{}]", j);
    }
    program.push_back(fmt::format("s.t. c{}: {} = {};", i, sum, counters[i]));
  }
  program.push_back(
      fmt::format(R"(solve; printf "%d\n", presses >> "{}"; end;)", scratch("glpk.txt")));
}

const Benchmark factory("aoc-2025-10", [] {
  std::mt19937_64 random(1);
  Rows lines;
  Rows script = {": >" + scratch("glpk.txt")};
  for (Rows program; lines.size() < 200;) {
    add_machine(random, lines, program);
    script.push_back("glpsol --math " + saved(program, fmt::format("{}.mod", lines.size())));
  }
  const Process ours = run("judge aoc-2025-10 <" + saved(lines, "machines.txt"));
  const std::string command = "sh -e " + saved(script, "glpk.sh") + " >/dev/null";
  // NOLINTNEXTLINE(bugprone-command-processor): the peer is a program
  const double peer = seconds([&] { expect(std::system(command.c_str()) == 0, "glpsol runs"); });
  std::ifstream answers(scratch("glpk.txt"));
  std::uint64_t theirs = 0;
  for (std::uint64_t presses = 0; answers >> presses;) theirs += presses;
  expect(ours.output.ends_with(fmt::format("\n{}\n", theirs)), "the presses for the counters");
  print({"`judge aoc-2025-10`, 200 machines of 10 lights, 13 buttons and values up to 300",
         ours.seconds, "`glpsol`, a process for each", peer, "1 s"});
});

}  // namespace
}  // namespace xorboard::bench
