#include "io/boards.hpp"

namespace xorboard::test {
namespace {

TEST(Pbm, PackedRowsFollowTheFormat) {
  Random random(1);
  for (const std::uint64_t cols : {1, 7, 8, 9, 64, 127, 128, 129, 511, 520, 1031, 270'001}) {
    const Board board = random_board(random, 5, cols, 2);
    std::string file = "P4\n" + std::to_string(cols) + " 5\n";
    for (std::uint64_t row = 0; row < 5; ++row) {
      for (std::uint64_t col = 0; col < cols; ++col) {
        if (col % 8 == 0) file += '\0';
        file.back() = static_cast<char>(file.back() | board.get(row, col) << (7 - col % 8));
      }
    }
    EXPECT_TRUE(parsed(file).board == board) << cols;
    EXPECT_TRUE(written([&](const Sink& sink) { write_board(board, Format::kPbm, sink); }) == file)
        << cols;
  }
}

}  // namespace
}  // namespace xorboard::test
