// Sliding plates, beside the breadth-first search that anyone would write.
#include <numeric>
#include <random>

#include "lights/boards.hpp"
#include "xorboard/lights.hpp"

namespace xorboard::bench {
namespace {

using Table = std::vector<std::vector<int>>;

/// Each plate moves itself, and takes some others along in either direction.
Table random_lock(std::size_t plates, std::mt19937_64& random) {
  Table steps(plates, std::vector<int>(plates));
  for (std::size_t plate = 0; plate < plates; ++plate) {
    for (int& step : steps[plate]) step = random() % 4 != 0 ? 0 : random() % 2 == 0 ? 1 : -1;
    steps[plate][plate] = 1;
  }
  return steps;
}

/// A byte for each position and a queue of numbers. It stops at the goal, and gives -1 for none.
int plain_search(const Table& steps, const std::vector<int>& start, int places) {
  const auto number_of = [&](const std::vector<int>& values) {
    return std::accumulate(values.begin(), values.end(), 0,
                           [&](int sum, int value) { return sum * places + value; });
  };
  const int goal = number_of(std::vector<int>(start.size(), places / 2));
  std::vector<std::uint8_t> depths(number_of(std::vector<int>(start.size(), places - 1)) + 1);
  std::vector<int> queue = {number_of(start)};
  depths[queue[0]] = 1;
  std::vector<int> values(start.size());
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const int position = queue[i];
    if (position == goal) return depths[position] - 1;
    for (int plate = static_cast<int>(values.size()), rest = position; plate-- > 0; rest /= places)
      values[plate] = rest % places;
    for (std::size_t move = 0; move < 2 * steps.size(); ++move) {
      int next = 0;
      for (std::size_t plate = 0; plate < values.size() && next >= 0; ++plate) {
        const int value = values[plate] + (move % 2 == 0 ? 1 : -1) * steps[move / 2][plate];
        next = value < 0 || value >= places ? -1 : next * places + value;
      }
      if (next < 0 || depths[next] != 0) continue;
      depths[next] = depths[position] + 1;
      queue.push_back(next);
    }
  }
  return -1;
}

Puzzle lock_puzzle(const Table& steps, const std::vector<int>& start, int places) {
  Buttons buttons;
  Puzzle puzzle{.board = Board(1, start.size()),
                .states = static_cast<unsigned>(places),
                .goal = Board(1, start.size(), places / 2),
                .both_ways = true,
                .ends = Ends::kBlock};
  for (std::size_t plate = 0; plate < start.size(); ++plate) {
    puzzle.board.set(0, plate, start[plate]);
    buttons.steps.emplace_back(steps[plate].begin(), steps[plate].end());
    std::vector<std::uint64_t>& lights = buttons.lights.emplace_back(start.size());
    std::iota(lights.begin(), lights.end(), 0);
  }
  puzzle.rule = buttons;
  return puzzle;
}

const Benchmark seven_plates("dials-plates", [] {
  constexpr int kPlaces = 7;
  std::mt19937_64 random(1);
  std::vector<std::pair<Table, std::vector<int>>> locks;
  while (locks.size() < 20) {
    std::vector<int> start(7);
    for (int& place : start) place = static_cast<int>(random() % kPlaces);
    const Table steps = random_lock(start.size(), random);
    const int fewest = plain_search(steps, start, kPlaces);
    const Solution solution = solve(lock_puzzle(steps, start, kPlaces));
    expect((solution.count.solvable ? static_cast<int>(solution.total) : -1) == fewest,
           "the fewest presses");
    if (fewest >= 0) locks.emplace_back(steps, start);
  }
  const double ours = seconds([&] {
    for (const auto& [steps, start] : locks)
      expect(solve(lock_puzzle(steps, start, kPlaces)).optimal, "a sequence");
  });
  const double plain = seconds([&] {
    for (const auto& [steps, start] : locks)
      expect(plain_search(steps, start, kPlaces) >= 0, "a sequence");
  });
  print({"20 locks of seven plates with seven places", ours, "a plain breadth-first search", plain,
         "1×, goal 10×"});
});

// The plates are free, so every position lies between the two corners.
const Benchmark nine_plates(
    "dials-billion",
    [] {
      const Process ours = run(
          "solve 000000000 --states 10 --goal 999999999 --rule 1 --both-ways --ends block --json");
      expect(ours.output.find("\"total\":81,") != std::string::npos, "nine presses for each plate");
      print({"nine plates of ten places, through all 10^9 positions", ours.seconds, "", 0, "",
             memory_of(ours)});
    },
    Length::kLong);

}  // namespace
}  // namespace xorboard::bench
