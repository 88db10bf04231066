#include <gtest/gtest.h>

#include <vector>
#include <xorboard/xorboard.hpp>

#include "base/board_planes.hpp"
#include "support/random.hpp"

namespace xorboard {
namespace {

TEST(Board, HoldsWhatWasWrittenAndLeavesItsCopiesAlone) {
  test::Random random(1);
  for (int round = 0; round < test::rounds(200); ++round) {
    const std::uint64_t rows = random.between(1, 5);
    const std::uint64_t cols = random.between(1, 140);
    const Cell fill = random.pick({0, 1, 200, kHole, kAny});
    const Board original(rows, cols, fill);
    Board board = original;
    std::vector<std::int16_t> model(rows * cols, fill);
    const std::size_t first = random.below(model.size());
    const std::size_t count = random.below(model.size() - first + 1);
    const std::uint64_t percent_wide = random.pick({0, 1, 100});
    for (std::size_t i = 0; i < count; ++i) {
      model[first + i] = random.percent(percent_wide) ? random.below(258) - 2 : random.below(2);
    }
    board.write(first, count, model.data() + first);

    std::vector<std::int16_t> cells(model.size());
    board.read(0, cells.size(), cells.data());
    EXPECT_EQ(cells, model);
    EXPECT_EQ(board.get(rows - 1, 0), model[(rows - 1) * cols]);
    EXPECT_EQ(original, Board(rows, cols, fill));

    const int bound = random.between(1, 256);
    const auto high = std::find_if(model.begin(), model.end(), [&](int v) { return v >= bound; });
    EXPECT_EQ(BoardPlanes::of(board)->first_at_least(bound).value_or(model.size()),
              static_cast<std::uint64_t>(high - model.begin()));
  }
}

TEST(Board, RefusesWhatItCannotHold) {
  Board board(2, 2);
  EXPECT_THROW(board.set(2, 0, 1), InputError);
  EXPECT_THROW(board.set(0, 0, 256), InputError);
  EXPECT_THROW(Board::from_rows({{1}, {1, 0}}), InputError);
  EXPECT_THROW(Board(kMaxSide + 1, 1), LimitError);
  Board huge(kMaxSide, kMaxSide, 1);
  EXPECT_THROW(huge.set(0, 0, 0), LimitError);
  EXPECT_EQ(huge.get(kMaxSide - 1, kMaxSide - 1), 1);
}

TEST(BitGrid, Transposes) {
  test::Random random(2);
  for (int round = 0; round < test::rounds(50); ++round) {
    BitGrid grid(random.between(1, 140), random.between(1, 140));
    for (std::uint64_t i = 0; i < grid.rows() * grid.cols(); ++i) grid.set(i, random.percent(50));
    const BitGrid turned = grid.transposed();
    for (std::uint64_t i = 0; i < grid.rows() * grid.cols(); ++i) {
      ASSERT_EQ(turned.get(i % grid.cols() * grid.rows() + i / grid.cols()), grid.get(i));
    }
  }
}

}  // namespace
}  // namespace xorboard
