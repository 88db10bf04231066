#include "lights/boards.hpp"

namespace xorboard::bench {
namespace {

/// Version 0.1 has no solids, so it gets each cell's edges to its neighbours.
const Benchmark cube(
    "solid-100",
    [] {
      constexpr int kSide = 100;
      Rows edges;
      for (int cell = 0; cell < kSide * kSide * kSide; ++cell) {
        for (const int step : {1, kSide, kSide * kSide}) {
          if (cell / step % kSide + 1 < kSide)
            edges.push_back(fmt::format("{} {}", cell + 1, cell + step + 1));
        }
      }
      const Process ours = run("count 100x100x100 --factored");
      const Process theirs =
          run_released("count 1x1e6 --factored --graph " + saved(edges, "cube.txt"));
      expect(ours.output == theirs.output, "the count");
      print({"`count 100x100x100`", ours.seconds, "version 0.1, as a graph", theirs.seconds,
             "10×, 200 MB", fmt::format("{}, beside {}", memory_of(ours), memory_of(theirs))});
    },
    Length::kLong);

const Benchmark shapes("shapes", [] {
  for (const char* board : {"200x200x200", "1000x1000 --rule triangle", "300x300 --wrap cube"}) {
    const Process ours = run(fmt::format("count {} --factored", board));
    print({fmt::format("`count {}`", board), ours.seconds, "", 0, "", memory_of(ours)});
  }
});

}  // namespace
}  // namespace xorboard::bench
