#include <numeric>
#include <xorboard/xorboard.hpp>

#include "lights/baselines.hpp"
#include "lights/chase/sparse_order.hpp"

namespace xorboard::bench {
namespace {

const Benchmark holes("holes", [] {
  constexpr Offset kPlus[] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  const Rows board = random_rows(1000, 1000, 100, 10);
  const Process ours = run("count --factored " + saved(board, "holes.txt"));
  PlainCount theirs;
  const double peer = seconds([&] { theirs = banded_elimination(board, kPlus); });
  expect(ours.output == as_printed(theirs), "the board with holes");
  print({"`count`, 1000×1000 with 10% holes", ours.seconds, "banded elimination", peer,
         "10×, 200 MB", memory_of(ours)});
});

const Benchmark strip("strip", [] {
  constexpr Offset kKnight[] = {{0, 0},  {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                                {1, -2}, {1, 2},   {2, -1}, {2, 1}};
  const Process ours = run("count 10x1000000 --rule knight --factored --method chase");
  const Rows board = random_rows(1'000'000, 10, 100, 0);
  PlainCount theirs;
  const double peer = seconds([&] { theirs = banded_elimination(board, kKnight); });
  expect(ours.output == as_printed(theirs), "the strip");
  print({"`count 10x1000000 --rule knight --method chase`", ours.seconds, "banded elimination",
         peer, "4×"});
});

const Benchmark states("states", [] {
  const auto compare = [](unsigned k, const std::function<std::string()>& baseline) {
    const Process ours = run(fmt::format("count 1000x1000 --factored --states {}", k));
    std::string theirs;
    const double peer = seconds([&] { theirs = baseline(); });
    Count answer;
    const double call =
        seconds([&] { answer = count({.board = Board(1000, 1000, 1), .states = k}); });
    expect(ours.output == theirs && factored(answer) + '\n' == theirs, fmt::format("{} states", k));
    print({fmt::format("the call `count`, 1000×1000 with {} states", k), call, "chase on bytes",
           peer, "5×", fmt::format("the whole process: {:.1f} ms", 1e3 * ours.seconds)});
  };
  compare(3, [] { return as_printed(byte_chase<3, 3>(1000), 3); });
  compare(4, [] { return as_printed(byte_chase<2, 4>(1000)); });
  compare(6, [] {
    expect(as_printed(byte_chase<2, 2>(1000)) == "1\n", "one solution with two states");
    return as_printed(byte_chase<3, 3>(1000), 3);
  });
});

const Benchmark graph("graph", [] {
  constexpr std::size_t kVertices = 100'000;
  std::vector<std::uint64_t> ends(3 * kVertices);
  std::iota(ends.begin(), ends.end(), 0);
  std::shuffle(ends.begin(), ends.end(), std::mt19937_64(1));
  Graph cubic;
  Rows edges;
  for (std::size_t i = 0; i < ends.size(); i += 2) {
    cubic.edges.emplace_back(ends[i] / 3, ends[i + 1] / 3);
    edges.push_back(fmt::format("{} {}", ends[i] / 3 + 1, ends[i + 1] / 3 + 1));
  }
  const Process ours = run("solve 1x100000 --graph " + saved(edges, "edges.txt"));
  const Options options;
  Job job(options);
  Job::Reservation memory(job);
  const auto order = order_chase(lights::make_problem({Board(1, kVertices, 1), cubic}, memory),
                                 lights::LightOrder::kGreedy, job);
  const auto core = std::ranges::count(order, lights::kNone, &lights::Decision::light);
  print({"`solve`, a random graph of 100,000 vertices and degree 3", ours.seconds, "", 0, "1 GB",
         fmt::format("{}; a dense core of {} unknowns", memory_of(ours), core)});
});

const Benchmark each("each", [] {
  Rows boards = random_rows(1'000'000, 29, 50, 0);
  for (std::string& board : boards) board[5] = board[11] = board[17] = board[23] = '/';
  const std::string file = saved(boards, "pack.txt");
  for (const char* command : {"count", "solve"}) {
    const Process ours = run(fmt::format("{} --each {}", command, file));
    print({fmt::format("`{} --each`, a million 5×5 boards", command), ours.seconds});
  }
});

}  // namespace
}  // namespace xorboard::bench
