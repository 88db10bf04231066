#ifdef XORBOARD_HAS_M4RI
#include "gf2/m4ri.hpp"

#include <gtest/gtest.h>

#include <utility>

#include "gf2/twin.hpp"

namespace xorboard::test {
namespace {

TEST(Gf2, AgreesWithM4ri) {
  Random random(7);
  for (int round = 0; round < rounds(16); ++round) {
    const auto side = [&] { return random.pick({1536, 2048, 2576, 4096}) + random.below(3) - 1; };
    const Matrix a = awkward_matrix(random, side(), side());
    const Matrix b = random_matrix(random, a.cols(), side());
    const Options options{.threads = random.pick({1U, 2U, 7U})};
    const M4ri product = owned(mzd_mul(nullptr, to_m4ri(a).get(), to_m4ri(b).get(), 0));
    ASSERT_TRUE(mzd_equal(to_m4ri(gf2::multiply(a, b, options)).get(), product.get())) << round;
    const std::size_t rank = mzd_echelonize(to_m4ri(a).get(), 0);
    ASSERT_EQ(gf2::rank(a, options), rank) << round;
    const Matrix basis = gf2::kernel(a, options);
    ASSERT_EQ(basis.rows(), a.cols() - rank) << round;
    if (basis.rows() == 0) continue;
    const M4ri columns = owned(mzd_transpose(nullptr, to_m4ri(basis).get()));
    ASSERT_TRUE(mzd_is_zero(owned(mzd_mul(nullptr, to_m4ri(a).get(), columns.get(), 0)).get()));
  }
}

TEST(Gf2, EchelonTransposeAndInverseAgreeWithM4ri) {
  Random random(8);
  const auto same = [](const Matrix& ours, const M4ri& theirs) {
    return mzd_equal(to_m4ri(ours).get(), theirs.get()) != 0;
  };
  for (int round = 0; round < rounds(40); ++round) {
    const auto side = [&] { return random.pick({64, 128, 512, 1024, 1536}) + random.below(3) - 1; };
    const Matrix a = awkward_matrix(random, side(), side());
    ASSERT_TRUE(same(gf2::transpose(a), owned(mzd_transpose(nullptr, to_m4ri(a).get())))) << round;
    const M4ri reduced = to_m4ri(a);
    const rci_t rank = mzd_echelonize(reduced.get(), 1);
    const Matrix rows = gf2::echelon(a).rows;
    ASSERT_EQ(rows.rows(), rank) << round;
    ASSERT_TRUE(rank == 0 ||
                same(rows, owned(mzd_submatrix(nullptr, reduced.get(), 0, 0, rank, a.cols()))));

    const std::size_t order = side();
    const Matrix square = random_matrix(random, order, order);
    const auto inverse = gf2::inverse(square);
    ASSERT_EQ(inverse.has_value(), std::cmp_equal(mzd_echelonize(to_m4ri(square).get(), 0), order));
    ASSERT_TRUE(!inverse || same(*inverse, owned(mzd_inv_m4ri(nullptr, to_m4ri(square).get(), 0))));
  }
}

}  // namespace
}  // namespace xorboard::test
#endif
