// Rings of polynomials against the chase, and against the other methods where that is too slow.
#include <gtest/gtest.h>

#include <xorboard/xorboard.hpp>

#include "agreement.hpp"
#include "stencils.hpp"

namespace xorboard {
namespace {

Wrap any_ring(test::Random& random) { return static_cast<Wrap>(random.between(1, 3)); }

TEST(Rings, CountEverySizeToSide40) {
  test::Random random(1);
  for (std::uint64_t i = 0; i < std::uint64_t{40} * 40; ++i) {
    const Board board(1 + i / 40, 1 + i % 40, 1);
    for (const Puzzle& puzzle : {Puzzle{board, test::knight(), 2, any_ring(random)},
                                 {board, test::any_stencil(random, 2), 2, any_ring(random)}})
      ASSERT_EQ(test::counted(puzzle, "rings"), test::counted(puzzle, "chase")) << i;
  }
}

TEST(Rings, CountSizesWithALargeNullity) {
  test::Random random(2);
  for (int round = 0; round < test::rounds(60); ++round) {
    const Puzzle puzzle{Board(test::telling_side(random, 260), test::telling_side(random, 260), 1),
                        round % 2 == 0 ? test::knight() : test::any_stencil(random, 2), 2,
                        any_ring(random)};
    ASSERT_EQ(test::counted(puzzle, "rings"), test::counted(puzzle, "chase")) << round;
  }
}

TEST(Rings, AgreeWithDoublingOnTheLongestTubes) {
  test::Random random(3);
  for (int round = 0; round < test::rounds(60); ++round) {
    const std::uint64_t period = random.pick({1, 64 * 3 * 5 * 7 * 17 * 31});
    const Puzzle puzzle{
        Board(random.between(1, kMaxSide / period) * period, test::telling_side(random, 20), 1),
        test::any_stencil(random, 2), 2, random.pick({Wrap::kHorizontal, Wrap::kBoth})};
    ASSERT_EQ(test::counted(puzzle, "rings"), test::counted(puzzle, "doubling")) << round;
  }
}

// By the chase of version 0.1.
TEST(Rings, CountTheKnightsTorusOfSide10000) {
  const Count torus = count({Board(10'000, 10'000, 1), test::knight(), 2, Wrap::kBoth});
  EXPECT_EQ(torus.method, "rings");
  EXPECT_EQ(factored(torus), "2^128");
}

}  // namespace
}  // namespace xorboard
