#include <gtest/gtest.h>

#include <cmath>

#include "lights/puzzles.hpp"

namespace xorboard::test {
namespace {

double value_of(const std::map<unsigned, Exponent>& factors) {
  double product = 1;
  for (const auto& [prime, exponent] : factors)
    product *= std::pow(prime, static_cast<int>(exponent));
  return product;
}

TEST(Twins, TinyPuzzlesOfEveryKindAgreeWithBruteForce) {
  Random random(1);
  for (int round = 0; round < rounds(5000) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const unsigned states = random_states(random);
    const std::uint64_t most = std::max(1.0, 10 / std::log2(states));
    const std::uint64_t rows = random.between(1, std::min<std::uint64_t>(most, 4));
    const Puzzle puzzle = random_puzzle(random, rows, random.between(1, most / rows), states);
    const Twin twin(puzzle);
    const Truth truth = twin.by_elimination();
    expect_answers(puzzle, truth, random.percent(50) ? kChase : Options());
    if (twin.patterns() > 1 << 13) continue;
    const Census census = twin.by_brute_force();
    EXPECT_EQ(value_of(truth.quiet), census.quiet);
    EXPECT_EQ(residue(count(puzzle), 1 << 30), census.solutions);
    const Solution solution = solve(puzzle);
    EXPECT_EQ(cells_of(solution.presses), census.shortest);
    EXPECT_EQ(solution.optimal, census.solutions > 0);
  }
}

TEST(Twins, MiddlingPuzzlesOfEveryKindAgreeWithFullElimination) {
  Random random(2);
  for (int round = 0; round < rounds(500) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const std::uint64_t rows = random.between(1, 14);
    const std::uint64_t cols = random.between(1, 14);
    const Puzzle puzzle = random_puzzle(random, rows, cols, random_states(random));
    expect_answers(puzzle, Twin(puzzle).by_elimination(), random.percent(50) ? kChase : Options());
  }
}

TEST(Twins, LongPuzzlesPassThroughManyStages) {
  Random random(3);
  for (int round = 0; round < rounds(24) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const unsigned states = random_states(random);
    std::uint64_t rows = random.between(1, 3);
    std::uint64_t cols = (states == 2 ? 1500 : 400) / rows;
    if (random.percent(50)) std::swap(rows, cols);
    const Puzzle puzzle = random_puzzle(random, rows, cols, states);
    if (std::holds_alternative<Cross>(puzzle.rule) && states == 2) continue;  // slow for the twin
    expect_answers(puzzle, Twin(puzzle).by_elimination());
  }
}

TEST(Twins, EveryKnightBoardUpTo24) {
  for (std::uint64_t rows = 1; rows <= 24 && !HasFailure(); ++rows) {
    for (std::uint64_t cols = 1; cols <= rows; ++cols) {
      SCOPED_TRACE(testing::Message() << rows << "x" << cols);
      const Truth truth = Twin({Board(rows, cols, 1), knight()}).by_elimination();
      expect_answers({Board(rows, cols, 1), knight()}, truth, kChase);
      expect_answers({Board(cols, rows, 1), knight()}, truth);
    }
  }
}

TEST(Twins, TheShiftedChaseAgreesWithFullElimination) {
  Random random(4);
  const Options shift{.method = "shift"};
  for (int tried = 0; tried < rounds(400) && !HasFailure();) {
    SCOPED_TRACE(tried);
    const std::uint64_t rows = random.between(1, 18);
    const std::uint64_t cols = random.between(1, 18);
    const unsigned states = random.percent(30) ? 2 : random_states(random);
    Puzzle puzzle{random_board(random, rows, cols, states), random_stencil(random, states), states};
    if (states > 2 && random.percent(50)) {
      Board mirrored = random_board(random, 5, 3, states);
      for (int row = 0; row < 5; ++row) {
        mirrored.set(row, 0, row < 2 ? 0 : mirrored.get(row, 0));
        mirrored.set(row, 2, mirrored.get(row, 0));
      }
      mirrored.set(0, 1, 0);
      puzzle.rule = Stencil{mirrored};
    }
    if (random.percent(50)) make_solvable(random, puzzle);
    try {
      static_cast<void>(count(puzzle, shift));
    } catch (const InputError&) {
      continue;
    }
    ++tried;
    expect_answers(puzzle, Twin(puzzle).by_elimination(), shift);
  }
}

TEST(Twins, EdgeCases) {
  std::vector<Puzzle> puzzles = {
      {.board = drawn("10/11"), .locked = Board(2, 2, 1)},
      {.board = Board(2, 3, 0), .locked = Board(2, 3, 1)},
      {.board = Board(3, 2, kHole), .goal = Uniform::kSame},
      {.board = Board(3, 2, kHole), .rule = Cross{}},
      {.board = drawn("12/30"), .states = 4, .goal = Board(2, 2, kAny)},
      {.board = drawn("204/420"), .rule = Stencil{drawn("020/232/040")}, .states = 6},
      {.board = drawn("204/426"), .rule = Stencil{drawn("020/242/060")}, .states = 8},
      {.board = drawn("10/01"), .rule = Stencil{drawn("0")}},
      {.board = drawn("10/01"), .rule = Stencil{Board(63, 63, 1)}, .wrap = Wrap::kBoth}};
  for (const char* board : {"1", "12", "1/2", "10/21", "102", "1/0/2"}) {
    for (const Wrap wrap : {Wrap::kHorizontal, Wrap::kVertical, Wrap::kBoth}) {
      puzzles.push_back({.board = drawn(board), .states = 3, .wrap = wrap});
      puzzles.push_back({.board = drawn(board), .rule = knight(), .states = 4, .wrap = wrap});
    }
  }
  for (const Puzzle& puzzle : puzzles) expect_answers(puzzle, Twin(puzzle).by_elimination());
}

Buttons random_buttons(Random& random, std::uint64_t lights, std::uint64_t count, unsigned steps) {
  Buttons buttons;
  for (std::uint64_t button = 0; button < count; ++button) {
    auto& list = buttons.lights.emplace_back();
    for (std::uint64_t light = 0; light < lights; ++light)
      list.insert(list.end(), random.below(steps), light);
  }
  return buttons;
}

TEST(WideSystems, AgreeWithFullElimination) {
  Random random(11);
  for (int round = 0; round < rounds(100) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const unsigned states = random_states(random);
    const std::uint64_t lights = random.between(1, 6);
    const std::uint64_t count = random.between(40, 80);
    Buttons buttons = random_buttons(random, lights, count, random.pick({2, 4}));
    // Doubled steps leave some boards with no solution.
    if (random.percent(40)) {
      for (auto& list : buttons.lights) {
        if (const auto zeros = std::ranges::count(list, 0)) list.insert(list.end(), zeros, 0);
      }
    }
    Puzzle puzzle{random_board(random, 1, lights, states), buttons, states};
    puzzle.goal = random.pick({Uniform::kOff, Uniform::kOn, Uniform::kSame});
    if (random.percent(20)) puzzle.goal = Board(1, lights, kAny);
    if (random.percent(30)) puzzle.locked = random_board(random, 1, count, 2, 20);
    expect_answers(puzzle, Twin(puzzle).by_elimination());
  }
}

/// So many random buttons have full rank. Their square would take 200 MB.
TEST(WideSystems, TakeMemoryInProportionToTheirEntries) {
  Random random(12);
  const Puzzle puzzle{Board(1, 8, 1), random_buttons(random, 8, 40'000, 2)};
  EXPECT_TRUE(solve(puzzle, {.memory_limit = 40 << 20}).count.nullity == 40'000 - 8);
}

}  // namespace
}  // namespace xorboard::test
