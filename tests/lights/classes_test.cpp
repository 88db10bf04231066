// The fewest presses by classes, against the transform of all the solutions.
#include "lights/fewest/classes/classes.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "kernels/isa.hpp"
#include "lights/fewest/classes/light_words.hpp"
#include "lights/patterns/echelon.hpp"
#include "lights/puzzles.hpp"

namespace xorboard::test {
namespace {

using lights::Generator;
using lights::Incumbent;
using lights::ValueGrid;

ValueGrid as_row(const Board& board) {
  const Numbers cells = cells_of(board);
  ValueGrid row(1, cells.size(), 2);
  row.draw();
  for (std::size_t i = 0; i < cells.size(); ++i) row.set(i, cells[i]);
  return row;
}

/// Some solution and quiet patterns on a rectangle of buttons.
class Coset {
 public:
  Coset(const Board& start, const std::vector<Board>& patterns)
      : start_(as_row(start)), rows_(start.rows()), cols_(start.cols()) {
    for (const Board& pattern : patterns) echelon_.insert(as_row(pattern));
    for (auto row = echelon_.rows().rbegin(); row != echelon_.rows().rend(); ++row)
      echelon_.reduce(row->second, row->first + 1);
    for (auto& [pivot, row] : echelon_.rows()) generators_.push_back({row});
  }

  [[nodiscard]] std::uint64_t by_transform() const {
    const Options options;
    Job job(options);
    Incumbent best(start_);
    EXPECT_TRUE(enumerate(generators_, best, Deadline(), job));
    return best.total();
  }

  struct Found {
    ValueGrid presses;
    std::uint64_t bound = 0;
  };

  [[nodiscard]] Found by_classes(unsigned partner, double most_listed, unsigned threads) const {
    const Options options{.threads = threads};
    Job job(options);
    std::vector<std::uint64_t> cells(rows_ * cols_);
    std::iota(cells.begin(), cells.end(), 0);
    Incumbent best(start_);
    const auto symmetries =
        keeping(lights::board_symmetries(cells, rows_, cols_, job), generators_, best, job);
    std::uint64_t bound = 0;
    shorten_by_classes(
        {generators_, lights::parity_classes(cells, cols_), symmetries, partner, most_listed}, 1e13,
        best, bound, Deadline(), job);
    ValueGrid difference = best.presses();
    difference.add(start_);
    echelon_.reduce(difference);
    EXPECT_TRUE(difference.is_zero());
    return {best.presses(), bound};
  }

  /// Each pairing proves the truth. With short lists it may prove less, but never more.
  void expect_agreement(Random& random, int& proved_from_short_lists) const {
    const std::uint64_t truth = by_transform();
    for (const unsigned partner : {1, 2, 3}) {
      SCOPED_TRACE(partner);
      const Found found = by_classes(partner, 1 << 22, 1);
      EXPECT_EQ(found.presses.total(), truth);
      EXPECT_EQ(found.bound, truth);
      EXPECT_EQ(by_classes(partner, 1 << 22, 3).presses.bits(), found.presses.bits());
      const std::uint64_t bound = by_classes(partner, random.pick({2, 8, 30, 100}), 2).bound;
      EXPECT_LE(bound, truth);
      proved_from_short_lists += bound == truth ? 1 : 0;
    }
  }

 private:
  ValueGrid start_;
  std::uint64_t rows_;
  std::uint64_t cols_;
  lights::Echelon echelon_{{}};
  std::vector<Generator> generators_;
};

TEST(Classes, ListEveryLightWord) {
  Random random(1);
  const Options options{.threads = 2};
  Job job(options);
  // On both sides of the kernel's smallest piece, and of 16-bit sums.
  for (const auto& [bits, cells] : {std::pair(9, 40), {17, 90}, {18, 300}, {17, 40'000}}) {
    if (cells > 1000 && rounds(100) < 100) continue;
    std::vector<Generator> generators(bits);
    for (Generator& each : generators) each.presses = as_row(random_board(random, 1, cells, 2));
    const ValueGrid start = as_row(random_board(random, 1, cells, 2));
    auto listed =
        light_words(generators, start, {}, 1, 100, Deadline(), job).value_or(lights::LightWords());
    lights::LightWords expected(listed.size());
    ValueGrid presses = start;
    std::size_t count = 0;
    for (Word step = 0; step >> bits == 0; ++step) {
      if (step > 0) presses.add(generators[bits - 1 - std::countr_zero(step)].presses);
      if (presses.total() >= expected.size()) continue;
      expected[presses.total()].push_back(step ^ step >> 1);
      ++count;
    }
    for (auto& words : listed) std::ranges::sort(words);
    for (auto& words : expected) std::ranges::sort(words);
    EXPECT_EQ(listed, expected);
    EXPECT_GT(count, 20U);
    EXPECT_LE(count, 200U);
  }
}

TEST(Classes, AgreeWithTheTransformOnBoards) {
  Random random(2);
  int proved = 0;
  struct Shape {
    std::uint64_t rows, cols;
    Wrap wrap = Wrap::kNone;
  };
  for (const Shape shape : {Shape{19, 19},
                            {23, 23},
                            {30, 30},
                            {32, 32},
                            {19, 39},
                            {23, 47},
                            {12, 12, Wrap::kBoth},
                            {10, 20, Wrap::kBoth},
                            {15, 24, Wrap::kHorizontal}}) {
    SCOPED_TRACE(testing::Message() << shape.rows << "x" << shape.cols);
    Puzzle puzzle{.board = Board(shape.rows, shape.cols, 1), .wrap = shape.wrap};
    const std::vector<Board> patterns = quiet(puzzle);
    ASSERT_GE(patterns.size(), 4U);
    Coset(solve(puzzle).presses, patterns).expect_agreement(random, proved);
    for (int round = 0; round < rounds(2); ++round) {
      Coset(random_board(random, shape.rows, shape.cols, 2, random.pick({40, 100})), patterns)
          .expect_agreement(random, proved);
    }
  }
  EXPECT_GT(proved, 10);
}

// Here two classes may share patterns, and may leave some free.
TEST(Classes, AgreeWithTheTransformWhateverTheRanks) {
  Random random(3);
  int proved = 0;
  for (int round = 0; round < rounds(60); ++round) {
    SCOPED_TRACE(round);
    const std::uint64_t rows = random.between(2, 30);
    const std::uint64_t cols = random.between(2, 30);
    std::vector<Board> patterns(random.between(1, 10), Board(rows, cols));
    for (Board& pattern : patterns) {
      const std::uint64_t classes = random.between(1, 15);
      pattern.set(std::countr_zero(classes) / 2, std::countr_zero(classes) % 2, 1);
      for (std::uint64_t i = 0; i < rows * cols; ++i) {
        if ((classes >> (i / cols % 2 * 2 + i % cols % 2) & 1) != 0 && random.percent(50))
          pattern.set(i / cols, i % cols, 1);
      }
    }
    Coset(random_board(random, rows, cols, 2), patterns).expect_agreement(random, proved);
  }
  EXPECT_GT(proved, 0);
}

// With XORBOARD_TEST_SCALE above 1, this checks every side of docs/records.md that needs classes.
TEST(Classes, TwoPairingsAgreePastTheTransform) {
  for (const int side : {119, 79, 95, 125, 126, 128, 129}) {
    SCOPED_TRACE(side);
    const Puzzle puzzle{Board(side, side, 1)};
    const Coset coset(solve(puzzle).presses, quiet(puzzle));
    const std::uint64_t fewest = coset.by_classes(3, 1 << 22, 2).bound;
    const Coset::Found other = coset.by_classes(1, 1 << 22, 2);
    EXPECT_EQ(other.presses.total(), fewest);
    EXPECT_EQ(other.bound, fewest);
    if (rounds(100) <= 101) break;
  }
}

TEST(Classes, FindAPartOnEverySecondRowAndColumn) {
  // The even cells are the all-lit 61×61 board, and the others are holes.
  Puzzle puzzle{Board(121, 121, kHole), Stencil{drawn("00100/00000/10101/00000/00100")}};
  for (int i = 0; i < 61 * 61; ++i) puzzle.board.set(i / 61 * 2, i % 61 * 2, 1);
  const Solution solution = solve(puzzle, {.fewest = true});
  EXPECT_EQ(solution.lower_bound, 1629U);
  EXPECT_TRUE(solution.optimal);
}

TEST(Classes, ProveLargeSquares) {
  // OEIS A075464 to side 65; side 79 by another program, written to try the method.
  for (const auto& [side, fewest] :
       {std::pair(61, 1629U), {65, 1867U}, {79, 2629U}, {119, 6409U}}) {
    if (side == 79 && (rounds(100) < 100 || kernels::active_isa() == kernels::Isa::kPortable))
      continue;
    const Solution solution = solve({Board(side, side, 1)}, {.fewest = true, .time_limit = 1e9});
    EXPECT_EQ(solution.total, fewest);
    EXPECT_TRUE(solution.optimal);
  }
}

}  // namespace
}  // namespace xorboard::test
