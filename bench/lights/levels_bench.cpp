// Packs of levels, and sequences of lit presses.
#include <algorithm>
#include <xorboard/xorboard.hpp>

#include "lights/boards.hpp"

namespace xorboard::bench {
namespace {

const Benchmark rising_pack("levels-pack", [] {
  const Process made =
      run("generate __11__/_1111_/111111/111111/_1111_/__11__ --states 3 --presses 2..21 "
          "--number 10 --distinct");
  const Process solved = run("solve --states 3 --each " + saved({made.output}, "pack.txt"));
  expect(std::ranges::count(solved.output, '\n') == 200, "200 levels that read back");
  print({"200 distinct levels of 2 to 21 presses, on a shaped 6×6 board with 3 states",
         made.seconds, "", 0, "1 s",
         fmt::format("solved again in {:.0f} ms", 1e3 * solved.seconds)});
});

const Benchmark lit_sequences("levels-only-lit", [] {
  for (const std::uint64_t side : {5, 10, 100}) {
    const Puzzle puzzle{generate({Board(side, side)}).front().board};
    Solution found;
    const double time = seconds([&] { found = solve_only_lit(puzzle); });
    print({fmt::format("only lit presses, on a random {0}×{0} board", side), time, "", 0,
           side == 5 ? "1 s" : "",
           fmt::format("{} presses, and none below {}", found.total, found.lower_bound)});
  }
});

}  // namespace
}  // namespace xorboard::bench
