// For each line "count SIDE" or "solve SIDE", times that call on the all-lit knight board with one
// thread, and prints the seconds and the answer: the nullity, or the number of presses.
#include <chrono>
#include <cstdint>
#include <exception>
#include <iostream>
#include <string>
#include <xorboard/lights.hpp>
#include <xorboard/rules.hpp>

int main() try {
  using namespace xorboard;
  using Clock = std::chrono::steady_clock;
  std::string work;
  for (std::uint64_t side = 0; std::cin >> work >> side;) {
    const Puzzle puzzle{Board(side, side, 1), named_rule("knight").value_or(Rule())};
    const Options options{.threads = 1};
    const auto start = Clock::now();
    const Exponent answer =
        work == "count" ? count(puzzle, options).nullity.value_or(0) : solve(puzzle, options).total;
    const std::chrono::duration<double> time = Clock::now() - start;
    std::cout << time.count() << ' ' << decimal(answer) << '\n' << std::flush;
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
