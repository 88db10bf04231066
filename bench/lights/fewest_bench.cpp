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

const Benchmark table(
    "fewest-table",
    [] {
      double total = 0;
      for (int side = 1; side <= 78; ++side) {
        const Process ours = proved(side);
        total += ours.seconds;
        if (side != 61 && side != 65) continue;
        print({fmt::format("`solve {0}x{0} --fewest`", side), ours.seconds, "", 0,
               side == 61 ? "minutes, 200 MB" : "",
               fmt::format("{} presses, proved; {}", value_of(ours, "total"), memory_of(ours))});
      }
      print({"`solve --fewest`, all squares up to 78", total, "", 0, "", "each proved"});
    },
    Length::kLong);

const Benchmark open(
    "fewest-79",
    [] {
      const Process ours = run("solve 79x79 --fewest --json");
      print({"`solve 79x79 --fewest`", ours.seconds, "", 0, "",
             fmt::format("{} presses, and none below {}", value_of(ours, "total"),
                         value_of(ours, "lower_bound"))});
    },
    Length::kLong);

}  // namespace
}  // namespace xorboard::bench
