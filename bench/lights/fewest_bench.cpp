#include <xorboard/xorboard.hpp>

#include "lights/baselines.hpp"

namespace xorboard::bench {
namespace {

std::vector<std::uint64_t> words_of(const Board& board) {
  const std::uint64_t cells = board.rows() * board.cols();
  std::vector<std::uint64_t> words(cells / 64 + 1);
  for (std::uint64_t i = 0; i < cells; ++i) {
    words[i / 64] |= static_cast<std::uint64_t>(board.get(i / board.cols(), i % board.cols()))
                     << i % 64;
  }
  return words;
}

/// The text of a key's value in the program's JSON.
std::string value_of(const Process& process, const std::string& key) {
  const std::size_t name = process.output.find('"' + key + "\":");
  expect(name != std::string::npos, "a key " + key);
  const std::size_t start = process.output.find_first_not_of(' ', name + key.size() + 3);
  return process.output.substr(start, process.output.find_first_of(",}", start) - start);
}

Process proved(int side) {
  Process ours = run(fmt::format("solve {0}x{0} --fewest --time-limit 3600 --json", side));
  expect(value_of(ours, "optimal") == "true", fmt::format("a proof at side {}", side));
  return ours;
}

const Benchmark gray("fewest-39", [] {
  const Process ours = proved(39);
  const Puzzle puzzle{Board(39, 39, 1)};
  std::vector<std::vector<std::uint64_t>> patterns;
  for (const Board& pattern : quiet(puzzle)) patterns.push_back(words_of(pattern));
  std::uint64_t fewest = 0;
  const double peer = seconds([&] {
    fewest =
        gray_walk(words_of(solve(puzzle).presses), patterns, std::uint64_t{1} << patterns.size());
  });
  expect(value_of(ours, "total") == std::to_string(fewest), "the fewest presses");
  print({"`solve 39x39 --fewest`", ours.seconds, "Gray-code walk", peer, "20×",
         fmt::format("{} presses, proved", fewest)});
});

const Benchmark classes("fewest-classes", [] {
  // The first two are published, as A075464 of the OEIS; docs/records.md has the last.
  for (const auto& [side, fewest] : {std::pair(61, "1629"), {65, "1867"}, {79, "2629"}}) {
    const Process ours = proved(side);
    expect(value_of(ours, "total") == fewest, fmt::format("the fewest presses at side {}", side));
    print({fmt::format("`solve {0}x{0} --fewest`", side), ours.seconds, "", 0, "",
           fmt::format("{} presses, proved; {}", fewest, memory_of(ours))});
  }
});

const Benchmark table(
    "fewest-table",
    [] {
      const Process ours = run("survey 1..122 --fewest --format bfile");
      expect(std::ranges::count(ours.output, '\n') == 122, "a proof at each side");
      print({"`survey 1..122 --fewest`", ours.seconds, "", 0, "2 GB",
             "each proved; " + memory_of(ours)});
    },
    Length::kLong);

const Benchmark drawn(
    "fewest-drawn",
    [] {
      run("generate 79x79 --seed 1 -o " + scratch("79.txt"));
      const Process ours = run("solve --fewest --json " + scratch("79.txt"));
      print({"`solve --fewest`, a random solvable 79×79 board", ours.seconds, "", 0, "within 3%",
             fmt::format("{} presses, and none below {}", value_of(ours, "total"),
                         value_of(ours, "lower_bound"))});
    },
    Length::kLong);

const Benchmark lines("fewest-cross", [] {
  const Process ours = run("solve 999x999 --rule cross --json -o " + scratch("cross.pbm"));
  expect(value_of(ours, "total") == "999", "one line of presses");
  print({"`solve 999x999 --rule cross`", ours.seconds, "", 0, "", "999 presses, proved"});
});

}  // namespace
}  // namespace xorboard::bench
