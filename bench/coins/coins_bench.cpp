#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>
#include <fstream>
#include <random>
#include <sstream>
#include <xorboard/coins_text.hpp>
#include <xorboard/nim.hpp>

#include "coins/byte_tables.hpp"
#include "harness/harness.hpp"

namespace xorboard::bench {
namespace {

using std::uint64_t;

std::string judge_with_scanf(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "r");
  std::string verdicts;
  expect(file != nullptr, "the input opens");
  const auto number = [&] {
    std::array<char, 16> word{};
    expect(std::fscanf(file, "%15s", word.data()) == 1, "a number is next");
    return static_cast<unsigned>(std::stoul(word.data()));
  };
  for (unsigned cases = number(); cases > 0; --cases) {
    const unsigned rows = number();
    const unsigned cols = number();
    std::vector<unsigned char> bits(rows + cols);
    for (unsigned r = 0; r < rows; ++r) {
      char face = 0;
      for (unsigned c = 0; c < cols && std::fscanf(file, " %c", &face) == 1; ++c) {
        bits[r == 0 || c == 0 ? std::countr_zero(r + c + 1) : r + c] ^= face == 'T' ? 1 : 0;
      }
    }
    verdicts += std::count(bits.begin(), bits.end(), 1) > 0 ? "-_-\n" : "=_=\n";
  }
  std::fclose(file);
  return verdicts;
}

const Benchmark judge("coins: judge zjoi2009", [] {
  constexpr int kSide = 1000;
  const std::string path = scratch("zjoi2009.txt");
  std::mt19937_64 random(1);
  std::ofstream file(path);
  file << "50\n";
  for (int board = 0; board < 50; ++board) {
    std::vector rows(kSide, std::string(kSide, 'H'));
    // Every other board is its own transpose with a dead diagonal, and so is lost.
    for (int i = 0; i < kSide * kSide; ++i) {
      const int r = i / kSide;
      const int c = i % kSide;
      rows[r][c] = board % 2 == 0 || r < c ? "HT"[random() % 2] : rows[c][r];
    }
    file << kSide << ' ' << kSide << '\n';
    for (const std::string& row : rows) file << row << '\n';
  }
  file.close();
  std::string expected;
  const double peer = seconds([&] { expected = judge_with_scanf(path); });
  const Process ours = run("judge zjoi2009 < " + path);
  expect(ours.output == expected, "the same verdicts");
  print({"`judge zjoi2009`, 50 boards of 1000×1000", ours.seconds, "`scanf(\" %c\")` loop", peer,
         "30×"});
});

struct RunGame {
  unsigned sum = 0;
  std::vector<uint64_t> moves = std::vector<uint64_t>(4096);  // by the XOR of their coins' values
};

RunGame prefix_xor_loop(unsigned coins, unsigned growth) {
  std::vector<unsigned> lengths;
  for (unsigned length = 1, gap = 1; length <= coins; length += gap += growth)
    lengths.push_back(length);
  RunGame game;
  std::vector<unsigned> prefix(coins + 1);
  std::vector<unsigned> seen(game.moves.size());
  std::size_t fit = 0;
  for (unsigned n = 1; n <= coins; ++n) {
    while (fit < lengths.size() && lengths[fit] <= n) ++fit;
    const unsigned before = prefix[n - 1];
    for (std::size_t i = 0; i < fit; ++i) seen[before ^ prefix[n - lengths[i]]] = n;
    unsigned value = 0;
    while (seen[value] == n) ++value;
    prefix[n] = before ^ value;
    for (std::size_t i = 0; i < fit; ++i) ++game.moves[before ^ value ^ prefix[n - lengths[i]]];
  }
  game.sum = prefix[coins];
  return game;
}

const Benchmark flipping("coins: count the flipping game", [] {
  const ByteTables& tables = byte_tables();
  uint64_t moves = 0;
  const double peer = seconds([&] {
    const RunGame down = prefix_xor_loop(1'000'000, 1);
    const RunGame across = prefix_xor_loop(1'000'000, 2);
    const uint64_t value = tables.product(down.sum, across.sum);
    moves = 0;
    for (unsigned x = 0; x < down.moves.size(); ++x) {
      for (unsigned y = 0; down.moves[x] != 0 && y < across.moves.size(); ++y) {
        if (across.moves[y] != 0 && tables.product(x, y) == value)
          moves += down.moves[x] * across.moves[y];
      }
    }
  });
  expect(moves == 3996390106631, "the answer of Project Euler 459");
  const std::string command = "coins count 1e6x1e6 --game 'run(triangular)*run(squares)'";
  for (const int threads : {2, 1}) {
    const Process ours = run(fmt::format("{} --json --threads {}", command, threads));
    expect(ours.output == fmt::format("{{\"count\":\"{}\"}}\n", moves), "the same count");
    print({fmt::format("`{}`, {}", command, threads == 1 ? "one thread" : "two threads"),
           ours.seconds, "prefix-XOR loop", peer, threads == 1 ? "" : "3×"});
  }
});

const Benchmark acrostic(
    "coins: acrostic",
    [] {
      const std::string game = "acrostic(ruler,mock-turtles)";
      const std::string command = fmt::format("coins table 300x300 --game '{}'", game);
      const Process ours = run(command);
      // Joined to a game whose moves do not fit, a game has its moves listed.
      const Process listed =
          run(fmt::format("coins table 300x300 --game 'either(run(999)*run(999),{})'", game));
      expect(ours.output == listed.output, "the same values");
      print({fmt::format("`{}`", command), ours.seconds, "listing every move", listed.seconds,
             "20×"});
    },
    Length::kLong);

const Benchmark products("coins: nim products", [] {
  std::mt19937_64 random(2);
  std::vector<uint64_t> a(1'000'000);
  std::vector<uint64_t> b(a.size());
  std::generate(a.begin(), a.end(), std::ref(random));
  std::generate(b.begin(), b.end(), std::ref(random));
  std::vector<uint64_t> expected(a.size());
  std::vector<uint64_t> found(a.size());
  const ByteTables& tables = byte_tables();
  const double peer = seconds([&] {
    for (std::size_t i = 0; i < a.size(); ++i) expected[i] = tables.product(a[i], b[i]);
  });
  const double ours = seconds([&] { nim::multiply_each(a, b, found); });
  expect(found == expected, "the same products");
  print({"a million 64-bit nim products", ours, "a table for each pair of bytes", peer, "3×"});
});

void far_coins(const std::string& game, uint64_t (*law)(uint64_t)) {
  const std::string path = scratch("coins.txt");
  std::mt19937_64 random(3);
  std::ofstream file(path);
  uint64_t value = 0;
  for (int coin = 0; coin < 1'000'000; ++coin) {
    const uint64_t r = kMaxSide - random() % (kMaxSide / 100);
    const uint64_t c = kMaxSide - random() % (kMaxSide / 100);
    file << r << ',' << c << '\n';
    value ^= byte_tables().product(law(r), law(c));
  }
  file.close();
  const double reading = seconds([&] {
    expect(coins::read_coins(Source::file(path), 2).coins.size() == 1'000'000,
           "every coin is read");
  });
  const Process ours = run(fmt::format("coins solve --game '{}' --at {} 2>/dev/null", game, path));
  expect(ours.output.find(fmt::format("grundy: {}\n", value)) != std::string::npos,
         "the same value");
  print({fmt::format("`coins solve --at`, a million coins near 10^18 in `{}`", game), ours.seconds,
         "only reading them", reading, "0.33×"});
}

const Benchmark far("coins: far coins", [] {
  far_coins("rugs", [](uint64_t n) { return n & (0 - n); });
  far_coins("mock-turtles*mock-turtles",
            [](uint64_t n) -> uint64_t { return 2 * n - 1 - std::popcount(n - 1) % 2; });
});

std::vector<uint64_t> time_table(const std::string& arguments) {
  const Process ours = run("coins table " + arguments + " 2>/dev/null");
  print({"`coins table " + arguments + "`", ours.seconds});
  std::istringstream text(ours.output);
  std::vector<uint64_t> values;
  for (uint64_t value = 0; text >> value;) values.push_back(value);
  return values;
}

/// Each value must be the least number that takes more than `others` earlier values to make.
void expect_greedy(const std::vector<uint64_t>& values, std::size_t coins, int others) {
  expect(values.size() == coins, "a value for each coin");
  std::vector<int> fewest(2 * std::bit_ceil(values.back()), others + 1);
  fewest[0] = 0;
  for (const uint64_t value : values) {
    expect(std::find(fewest.begin(), fewest.end(), others + 1) == fewest.begin() + value,
           "a greedy value");
    for (std::size_t sum = 0; sum < fewest.size(); ++sum)
      fewest[sum] = std::min(fewest[sum], fewest[sum ^ value] + 1);
  }
}

const Benchmark tables("coins: tables", [] {
  expect_greedy(time_table("100 --game moebius"), 100, 4);
  expect_greedy(time_table("40 --game mogul"), 40, 6);
  const std::vector<uint64_t> heaps = time_table("100000 --game grunt");
  expect(heaps.size() == 100'000, "a value for each coin");
  for (std::size_t n = 0; n < heaps.size(); n += 1 + n / 1000) {
    std::vector<bool> seen(1024);
    for (std::size_t x = 1; 2 * x < n; ++x) seen.at(heaps[x] ^ heaps[n - x]) = true;
    expect(std::find(seen.begin(), seen.end(), false) == seen.begin() + heaps[n], "Grundy's game");
  }
});

const Benchmark rectangles("coins: overlapping rectangles", [] {
  std::mt19937_64 random(4);
  coins::CoinList live;
  const auto range = [&] {
    const uint64_t first = random() % 990'000'000;
    return coins::Range{first, first + random() % 10'000'000};
  };
  for (int i = 0; i < 50'000; ++i) live.add_box({{range(), range()}});
  const coins::Game game = coins::parse_game("square(1e9)");
  coins::Solution solution;
  const double time = seconds([&] { solution = coins::solve(game, live); });
  const coins::CoinList move = boxes_of(solution.move.value_or(coins::Move{}));
  expect(coins::grundy(game, coins::play(game, live, move)) == 0, "the move leaves the value 0");
  print({"`coins solve`, 50,000 rectangles on a side of 10^9 in `square(1e9)`", time});
});

}  // namespace
}  // namespace xorboard::bench
