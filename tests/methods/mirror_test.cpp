// The polynomial method's solutions, each checked by plain simulation.
#include <gtest/gtest.h>

#include <xorboard/gf2.hpp>

#include "lights/answers/effect.hpp"
#include "lights/polynomial/polynomial.hpp"
#include "stencils.hpp"
#include "support/random.hpp"

namespace xorboard::lights {
namespace {

class MirrorSpaceTest : public testing::Test {
 protected:
  std::uint64_t side(std::uint64_t most) { return test::telling_side(random_, most); }

  Problem draw(std::uint64_t most) {
    const Puzzle puzzle{Board(side(most), side(most), 1), test::mirror_rule(random_.between(1, 15)),
                        2, static_cast<Wrap>(random_.below(4)),
                        random_.percent(25) ? Uniform::kSame : Uniform::kOff};
    Job::Reservation memory(job_);
    return make_problem(puzzle, memory);
  }

  ValueGrid noise(const ValueGrid& like) {
    ValueGrid grid(like.rows(), like.cols(), 2);
    for (std::uint64_t i = 0; i < grid.cells(); ++i) grid.set(i, random_.below(2));
    return grid;
  }

  Mix any_mix(const Space& space, bool solution) {
    Mix mix{solution, std::vector<std::uint8_t>(space.generators())};
    for (std::uint8_t& share : mix.shares) share = random_.below(2);
    return mix;
  }

  test::Random random_{6};
  Options options_;
  Job job_{options_};
};

TEST_F(MirrorSpaceTest, AgreesWithTheLawsOnSizes) {
  for (int round = 0; round < test::rounds(3000); ++round) {
    const Problem problem = draw(round % 10 == 0 ? 700 : 70);
    const Tally law = kPolynomialMethod.count(problem, job_);
    const Tally chased = kPolynomialMethod.space(problem, job_)->tally();
    ASSERT_EQ(decimal(law.exponent), decimal(chased.exponent)) << round;
    ASSERT_EQ(law.solvable, chased.solvable) << round;
  }
}

TEST_F(MirrorSpaceTest, SolvesEverySolvableBoard) {
  for (int round = 0; round < test::rounds(2000); ++round) {
    Problem problem = draw(round % 10 == 0 ? 400 : 70);
    problem.target = effect(problem, noise(problem.target), job_);
    if (problem.same && random_.percent(50)) problem.target.bits().invert();
    const auto space = kPolynomialMethod.space(problem, job_);
    ASSERT_TRUE(space->tally().solvable) << round;
    for (const ValueGrid& presses : space->patterns({{Mix{true}, any_mix(*space, true)}})) {
      ASSERT_TRUE(meets_goal(problem, effect(problem, presses, job_))) << round;
    }
  }
}

TEST_F(MirrorSpaceTest, GeneratorsAreQuietAndIndependent) {
  for (int round = 0; round < test::rounds(600); ++round) {
    Problem problem = draw(round % 20 == 0 ? 70 : 20);
    problem.target = ValueGrid(problem.target.rows(), problem.target.cols(), 2);
    const auto space = kPolynomialMethod.space(problem, job_);
    gf2::Matrix basis(space->generators(), problem.target.cells());
    for (std::size_t i = 0; i < basis.rows(); ++i) {
      Mix mix{false, std::vector<std::uint8_t>(basis.rows())};
      mix.shares[i] = 1;
      const ValueGrid pattern = space->patterns({&mix, 1})[0];
      ASSERT_TRUE(meets_goal(problem, effect(problem, pattern, job_))) << round;
      for (std::size_t j = 0; j < basis.cols(); ++j) basis.set(i, j, pattern.get(j) != 0);
    }
    ASSERT_EQ(gf2::rank(basis), basis.rows()) << round;
  }
}

}  // namespace
}  // namespace xorboard::lights
