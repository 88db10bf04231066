#include "lights/puzzles.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

namespace xorboard::test {
namespace {

void sprinkle(Random& random, Board& board, Cell cell) {
  const unsigned percent = random.pick({2, 10, 10, 30, 30, 70, 100});
  for (std::uint64_t row = 0; row < board.rows(); ++row) {
    for (std::uint64_t col = 0; col < board.cols(); ++col) {
      if (random.percent(percent)) board.set(row, col, cell);
    }
  }
}

Buttons random_buttons(Random& random, const Board& board) {
  const std::uint64_t cells = board.rows() * board.cols();
  std::uint64_t lights = 0;
  for (std::uint64_t i = 0; i < cells; ++i) {
    lights += board.get(i / board.cols(), i % board.cols()) == kHole ? 0 : 1;
  }
  Buttons buttons{.on_cells = lights == cells && random.percent(30)};
  buttons.lights.resize(buttons.on_cells ? cells : random.between(1, cells + cells / 3 + 1));
  const std::uint64_t most = random.pick({2, 4, 6, 40});
  for (auto& list : buttons.lights) {
    list.resize(lights == 0 ? 0 : random.below(most + 1));
    for (std::uint64_t& light : list) light = random.below(lights);
  }
  return buttons;
}

Graph random_graph(Random& random, std::uint64_t vertices) {
  Graph graph{.self = random.percent(60)};
  graph.edges.resize(random.below(2 * vertices + 1));
  for (auto& edge : graph.edges) edge = {random.below(vertices), random.below(vertices)};
  return graph;
}

std::map<unsigned, Exponent> as_map(const std::vector<Factor>& factors) {
  std::map<unsigned, Exponent> map;
  for (const Factor& factor : factors) map[factor.prime] = factor.exponent;
  return map;
}

void expect_count(const Count& count, const Truth& truth, unsigned states) {
  ASSERT_EQ(count.solvable, truth.solvable);
  EXPECT_TRUE(as_map(count.factors) == (truth.solvable ? truth.quiet : as_map({})))
      << factored(count);
  bool prime = true;
  for (unsigned divisor = 2; divisor < states; ++divisor) prime = prime && states % divisor != 0;
  const Exponent nullity = truth.quiet.empty() ? 0 : truth.quiet.begin()->second;
  EXPECT_TRUE(count.nullity == (prime ? std::optional(nullity) : std::nullopt));
}

}  // namespace

Board drawn(std::string_view rows) {
  const std::size_t cols = std::min(rows.size(), rows.find('/'));
  Board board((rows.size() + 1) / (cols + 1), cols);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i] == '/') continue;
    const Cell mark = rows[i] == '_' ? kHole : kAny;
    board.set(i / (cols + 1), i % (cols + 1), rows[i] <= '9' ? rows[i] - '0' : mark);
  }
  return board;
}

Stencil knight() { return {drawn("01010/10001/00100/10001/01010")}; }

Board random_board(Random& random, std::uint64_t rows, std::uint64_t cols, unsigned states,
                   unsigned percent) {
  std::vector<std::int16_t> cells(rows * cols);
  for (std::int16_t& cell : cells) cell = random.percent(percent) ? random.below(states) : 0;
  Board board(rows, cols);
  board.write(0, cells.size(), cells.data());
  return board;
}

Stencil random_stencil(Random& random, unsigned states) {
  if (random.percent(15)) return knight();
  if (random.percent(30)) {
    return {drawn(
        random.pick({"010/111/010", "111/111/111", "101/010/101", "010/101/010", "110/111/011"}))};
  }
  const auto side = [&] { return random.pick({1, 3, 3, 3, 5, 7}); };
  const int rows = side();
  return {
      random_board(random, rows, side(), random.pick({2U, states}), random.pick({30, 70, 100}))};
}

unsigned random_states(Random& random) {
  if (random.percent(10)) return random.between(2, 256);
  return random.pick({2, 2, 2, 2, 2, 3, 3, 4, 4, 5, 6, 8, 9, 12, 16, 17, 128, 243, 256});
}

Puzzle random_puzzle(Random& random, std::uint64_t rows, std::uint64_t cols, unsigned states) {
  const auto kind = random.below(10);
  if (kind == 0) cols *= std::exchange(rows, 1);
  Puzzle puzzle{random.percent(20) ? Board(rows, cols, 1)
                                   : random_board(random, rows, cols, states)};
  puzzle.states = states;
  if (random.percent(40)) sprinkle(random, puzzle.board, kHole);
  Board locked(rows, cols);
  if (kind == 0) {
    puzzle.rule = random_graph(random, cols);
  } else if (kind == 1) {
    const Buttons buttons = random_buttons(random, puzzle.board);
    if (!buttons.on_cells) locked = Board(1, buttons.lights.size());
    puzzle.rule = buttons;
  } else if (kind == 2) {
    puzzle.rule = Cross{};
  } else {
    puzzle.rule = random_stencil(random, states);
    if (random.percent(50))
      puzzle.wrap = random.pick({Wrap::kHorizontal, Wrap::kVertical, Wrap::kBoth});
  }
  if (random.percent(30)) {
    sprinkle(random, locked, 1);
    puzzle.locked = locked;
  }
  puzzle.goal = random.pick({Uniform::kOff, Uniform::kOff, Uniform::kOn, Uniform::kSame});
  if (random.percent(25)) {
    Board goal = random_board(random, rows, cols, states);
    if (random.percent(70)) sprinkle(random, goal, kAny);
    puzzle.goal = goal;
  }
  if (random.percent(50)) make_solvable(random, puzzle);
  return puzzle;
}

void make_solvable(Random& random, Puzzle& puzzle) {
  const std::uint64_t cols = puzzle.board.cols();
  const auto write = [&](const Numbers& values) {
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (puzzle.board.get(i / cols, i % cols) == kHole) continue;
      puzzle.board.set(i / cols, i % cols, std::max(0, values[i]));
    }
  };
  if (const auto* goal = std::get_if<Board>(&puzzle.goal)) {
    write(cells_of(*goal));
  } else {
    const int value = std::get<Uniform>(puzzle.goal) == Uniform::kOff ? 0 : 1;
    write(Numbers(puzzle.board.rows() * cols, value));
  }
  const Twin twin(puzzle);
  Numbers presses(twin.buttons());
  for (std::size_t i = 0; i < presses.size(); ++i) {
    presses[i] = twin.pressable(i) ? random.below(puzzle.states) : 0;
  }
  write(twin.after(presses));
}

void expect_answers(const Puzzle& puzzle, const Truth& truth, const Options& options) {
  const Twin twin(puzzle);
  expect_count(count(puzzle, options), truth, puzzle.states);

  const Solution solution = solve(puzzle, options);
  expect_count(solution.count, truth, puzzle.states);
  if (truth.solvable) {
    const Numbers presses = cells_of(solution.presses);
    EXPECT_TRUE(twin.solves(presses));
    EXPECT_EQ(solution.total, std::accumulate(presses.begin(), presses.end(), std::uint64_t{0}));
    const Applied applied = apply(puzzle, solution.presses);
    EXPECT_TRUE(applied.solved);
    EXPECT_EQ(cells_of(applied.board), twin.after(presses));
  } else {
    EXPECT_TRUE(twin.is_proof(cells_of(solution.proof)));
  }

  // The twin's check of many long patterns would take most of the tests' time.
  if (!truth.quiet.empty() && truth.quiet.begin()->second * twin.buttons() > 20'000) return;
  std::vector<Numbers> patterns;
  for (const Board& pattern : quiet(puzzle, options)) {
    patterns.push_back(cells_of(pattern));
    ASSERT_TRUE(twin.is_quiet(patterns.back()));
  }
  EXPECT_TRUE(span_size(patterns, puzzle.states) == truth.quiet);
  if (solution.count.nullity) {
    EXPECT_TRUE(patterns.size() == solution.count.nullity);
  }
}

}  // namespace xorboard::test
