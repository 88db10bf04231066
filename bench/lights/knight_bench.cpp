#include "lights/boards.hpp"

namespace xorboard::bench {
namespace {

const Benchmark square("knight-2000", [] {
  const Process ours = run("count 2000x2000 --rule knight --factored --threads 2");
  PlainCount theirs;
  const double peer = seconds([&] { theirs = textbook_knight(2000, 2000); });
  expect(ours.output == as_printed(theirs), "the 2000x2000 knight board");
  print({"`count 2000x2000 --rule knight`", ours.seconds, "textbook", peer, "1000×, 100 MB",
         memory_of(ours)});
});

const Benchmark growth("knight-growth", [] {
  const Process tenth = run("count 1e5x1e5 --rule knight");
  print({"`count 1e5x1e5 --rule knight`", tenth.seconds, "", 0, "", memory_of(tenth)});
  const Process whole = run("count 1e6x1e6 --rule knight");
  print({"`count 1e6x1e6 --rule knight`", whole.seconds, "side 10^5", tenth.seconds,
         "0.04×, 500 MB", memory_of(whole)});
});

const Benchmark other_frames("knight-others", [] {
  for (const char* board :
       {"30000x30000 --rule knight", "20004x20004 --rule knight", "1000002x1000002 --rule knight",
        "1000003x1000003 --rule knight", "10000x10000 --rule knight --wrap both",
        "6000x6000 --rule knight --states 3", "12000x12000 --rule hex", "20000x20000 --states 3",
        "3000x3000 --rule king --states 3"}) {
    const Process ours = run(fmt::format("count {} --factored", board));
    print({fmt::format("`count {}`", board), ours.seconds, "", 0, "", memory_of(ours)});
  }
  for (const char* sizes : {"1..2000", "1..500x1..500"}) {
    const Process ours = run(fmt::format("survey {} --rule knight", sizes));
    print({fmt::format("`survey {} --rule knight`", sizes), ours.seconds, "", 0, "",
           memory_of(ours)});
  }
});

const Benchmark drawn_knight("knight-drawn", [] {
  run("generate 10000x10000 --rule knight -o " + scratch("drawn.pbm"));
  const std::string board = scratch("drawn.pbm") + " --rule knight";
  const Process solved = run("solve " + board + " -o " + scratch("presses.pbm"));
  print({"`solve` on a drawn 10000×10000 knight board", solved.seconds, "", 0, "",
         memory_of(solved)});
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
