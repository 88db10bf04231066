#include <gtest/gtest.h>

#include <xorboard/xorboard.hpp>

#include "algebra/bit_echelon.hpp"
#include "algebra/bit_product.hpp"
#include "gf2/twin.hpp"
#include "kernels/matrix_product.hpp"

namespace xorboard::test {
namespace {

Options some_threads(Random& random) { return {.threads = random.pick({1U, 2U, 7U})}; }

TEST(Gf2, MultipliesLikeTheTwin) {
  Random random(1);
  for (int round = 0; round < rounds(120); ++round) {
    const Matrix a = awkward_matrix(random, edge_side(random), edge_side(random));
    const Matrix b = random_matrix(random, a.cols(), edge_side(random));
    ASSERT_EQ(gf2::multiply(a, b, some_threads(random)), naive_product(a, b)) << round;
  }
}

TEST(Gf2, MultipliesAcrossTileEdges) {
  Random random(2);
  const std::size_t shapes[][3] = {{2049, 130, 3073}, {2047, 65, 3071}, {20, 16385, 70}};
  for (const auto& [rows, depth, cols] : shapes) {
    const Matrix a = random_matrix(random, rows, depth);
    const Matrix b = random_matrix(random, depth, cols);
    const Matrix expected = naive_product(a, b);
    for (const unsigned threads : {1, 2, 7}) {
      EXPECT_EQ(gf2::multiply(a, b, {.threads = threads}), expected);
    }
  }
}

TEST(Gf2, StrassenAddsTheSameProductWhateverItsHalvesLeaveOver) {
  Random random(3);
  const std::size_t shapes[][3] = {{1024, 1024, 1024}, {1025, 1100, 1300}, {2051, 2049, 2113}};
  for (const auto& [rows, depth, cols] : shapes) {
    const Matrix a = random_matrix(random, rows, depth);
    const Matrix b = random_matrix(random, depth, cols);
    const Matrix sum = naive_product(a, b);
    const Options options = some_threads(random);
    Job job(options);
    gf2::multiply_add(view(sum), view(a), view(b), job, 1024);
    EXPECT_EQ(sum, Matrix(rows, cols));
  }
}

TEST(Gf2, TheGfniKernelMultipliesOnAPortableModel) {
  Random random(4);
  const std::size_t shapes[][3] = {{1, 1, 1},     {7, 8, 63},    {8, 9, 64},    {9, 15, 65},
                                   {15, 17, 511}, {16, 64, 512}, {17, 65, 513}, {33, 511, 130},
                                   {5, 512, 70},  {18, 513, 600}};
  for (const auto& [rows, depth, cols] : shapes) {
    const Matrix a = random_matrix(random, rows, depth);
    const Matrix b = random_matrix(random, depth, cols);
    const Matrix sum = naive_product(a, b);
    kernels::multiply_add_gfni_model(view(sum), view(a), view(b));
    EXPECT_EQ(sum, Matrix(rows, cols)) << rows << " " << depth << " " << cols;
  }
}

TEST(Gf2, RankKernelAndSolveAgreeWithTheTwin) {
  Random random(5);
  for (int round = 0; round < rounds(150); ++round) {
    SCOPED_TRACE(round);
    const Matrix a = awkward_matrix(random, edge_side(random), edge_side(random));
    const Options options = some_threads(random);
    const std::size_t rank = naive_rank(a);
    ASSERT_EQ(gf2::rank(a, options), rank);

    const Matrix basis = gf2::kernel(a, options);
    ASSERT_EQ(basis.rows(), a.cols() - rank);
    ASSERT_EQ(naive_rank(basis), basis.rows());
    ASSERT_EQ(naive_product(a, naive_transpose(basis)), Matrix(a.rows(), basis.rows()));

    const Matrix b = naive_product(a, random_matrix(random, a.cols(), random.pick({0, 1, 65})));
    const auto x = gf2::solve(a, b, options);
    ASSERT_TRUE(x.has_value());
    ASSERT_EQ(naive_product(a, x.value_or(Matrix())), b);

    const Matrix any = random_matrix(random, a.rows(), 1);
    Matrix both(a.rows(), a.cols() + 1);
    for (std::size_t i = 0; i < a.rows(); ++i) {
      std::ranges::copy(a.row(i), both.row(i).begin());
      both.set(i, a.cols(), any.get(i, 0));
    }
    ASSERT_EQ(gf2::solve(a, any, options).has_value(), naive_rank(both) == rank);
  }
}

TEST(Gf2, EchelonTransposeAndInverseMeetTheirDefinitions) {
  Random random(8);
  for (int round = 0; round < rounds(100); ++round) {
    SCOPED_TRACE(round);
    const std::size_t height = edge_side(random);
    const Matrix a = awkward_matrix(random, height, round % 2 == 0 ? height : edge_side(random));
    const Options options = some_threads(random);
    ASSERT_EQ(gf2::transpose(a), naive_transpose(a));

    const auto [rows, pivots] = gf2::echelon(a, options);
    ASSERT_EQ(pivots.size(), naive_rank(a));
    ASSERT_TRUE(std::ranges::is_sorted(pivots));
    Matrix factors(a.rows(), pivots.size());
    for (std::size_t n = 0; n < pivots.size(); ++n) {
      for (std::size_t i = 0; i < a.rows(); ++i) factors.set(i, n, a.get(i, pivots[n]));
      for (std::size_t j = 0; j < pivots[n]; ++j) ASSERT_FALSE(rows.get(n, j));
    }
    // The factors have full rank, so this fixes the rows.
    ASSERT_EQ(naive_product(factors, rows), a);

    if (a.rows() != a.cols()) continue;
    const auto inverse = gf2::inverse(a, options);
    ASSERT_EQ(inverse.has_value(), pivots.size() == a.rows());
    ASSERT_TRUE(!inverse || naive_product(a, *inverse) == rows);
  }
}

TEST(Gf2, FindsTheRankOfWideMatricesWhosePivotsComeLate) {
  Random random(6);
  for (int round = 0; round < rounds(20); ++round) {
    const Matrix a = awkward_matrix(random, random.between(1, 100), 5000);
    ASSERT_EQ(gf2::rank(a), naive_rank(a));
  }
}

TEST(Gf2, EliminatesAlikeWhateverTheWidth) {
  Random random(7);
  const Options options;
  Job job(options);
  for (int round = 0; round < rounds(16); ++round) {
    SCOPED_TRACE(round);
    Matrix narrow = awkward_matrix(random, random.pick({3, 65, 530, 900}), 1088);
    // Copies of it side by side must all end as it does.
    Matrix wide(narrow.rows(), random.pick({3, 6, 13}) * narrow.cols());
    const auto copies = [&] {
      Matrix all(wide.rows(), wide.cols());
      for (std::size_t word = 0; word < view(all).words; word += view(narrow).words) {
        gf2::copy_rows(view(all).words_from(word), view(narrow));
      }
      return all;
    };
    wide = copies();
    const std::size_t cols = random.pick({1, 500, 512, 1025});
    EXPECT_EQ(eliminate(wide, cols, job).count, eliminate(narrow, cols, job).count);
    EXPECT_EQ(wide, copies());
  }
}

TEST(Gf2, RefusesShapesThatDoNotMatch) {
  EXPECT_THROW(static_cast<void>(gf2::multiply(Matrix(2, 3), Matrix(2, 3))), InputError);
  EXPECT_THROW(static_cast<void>(gf2::solve(Matrix(2, 3), Matrix(3, 1))), InputError);
  EXPECT_THROW(static_cast<void>(Matrix(2, 3).get(0, 3)), InputError);
  EXPECT_THROW(static_cast<void>(gf2::inverse(Matrix(2, 3))), InputError);
  EXPECT_THROW(Matrix(SIZE_MAX, SIZE_MAX), LimitError);
  EXPECT_THROW(static_cast<void>(gf2::kernel(Matrix(1, 100'000), {.memory_limit = 1 << 20})),
               LimitError);
}

TEST(Gf2, KeepsTheMemoryLimit) {
  const Matrix a(4096, 4096);  // 2 MiB
  EXPECT_THROW(static_cast<void>(gf2::transpose(a, {.memory_limit = 3 << 20})), LimitError);
  EXPECT_THROW(static_cast<void>(gf2::inverse(a, {.memory_limit = 3 << 20})), LimitError);
  EXPECT_THROW(static_cast<void>(gf2::echelon(a, {.memory_limit = 1 << 20})), LimitError);
  EXPECT_EQ(gf2::transpose(a, {.memory_limit = 5 << 20}), a);
}

}  // namespace
}  // namespace xorboard::test
