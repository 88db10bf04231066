#include <xorboard/info.hpp>

#include "lights/boards.hpp"

namespace xorboard::bench {
namespace {

const Benchmark square("knight-2000", [] {
  const Process ours = run("count 2000x2000 --rule knight --factored --threads 2");
  PlainCount theirs;
  const double peer = seconds([&] { theirs = textbook_knight(2000, 2000); });
  expect(ours.output == as_printed(theirs), "the 2000x2000 knight board");
  print({"`count 2000x2000 --rule knight`", ours.seconds, "textbook", peer,
         info().isa == "gfni" ? "40×, 100 MB" : "25×, 100 MB", memory_of(ours)});
});

const Benchmark large("knight-10000", [] {
  // In turns, since a machine's pace drifts over seconds; the pair with the middle ratio is shown.
  std::vector<std::pair<Process, Process>> pairs;
  while (pairs.size() < 3) {
    Process single = run("count 10000x10000 --rule knight --threads 1");
    pairs.emplace_back(std::move(single), run("count 10000x10000 --rule knight --threads 2"));
  }
  std::ranges::sort(pairs, {}, [](auto& pair) { return pair.first.seconds / pair.second.seconds; });
  const auto& [one, two] = pairs[1];
  expect(one.output == two.output, "the count on one thread and on two");
  print({"`count 10000x10000 --rule knight`", two.seconds, "one thread", one.seconds,
         "1.7×, 500 MB", memory_of(two)});
  run("generate 10000x10000 --rule knight -o " + scratch("drawn.pbm"));
  const std::string board = scratch("drawn.pbm") + " --rule knight";
  const Process solved = run("solve " + board + " -o " + scratch("presses.pbm"));
  print({"`solve` on a drawn 10000×10000 knight board", solved.seconds, "`count`",
         run("count " + board).seconds, "0.5×", memory_of(solved)});
});

const Benchmark thin("knight-thin", [] {
  for (const char* size : {"1000000x10", "10x10000000"}) {
    const Process ours = run(fmt::format("count {} --rule knight --method chase", size));
    print({fmt::format("`count {} --rule knight --method chase`", size), ours.seconds, "", 0,
           "100 MB", memory_of(ours)});
  }
});

const Benchmark judge("knights-out", [] {
  Rows sizes;
  for (int i = 0; i < 150 * 150; ++i)
    sizes.push_back(fmt::format("{} {}", i / 150 + 1, i % 150 + 1));
  const Process ours = run("judge knights-out <" + saved(sizes, "sizes.txt"));
  std::string theirs;
  const double peer = seconds([&] {
    theirs.clear();
    for (int i = 0; i < 150 * 150; ++i) {
      const PlainCount count = textbook_knight(i / 150 + 1, i % 150 + 1);
      std::uint64_t residue = count.solvable ? 1 : 0;
      for (std::size_t n = 0; n < count.nullity; ++n) residue = 2 * residue % 123456789;
      theirs += fmt::format("{}\n", residue);
    }
  });
  expect(ours.output == theirs, "the judge's answers");
  print({"`judge knights-out`, all 22,500 sizes", ours.seconds, "textbook", peer});
});

}  // namespace
}  // namespace xorboard::bench
