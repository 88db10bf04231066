// Matrices of polynomials against their definitions, and the halving against the simple solver.
#include <gtest/gtest.h>

#include <numeric>

#include "algebra/pade/radix.hpp"
#include "algebra/pade/relations.hpp"
#include "algebra/pade/row_products.hpp"
#include "frame/rank.hpp"
#include "lights/frame/system.hpp"
#include "lights/problem.hpp"
#include "methods/agreement.hpp"
#include "methods/stencils.hpp"
#include "xorboard/lights.hpp"

namespace xorboard {
namespace {

/// Some columns are constants or 0, as those of an elimination are.
PolyRows random_rows(test::Random& random, unsigned prime, std::size_t rows, std::size_t cols,
                     std::uint64_t length) {
  PolyRows matrix(prime, rows, cols, length);
  for (std::size_t col = 0; col < cols; ++col) {
    const std::uint64_t used = std::min(length, random.percent(15) ? random.below(2) : length);
    for (std::size_t row = 0; row < rows; ++row) {
      for (std::uint64_t power = 0; power < used; ++power)
        matrix.set({row, col}, power, random.below(prime));
    }
  }
  return matrix;
}

unsigned product_term(const PolyRows& a, const PolyRows& b, Entry entry, std::uint64_t power) {
  unsigned sum = 0;
  for (std::size_t inner = 0; inner < a.cols(); ++inner) {
    for (std::uint64_t i = 0; i <= power && i < a.length(); ++i)
      sum += a.get({entry.row, inner}, i) * b.get({inner, entry.col}, power - i);
  }
  return sum % a.prime();
}

class Pade : public testing::Test {
 protected:
  unsigned any_prime() { return random_.pick<unsigned>({2, 2, 2, 3, 5, 7}); }

  test::Random random_{1};
  const Options options_{.threads = 2};
  Job job_{options_};
};

TEST_F(Pade, ProductsHaveTheTermsOfTheDefinition) {
  RowMultiplier multiplier(job_);
  for (int round = 0; round < test::rounds(300); ++round) {
    const unsigned prime = any_prime();
    const std::uint64_t most = prime == 2 && round % 4 == 0 ? 9000 : 200;
    const std::size_t inner = random_.between(1, 13);
    const PolyRows a =
        random_rows(random_, prime, random_.between(1, 13), inner, random_.below(most));
    const PolyRows b =
        random_rows(random_, prime, inner, random_.between(1, 13), random_.below(most));
    const std::uint64_t all = a.length() + b.length() + 2;
    const std::uint64_t first = random_.percent(50) ? 0 : random_.below(all);
    const std::uint64_t count = random_.percent(50) ? all : random_.between(1, all);
    const PolyRows found = multiplier.middle(a, b, first, count);
    ASSERT_LE(found.length(), count) << round;
    for (int sample = 0; sample < 30; ++sample) {
      const Entry entry = {random_.below(a.rows()), random_.below(b.cols())};
      const std::uint64_t power = sample < 2 ? sample * (count - 1) : random_.below(count);
      ASSERT_EQ(found.get(entry, power), product_term(a, b, entry, first + power)) << round;
    }
  }
}

TEST_F(Pade, ProductsGoInPiecesUnderAMemoryLimit) {
  const PolyRows a = random_rows(random_, 2, 13, 12, 30'000);
  const PolyRows b = random_rows(random_, 2, 12, 11, 30'000);
  // The spectra of all the entries would take 7 MB.
  const Options tight{.memory_limit = 2 << 20};
  Job job(tight);
  const PolyRows found = product(a, b, job);
  for (std::size_t i = 0; i < a.rows() * b.cols(); i += 3) {
    const Entry entry = {i / b.cols(), i % b.cols()};
    const std::uint64_t power = random_.below(60'000);
    ASSERT_EQ(found.get(entry, power), product_term(a, b, entry, power)) << i;
  }
}

/// The dimension of the sums that are 0, by elimination on the rows times each power of t.
std::uint64_t sums_that_vanish(const PolyRows& rows, const std::vector<std::uint64_t>& rooms) {
  const std::uint64_t length = rows.length() + std::ranges::max(rooms);
  std::vector<Board> shifted;
  for (std::size_t row = 0; row < rows.rows(); ++row) {
    for (std::uint64_t by = 0; by < rooms[row]; ++by) {
      shifted.push_back(test::draw_board(rows.cols(), length, [&](std::size_t col, auto power) {
        return power < by ? 0 : rows.get({row, col}, power - by);
      }));
    }
  }
  return shifted.size() - test::rank_of(shifted, rows.prime());
}

TEST_F(Pade, RelationsSpanTheSumsThatVanish) {
  for (int round = 0; round < test::rounds(300); ++round) {
    const unsigned prime = any_prime();
    const std::uint64_t most = prime == 2 && round % 3 == 0 ? 90 : 12;
    const std::size_t count = random_.between(1, 7);
    // A product of two matrices often has a lower rank than its shape allows.
    const std::size_t inner = random_.between(1, 3);
    const PolyRows rows = product(
        random_rows(random_, prime, count, inner, random_.between(1, most)),
        random_rows(random_, prime, inner, random_.between(1, 3), random_.between(1, 4)), job_);
    std::vector<std::uint64_t> rooms(count);
    for (std::uint64_t& room : rooms) room = random_.below(most);
    const Relations found = find_relations(rows, rooms, job_);
    ASSERT_EQ(std::reduce(found.rooms.begin(), found.rooms.end()), sums_that_vanish(rows, rooms))
        << round;
    ASSERT_TRUE(product(found.multipliers, rows, job_).is_zero()) << round;
    for (std::size_t i = 0; i < found.rooms.size(); ++i) {
      const std::vector<std::uint64_t> lengths = found.multipliers.row_range(i, 1).col_lengths();
      ASSERT_GT(std::ranges::max(lengths), 0U) << round;
      for (std::size_t row = 0; row < count; ++row)
        ASSERT_TRUE(lengths[row] == 0 || lengths[row] + found.rooms[i] - 1 <= rooms[row]) << round;
    }
  }
}

void expect_as_simple(const PolyRows& rows, const std::vector<std::uint64_t>& rooms,
                      bool multipliers, Job& job) {
  const Relations halved = find_relations(rows, rooms, job, {.multipliers = multipliers});
  const Relations simple =
      find_relations(rows, rooms, job, {.multipliers = multipliers, .halving = false});
  EXPECT_FALSE(simple.rooms.empty());
  EXPECT_EQ(halved.rooms, simple.rooms);
  EXPECT_EQ(halved.origins, simple.origins);
  EXPECT_TRUE(!multipliers || halved.multipliers == simple.multipliers);
}

TEST_F(Pade, HalvingTakesTheStepsOfTheSimpleSolver) {
  for (int round = 0; round < test::rounds(20); ++round) {
    SCOPED_TRACE(round);
    const std::size_t cols = random_.between(1, 5);
    const std::uint64_t length = random_.between(1, 3000);
    std::vector<std::uint64_t> rooms(2 * cols + 1, length);
    rooms.resize(rooms.size() + random_.below(4), random_.between(1, 100));
    expect_as_simple(random_rows(random_, 2, rooms.size(), cols, length), rooms, true, job_);
  }
}

class KnightSector : public Pade {
 protected:
  /// The equations of a square's symmetric patterns.
  std::pair<PolyRows, std::vector<std::uint64_t>> symmetric(std::uint64_t side) {
    Job::Reservation memory(job_);
    const auto problem = lights::make_problem({Board(side, side), test::knight()}, memory);
    const auto curve = lights::curve_of(lights::grid_of(problem.wiring), 2);
    const lights::FrameSystem system(*curve, side, side, job_);
    const lights::FrameSystem::Equations equations = system.equations(system.sectors().back());
    return {equations.coordinates.rows_at(equations.own), equations.rooms};
  }
};

// By two separate programs for the frame.
TEST_F(KnightSector, HasTheKnownSymmetricPatterns) {
  for (const auto& [side, patterns] : {std::pair(142, 31U), {4002, 4}, {20'004, 20}, {30'002, 8}}) {
    const auto [rows, rooms] = symmetric(side);
    const std::vector<std::uint64_t> left = find_relations(rows, rooms, job_).rooms;
    EXPECT_EQ(std::reduce(left.begin(), left.end()), patterns) << side;
  }
}

TEST_F(KnightSector, HalvingAgreesWithTheSimpleSolverOnLargeSquares) {
  if (test::rounds(100) < 100) GTEST_SKIP() << "the simple solver takes seconds";
  for (const std::uint64_t side : {100'006, 100'007}) {
    SCOPED_TRACE(side);
    const auto [rows, rooms] = symmetric(side);
    expect_as_simple(rows, rooms, side % 2 == 0, job_);
  }
}

/// B^(L−1)·Σ z^i·cᵢ(A/B), by Horner's rule.
PolyRows evaluated(const PolyRows& coordinates, const PolyRows& fraction, std::uint64_t digits,
                   Job& job) {
  const unsigned prime = fraction.prime();
  PolyRows total(prime, 1, 1, 0);
  PolyRows scale = PolyRows::ones(prime, 1);
  for (std::uint64_t power = digits; power-- > 0;) {
    PolyRows digit(prime, 1, 1, coordinates.cols());
    for (std::size_t i = 0; i < coordinates.cols(); ++i)
      digit.set({0, 0}, i, coordinates.get({0, i}, power));
    total = sum(product(fraction.row_range(0, 1), total, job), product(digit, scale, job));
    scale = product(fraction.row_range(1, 1), scale, job);
  }
  return total;
}

TEST_F(Pade, RadixWritesAPolynomialInItsBase) {
  for (int round = 0; round < test::rounds(200); ++round) {
    const unsigned prime = any_prime();
    PolyRows fraction = random_rows(random_, prime, 2, 1, random_.between(2, 6));
    fraction.trim();
    // A relation below the degree is a common factor.
    if (fraction.length() < 2) continue;
    const std::vector<std::uint64_t> below(2, fraction.length() - 1);
    if (sums_that_vanish(fraction, below) > 0) continue;
    const Radix radix(fraction, job_);
    const std::uint64_t digits = random_.between(1, round % 10 == 0 ? 300 : 30);
    const PolyRows polys = random_rows(random_, prime, 3, 1, radix.degree() * digits);
    const PolyRows coordinates = radix.coordinates(polys, digits, job_);
    ASSERT_LE(coordinates.length(), digits) << round;
    ASSERT_TRUE(evaluated(coordinates.row_range(1, 1), fraction, digits, job_) ==
                polys.row_range(1, 1))
        << round;
    ASSERT_TRUE(radix.polys(coordinates, digits, job_) == polys) << round;
  }
}

}  // namespace
}  // namespace xorboard
