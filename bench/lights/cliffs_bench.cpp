// Work that lies close to much cheaper work, each beside that neighbour.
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

const Benchmark limits("cliff-time-limit", [] {
  time_beside("`solve 4999x4999 --fewest --time-limit 1`",
              solving("4999x4999 --fewest --time-limit 1"), "without `--fewest`",
              solving("4999x4999"), "1 s more");
});

}  // namespace
}  // namespace xorboard::bench
