// Work that lies close to much cheaper work, each beside that neighbour.
#include <algorithm>
#include <utility>

#include "lights/boards.hpp"

namespace xorboard::bench {
namespace {

void time_beside(const std::string& work, const std::string& arguments, const std::string& peer,
                 const std::string& peer_arguments, const std::string& target) {
  const Process ours = run(arguments);
  const Process theirs = run(peer_arguments);
  print({work, ours.seconds, peer, theirs.seconds, target,
         fmt::format("{}, beside {}", memory_of(ours), memory_of(theirs))});
}

/// `solve` has replayed its presses before it writes them.
std::string solving(const std::string& puzzle) {
  return fmt::format("solve {} -o {}", puzzle, scratch("presses.txt"));
}

const Benchmark one_row("cliff-thin", [] {
  time_beside("`solve 1x1e7`", solving("1x1e7"), "`--method polynomial`",
              solving("1x1e7 --method polynomial"), "60 MB");
});

const Benchmark ternary("cliff-states", [] {
  time_beside("`solve 948x948 --states 3`, the fewest of 3^12", solving("948x948 --states 3"),
              "`solve 956x956`, of 2^20", solving("956x956"), "1 s");
});

const Benchmark carried("cliff-fold", [] {
  const std::string torus = "1020x1020 --rule knight --wrap both";
  time_beside(fmt::format("`solve {}`", torus), solving(torus), "`--method chase`",
              solving(torus + " --method chase"), "0.5×");
});

const Benchmark checkpoints(
    "cliff-checkpoints",
    [] {
      const std::string even = "1000x1000 --rule 020/212/020 --states 4";
      time_beside(fmt::format("`solve {}`", even), solving(even), "`count` by the chase",
                  "count --factored --method chase " + even, "0.3×, 500 MB");
      const std::string holes = saved(random_rows(4000, 4000, 100, 10), "large-holes.txt");
      time_beside("`solve`, 4000×4000 with 10% holes", solving(holes), "`count`",
                  "count --factored " + holes, "0.3×, 500 MB");
    },
    Length::kLong);

const Benchmark triangles("cliff-triangles", [] {
  const std::string square = "count --factored 2000x2000 --rule ";
  // Runs are gathered by a row's name, so these two need different ones.
  time_beside("`count 2000x2000 --rule triangle`", square + "triangle", "`--rule hex`",
              square + "hex", "0.25×, 60 MB");
  time_beside("the same triangles, beside a chase", square + "triangle",
              "`--rule hex --method shift`", square + "hex --method shift", "0.25×, 60 MB");
  time_beside("`count 4x1e7 --rule triangle`", "count --factored 4x1e7 --rule triangle", "`1e7x4`",
              "count --factored 1e7x4 --rule triangle", "100 MB");
});

const Benchmark wide("cliff-wide-matrix", [] {
  const std::string count = "count --factored --matrix ";
  time_beside("`count --matrix`, 16 × 131,072",
              count + saved(random_rows(16, 131'072, 50, 0), "wide.txt"), "131,072 × 16",
              count + saved(random_rows(131'072, 16, 50, 0), "tall.txt"), "0.1×, 100 MB");
});

const Benchmark subtraction("cliff-subtraction", [] {
  const auto beside = [](const std::string& command, const std::string& set,
                         const std::string& peer) {
    const std::string ours = fmt::format("{} --game 'subtract({})'", command, set);
    time_beside("`" + ours + "`", ours, fmt::format("`subtract({})`", peer),
                fmt::format("{} --game 'subtract({})'", command, peer), "heaps × ranges");
  };
  beside("heaps table 1e5", "1..50000,70000..200000", "1..50000");
  beside("heaps solve 1e6", "2,5..", "5..");
  time_beside("`coins solve --at 1e12 --game 'subtract(3..)'`",
              "coins solve --at 1e12 --game 'subtract(3..)'", "`heaps`",
              "heaps solve 1e12 --game 'subtract(3..)'", "answered");
});

const Benchmark lit_row("cliff-only-lit", [] {
  constexpr std::size_t kCells = 100'000;
  const Rows start = random_rows(1, kCells, 50, 0);
  Rows goal = start;
  std::mt19937_64 random(2);
  for (std::size_t tries = 0; tries < 10 * kCells; ++tries) {
    const std::size_t cell = 1 + random() % (kCells - 2);
    if (goal[0][cell] == '0') continue;
    goal[0][cell - 1] ^= 1;
    goal[0][cell + 1] ^= 1;
  }
  const std::string puzzle =
      saved(start, "start.txt") + " --rule neighbors --goal " + saved(goal, "goal.txt");
  expect(run("solve --json --only-lit " + puzzle).output.starts_with("{\"solvable\":true"),
         "a sequence");
  time_beside("`solve --only-lit --rule neighbors`, a row of 10^5 with a drawn goal",
              solving(puzzle + " --only-lit"), "without `--only-lit`", solving(puzzle), "answered");
});

const Benchmark planted("cliff-few-presses", [] {
  Rows presses(159, std::string(159, '0'));
  std::mt19937_64 random(3);
  for (int made = 0; made < 3000;) {
    const std::size_t cell = random() % (std::size_t{159} * 159);
    made += std::exchange(presses[cell / 159][cell % 159], '1') == '0' ? 1 : 0;
  }
  const std::string board =
      run(fmt::format("apply {} {}", saved(Rows(159, std::string(159, '0')), "dark.txt"),
                      saved(presses, "made.txt")))
          .output;
  const Process ours = run("solve --fewest --time-limit 3 " + saved({board}, "planted.txt"));
  const auto total = std::ranges::count(ours.output, '1');
  expect(total > 0 && total <= 3000, "no more presses than made the board");
  print({"`solve --fewest --time-limit 3`, 159×159 made by 3000 presses", ours.seconds, "", 0,
         "3000 presses", fmt::format("{} presses", total)});
});

const Benchmark limits("cliff-time-limit", [] {
  time_beside("`solve 4999x4999 --fewest --time-limit 1`",
              solving("4999x4999 --fewest --time-limit 1"), "without `--fewest`",
              solving("4999x4999"), "1 s more");
});

}  // namespace
}  // namespace xorboard::bench
