#include <gtest/gtest.h>

#include <array>

#include "lights/puzzles.hpp"
#include "lights/shapes_twin.hpp"
#include "support/refusal.hpp"

namespace xorboard::test {
namespace {

Rule rule_called(const char* name) { return named_rule(name).value_or(Rule()); }

Puzzle solid_of(std::uint64_t layers, std::uint64_t rows, std::uint64_t cols,
                const char* rule = "plus", Wrap wrap = Wrap::kNone) {
  return {.board = Board(layers * rows, cols, 1),
          .rule = rule_called(rule),
          .wrap = wrap,
          .layers = layers};
}

Puzzle random_shape(Random& random, std::uint64_t longest) {
  const auto side = [&] { return random.between(1, longest); };
  const auto kind = random.below(4);
  if (kind == 0) {
    return {.board = cube_net(random.between(1, (longest + 1) / 2)),
            .rule = rule_called(random.pick({"plus", "neighbors"})),
            .wrap = Wrap::kCube};
  }
  const Wrap wrap = random.pick({Wrap::kNone, Wrap::kNone, Wrap::kHorizontal, Wrap::kVertical,
                                 Wrap::kBoth, kind == 1 ? Wrap::kNone : Wrap::kAll});
  const std::uint64_t sides[] = {side(), side(), side()};
  if (kind > 1) {
    return solid_of(sides[0], sides[1], sides[2], random.pick({"plus", "neighbors", "king"}), wrap);
  }
  const bool even = wrap != Wrap::kNone;
  return {.board = Board(sides[0] * (even ? 2 : 1), 2 * sides[1] - (even ? 0 : sides[2] % 2), 1),
          .rule = rule_called("triangle"),
          .wrap = wrap};
}

/// Gives a shape states, values, holes, locks and a goal.
void draw_on(Random& random, Puzzle& puzzle) {
  const std::uint64_t rows = puzzle.board.rows();
  const std::uint64_t cols = puzzle.board.cols();
  puzzle.states = random.percent(40) ? 2 : random_states(random);
  Board goal = random_board(random, rows, cols, puzzle.states);
  const bool values = random.percent(70);
  const unsigned holes = random.pick({0, 0, 15});
  for (std::uint64_t i = 0; i < rows * cols; ++i) {
    if (random.percent(20)) goal.set(i / cols, i % cols, kAny);
    if (puzzle.board.get(i / cols, i % cols) == kHole) continue;
    if (values) puzzle.board.set(i / cols, i % cols, random.below(puzzle.states));
    if (random.percent(holes)) puzzle.board.set(i / cols, i % cols, kHole);
  }
  if (random.percent(25)) puzzle.locked = random_board(random, rows, cols, 2, 20);
  puzzle.goal = random.pick({Uniform::kOff, Uniform::kOff, Uniform::kOn, Uniform::kSame});
  if (random.percent(20)) puzzle.goal = goal;
  if (values && random.percent(60)) make_solvable(random, puzzle);
}

TEST(Shapes, AgreeWithFullElimination) {
  Random random(1);
  for (int round = 0; round < rounds(400) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    Puzzle puzzle = random_shape(random, 6);
    draw_on(random, puzzle);
    expect_answers(puzzle, Twin(puzzle).by_elimination());
  }
}

TEST(Shapes, TinyOnesHaveTheFewestPressesOfBruteForce) {
  Random random(2);
  for (int round = 0; round < rounds(300) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    Puzzle puzzle = random_shape(random, 2);
    draw_on(random, puzzle);
    const Twin twin(puzzle);
    if (twin.patterns() > 1 << 12) continue;
    EXPECT_EQ(cells_of(solve(puzzle).presses), twin.by_brute_force().shortest);
  }
}

/// These are sliced in every direction, and have several batches, tiles and stages.
TEST(Shapes, LargeSolidsAgreeWithTheirListedButtons) {
  Random random(3);
  for (int round = 0; round < rounds(12) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    std::array<std::uint64_t, 3> sides = {random.between(20, 28), random.between(20, 28), 30};
    std::swap(sides[2], sides[random.below(3)]);
    Puzzle solid =
        solid_of(sides[0], sides[1], sides[2], random.pick({"plus", "neighbors", "king"}),
                 random.pick({Wrap::kNone, Wrap::kVertical, Wrap::kBoth}));
    solid.states = round % 4 == 3 ? 3 : 2;
    Buttons buttons{.on_cells = true};
    for (const auto& effect : solid_effects(solid)) {
      auto& lights = buttons.lights.emplace_back();
      for (const auto& [light, steps] : effect) lights.insert(lights.end(), steps, light);
    }
    const Puzzle listed{solid.board, buttons, solid.states};
    const Solution solution = solve(solid);
    EXPECT_TRUE(solution.count.nullity == count(listed).nullity);
    EXPECT_TRUE(solution.count.solvable ? apply(listed, solution.presses).solved
                                        : !count(listed).solvable);
  }
}

/// The buttons of any alternating stencil, from its definition.
Puzzle with_listed_buttons(Puzzle puzzle) {
  const Board weights = std::get<Stencil>(puzzle.rule).weights;
  const int rows = puzzle.board.rows();
  const int cols = puzzle.board.cols();
  const bool down = puzzle.wrap == Wrap::kVertical || puzzle.wrap == Wrap::kBoth;
  const bool across = puzzle.wrap == Wrap::kHorizontal || puzzle.wrap == Wrap::kBoth;
  Buttons buttons{.on_cells = true};
  for (int cell = 0; cell < rows * cols; ++cell) {
    auto& lights = buttons.lights.emplace_back();
    for (int i = 0; i < 9; ++i) {
      const int row = cell / cols + ((cell / cols + cell % cols) % 2 == 0 ? 1 : -1) * (i / 3 - 1);
      const int col = cell % cols + i % 3 - 1;
      if ((!down && (row < 0 || row == rows)) || (!across && (col < 0 || col == cols))) continue;
      lights.insert(lights.end(), weights.get(i / 3, i % 3),
                    (row + rows) % rows * cols + (col + cols) % cols);
    }
  }
  puzzle.rule = buttons;
  puzzle.wrap = Wrap::kNone;
  return puzzle;
}

/// The large ones have several batches, tiles and stages, and are chased in both directions.
TEST(Shapes, AlternatingCellsAgreeWithTheirListedButtons) {
  Random random(4);
  for (int round = 0; round < rounds(200) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    Puzzle puzzle{.rule = rule_called("triangle"),
                  .states = random.pick({2U, 2U, 3U, 4U, 6U}),
                  .wrap = random.pick(
                      {Wrap::kNone, Wrap::kNone, Wrap::kHorizontal, Wrap::kVertical, Wrap::kBoth})};
    std::array sides = {random.between(1, 12), random.between(1, 12)};
    if (round % 10 == 0) sides = {random.between(2, 70), random.between(300, 1200)};
    if (round % 100 == 1) sides = {random.between(520, 560), random.between(520, 560)};
    if (random.percent(50)) std::swap(sides[0], sides[1]);
    for (std::uint64_t& side : sides) side += puzzle.wrap == Wrap::kNone ? 0 : side % 2;
    if (round % 10 > 4) puzzle.rule = Stencil{random_board(random, 3, 3, puzzle.states, 60), true};
    puzzle.board = random.percent(50) ? Board(sides[0], sides[1], 1)
                                      : random_board(random, sides[0], sides[1], puzzle.states);
    if (random.percent(30)) puzzle.locked = random_board(random, sides[0], sides[1], 2, 1);
    const Puzzle listed = with_listed_buttons(puzzle);
    const Count expected = count(listed);
    const Solution solution = solve(puzzle);
    EXPECT_EQ(factored(solution.count), factored(expected));
    EXPECT_TRUE(solution.count.nullity == expected.nullity);
    EXPECT_TRUE(!expected.solvable || apply(listed, solution.presses).solved);
  }
}

TEST(Shapes, LongStripsOfTrianglesAreNotListed) {
  const Options little{.threads = 1, .memory_limit = 16 << 20};
  for (const Board& strip : {Board(4, 50'000, 1), Board(50'000, 4, 1)}) {
    const Puzzle puzzle{strip, rule_called("triangle")};
    EXPECT_TRUE(solve(puzzle, little).count.solvable);  // by Sutner's theorem
  }
}

/// By full elimination, in another program.
TEST(Shapes, SurveysGiveTheKnownNullities) {
  const auto nullities = [](Survey request, std::uint64_t last) {
    request.sizes = {{1, last}};
    Numbers found;
    for (const SurveyRow& row : survey(request)) found.push_back(row.count.nullity.value_or(-1));
    return found;
  };
  EXPECT_EQ(nullities({.solid = true}, 10), (Numbers{0, 4, 0, 0, 19, 24, 0, 40, 24, 0}));
  EXPECT_EQ(nullities({.wrap = Wrap::kCube}, 8), (Numbers{0, 8, 6, 0, 8, 8, 8, 0}));
  EXPECT_EQ(nullities({.rule = rule_called("triangle")}, 12),
            (Numbers{0, 0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 0}));
}

/// A level of one press is known by its button, so there are as many as the buttons have orbits.
TEST(Shapes, DistinctLevelsKnowEachShapesSymmetries) {
  const std::pair<Puzzle, std::uint64_t> cases[] = {
      {solid_of(3, 3, 3), 4},                            // corner, edge, face, middle
      {solid_of(3, 4, 3), 6},                            // 3 in a square, at 2 depths
      {{.board = cube_net(3), .wrap = Wrap::kCube}, 3},  // corner, edge, middle
      {{drawn("111__/1111_/11111/_1111/__111"), rule_called("hex")}, 4},
      {{drawn("__1__/_111_/11111"), rule_called("triangle")}, 3}};
  for (const auto& [puzzle, orbits] : cases) {
    LevelRequest request{.presses = 1, .number = orbits, .distinct = true};
    EXPECT_EQ(generate(puzzle, request).size(), orbits);
    ++request.number;
    EXPECT_THROW(static_cast<void>(generate(puzzle, request)), LimitError);
  }
}

TEST(Shapes, RefuseWhatHasNoMeaning) {
  Puzzle uneven = solid_of(2, 2, 2);
  uneven.layers = 3;
  EXPECT_REFUSED(InputError, count(uneven), "does not divide");
  uneven.layers = 0;
  EXPECT_REFUSED(InputError, count(uneven), "does not divide");
  for (const char* rule : {"knight", "hex", "triangle", "cross"})
    EXPECT_REFUSED(InputError, count(solid_of(2, 2, 2, rule)), "or king in a solid");
  EXPECT_REFUSED(InputError, count({.board = Board(3, 3, 1), .wrap = Wrap::kAll}), "--layers");
  EXPECT_REFUSED(InputError, count({.board = Board(3, 5, 1), .wrap = Wrap::kCube}), "3n rows");
  EXPECT_REFUSED(InputError, count({.board = Board(3, 4, 1), .wrap = Wrap::kCube}), "no face");
  EXPECT_REFUSED(InputError, count({cube_net(2), rule_called("king"), 2, Wrap::kCube}), "plus or");
  EXPECT_REFUSED(InputError, count({Board(2, 3, 1), rule_called("triangle"), 2, Wrap::kBoth}),
                 "even number of columns");
  EXPECT_REFUSED(InputError, survey({.sizes = {{1, 2}, Sides{1, 2}}, .solid = true}), "cubes");
  EXPECT_THROW(static_cast<void>(count(solid_of(1'000'000, 1'000'000, 1'000'000))), LimitError);
  EXPECT_THROW(static_cast<void>(cube_net(kMaxSide)), LimitError);
}

}  // namespace
}  // namespace xorboard::test
