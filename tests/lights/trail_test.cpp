// Presses from a chase whose substitutions are too large to keep.
#include "lights/chase/trail.hpp"

#include <gtest/gtest.h>

#include "lights/puzzles.hpp"

namespace xorboard::test {
namespace {

/// Stands for a stage's substitution: it has its size, and knows its stage.
class Marker final : public Substitution {
 public:
  Marker(std::size_t stage, double bytes) : stage_(stage), bytes_(bytes) {}
  [[nodiscard]] double bytes() const override { return bytes_; }
  [[nodiscard]] gf2::Matrix old_values(const gf2::Matrix& /*values*/, Job& /*job*/) const override {
    return {stage_, 0};
  }

 private:
  std::size_t stage_;
  double bytes_;
};

TEST(Trail, VisitsEveryStageFromTheLastWithinAnyLimit) {
  Random random(1);
  for (int round = 0; round < rounds(60); ++round) {
    SCOPED_TRACE(round);
    std::vector<double> sizes(random.between(1, 400));
    for (double& size : sizes) size = random.between(1, 20'000);
    const std::size_t front_rows = random.pick({0, 10, 100});
    const Options options{.memory_limit = random.pick<std::uint64_t>({400'000, 1 << 20, 1 << 30})};
    Job job(options);
    std::size_t runs = 0;
    const auto advance = [&](lights::Checkpoint& at) {
      ++runs;
      lights::WayBack way{std::make_unique<Marker>(at.stage, sizes.at(at.stage))};
      at.finished = ++at.stage == sizes.size();
      return way;
    };
    lights::Trail trail({.front = Forms(front_rows, 0, {})}, advance, job);
    for (int pass = 0; pass < 2; ++pass) {
      std::size_t expected = sizes.size();
      trail.go_back([&](std::size_t stage, const lights::WayBack& way) {
        EXPECT_EQ(stage, --expected);
        EXPECT_EQ(way.spent->old_values({}, job).rows(), stage);
      });
      EXPECT_EQ(expected, 0U);
    }
    EXPECT_LE(runs, (options.memory_limit == 1 << 30 ? 1 : 12) * sizes.size());
  }
}

TEST(Trail, ATightLimitChangesNoPressAndNoProof) {
  Random random(2);
  for (int round = 0; round < rounds(4); ++round) {
    SCOPED_TRACE(round);
    // No weight of this stencil's first row has an inverse, so each light leaves an unknown.
    Puzzle puzzle{Board(random.between(500, 600), random.between(50, 55)),
                  Stencil{drawn("020/212/020")}, 4};
    std::uint64_t limit = 1 << 20;
    if (round % 2 == 1) {
      limit = 5 << 20;
      puzzle = {random_board(random, 1200, 60, 3), knight(), 3};
      puzzle.locked = random_board(random, 1200, 60, 2, 40);
    }
    if (round % 4 != 3) make_solvable(random, puzzle);
    const Solution roomy = solve(puzzle, kChase);
    const Solution tight = solve(puzzle, {.memory_limit = limit, .method = "chase"});
    EXPECT_EQ(factored(tight.count), factored(roomy.count));
    EXPECT_EQ(tight.presses, roomy.presses);
    EXPECT_EQ(tight.proof, roomy.proof);
  }
}

}  // namespace
}  // namespace xorboard::test
