#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <set>
#include <xorboard/xorboard.hpp>

#include "stencils.hpp"

namespace xorboard {
namespace {

using Numbers = std::vector<std::uint64_t>;

Numbers nullities(const Survey& request) {
  Numbers numbers;
  for (const SurveyRow& row : survey(request)) numbers.push_back(row.count.nullity.value_or(~0U));
  return numbers;
}

void expect_as_alone(const Survey& request, const SurveyRow& row, const std::string& method = {}) {
  const Count alone =
      count({Board(row.rows, row.cols, 1), request.rule, request.states, request.wrap},
            {.method = method});
  ASSERT_EQ(factored(row.count), factored(alone)) << row.rows << "x" << row.cols;
  ASSERT_TRUE(row.count.nullity == alone.nullity) << row.rows << "x" << row.cols;
}

// OEIS A159257 (Vallet, Alekseyev, Buchholz, Boyles).
TEST(Survey, GivesThePublishedNullities) {
  EXPECT_EQ(nullities({{{1, 62}}}),
            (Numbers{0, 0,  0, 4, 2,  0, 0, 0,  8,  0, 6,  0,  0, 4, 0, 8, 2,  0,  16, 0, 0,
                     0, 14, 4, 0, 0,  0, 0, 10, 20, 0, 20, 16, 4, 6, 0, 0, 0,  32, 0,  2, 0,
                     0, 4,  0, 0, 30, 0, 8, 8,  0,  0, 2,  4,  0, 0, 0, 0, 22, 0,  40, 24}));
  // Computed with NTL.
  EXPECT_EQ(nullities({{{999'999, 1'000'000}}}), (Numbers{256, 0}));
}

// OEIS A165738 (Alekseyev).
TEST(Survey, GivesThePublishedNullitiesOfTheTorus) {
  EXPECT_EQ(nullities({.sizes = {{1, 40}}, .wrap = Wrap::kBoth}),
            (Numbers{0, 0, 4, 0,  8, 8, 0, 0, 4, 16, 0,  16, 0,  0,  12, 0,  16, 8, 0, 32,
                     4, 0, 0, 32, 8, 0, 4, 0, 0, 24, 40, 0,  44, 32, 8,  16, 0,  0, 4, 64}));
}

// OEIS A075464 (Weisstein, Reid, Alekseyev, Du).
TEST(Survey, GivesThePublishedFewestPresses) {
  Numbers fewest;
  for (const SurveyRow& row : survey({.sizes = {{1, 30}}, .fewest = true})) {
    fewest.push_back(row.fewest.value_or(0));
  }
  EXPECT_EQ(fewest,
            (Numbers{1,   4,   5,   4,   15,  28,  33,  40,  25,  44,  55,  72,  105, 56,  117,
                     104, 147, 188, 141, 224, 245, 276, 231, 270, 353, 356, 405, 416, 345, 376}));
}

// TopCoder's KnightsOut (problem 8744).
TEST(Survey, GivesThePublishedKnightCounts) {
  const auto table = survey({{{1, 69}, Sides{1, 142}}, test::knight()});
  const auto at = [&](int rows, int cols) {
    return residue(table[(rows - 1) * 142 + cols - 1].count, 123'456'789);
  };
  EXPECT_EQ(
      (Numbers{at(1, 1), at(2, 3), at(7, 5), at(16, 16), at(34, 34), at(69, 69), at(69, 142)}),
      (Numbers{1, 4, 16, 4096, 21'521'878, 86'087'512, 77'502'052}));
}

TEST(Survey, SharedWorkGivesTheAnswersOfEachSizeAlone) {
  test::Random random(4);
  for (int round = 0; round < test::rounds(150); ++round) {
    const auto states = random.pick<unsigned>({2, 2, 2, 3, 4, 6, 8, 9, 255, 256});
    const std::uint64_t width = random.between(1, round % 15 == 0 ? 40 : 7);
    const Sides narrow = {width, width + random.below(2)};
    const Sides wide = {random.between(1, 10), random.between(40, 90)};
    Survey request{random.percent(50) ? SurveySizes{narrow, wide} : SurveySizes{wide, narrow},
                   test::any_stencil(random, states), states, static_cast<Wrap>(random.below(4))};
    if (round % 10 == 0) request.rule = test::knight();
    if (round % 20 == 1) request = {request.sizes, Cross{}, states};
    SCOPED_TRACE(round);
    for (const SurveyRow& row : survey(request, {.threads = 2})) {
      ASSERT_NO_FATAL_FAILURE(expect_as_alone(request, row));
    }
  }
}

TEST(Survey, GoesOnFromOneBatchToTheNext) {
  const Survey request{{{3, 3}, Sides{1, 263'000}}, test::knight()};
  const auto table = survey(request);
  ASSERT_EQ(table.size(), 263'000U);
  for (std::size_t i = 262'000; i < 262'300; ++i) expect_as_alone(request, table[i], "doubling");
}

TEST(Survey, ShardsHoldEachSizeOnce) {
  const SurveySizes sizes = {{3, 9}, Sides{2, 12}};
  for (const std::uint64_t shards : {1, 2, 3, 8, 77, 100}) {
    std::set<std::pair<std::uint64_t, std::uint64_t>> seen;
    for (std::uint64_t shard = 0; shard < shards; ++shard) {
      Survey request{.sizes = sizes, .shard = shard, .shards = shards};
      const auto table = survey(request);
      EXPECT_LE(table.size() - 77 / shards, 1U);
      for (const SurveyRow& row : table) {
        EXPECT_TRUE(seen.emplace(row.rows, row.cols).second);
        EXPECT_EQ(survey_size(request, 0), std::pair(row.rows, row.cols));
        ++request.skip;
      }
      EXPECT_EQ(survey_length(request), 0U);
    }
    EXPECT_EQ(seen.size(), 77U);
  }
}

// A square's gcd grows with the odd part of its side + 1, so dealing in turn would be lopsided.
TEST(Survey, ShardsAreBalanced) {
  for (const std::uint64_t shards : {2, 8, 12}) {
    std::vector<double> work(shards);
    for (std::uint64_t shard = 0; shard < shards; ++shard) {
      const Survey request{.sizes = {{1, 20'000}}, .shard = shard, .shards = shards};
      for (std::uint64_t i = 0; i < survey_length(request); ++i) {
        const std::uint64_t order = survey_size(request, i).first + 1;
        work[shard] += std::pow(order >> std::countr_zero(order), 1.5);
      }
    }
    EXPECT_LT(*std::max_element(work.begin(), work.end()),
              1.05 * *std::min_element(work.begin(), work.end()));
  }
}

TEST(Survey, RunsSizesOneAtATimeWhereMemoryIsShort) {
  const Survey request{{{100'000, 100'010}}};
  const auto table = survey(request, {.threads = 4, .memory_limit = 400'000});
  for (const SurveyRow& row : table) expect_as_alone(request, row);
  EXPECT_EQ(table.size(), 11U);
  // Which thread runs short, and what the others are doing just then, differs from run to run.
  for (int round = 0; round < test::rounds(50); ++round) {
    EXPECT_EQ(survey(request, {.threads = 4, .memory_limit = 400'000}).size(), 11U);
  }
  EXPECT_THROW(static_cast<void>(survey(request, {.memory_limit = 100'000})), LimitError);
}

TEST(Survey, ReadsAndChecksItsSizes) {
  EXPECT_EQ(parse_survey_sizes("1..1e3"), (SurveySizes{{1, 1000}}));
  EXPECT_EQ(parse_survey_sizes("7×1..500"), (SurveySizes{{7, 7}, Sides{1, 500}}));
  EXPECT_EQ(parse_survey_sizes("2 .. 10^2 X 3"), (SurveySizes{{2, 100}, Sides{3, 3}}));
  for (const char* text :
       {"", "..5", "5..", "1..2..3", "1...5", "0..5", "5..1", "2x", "2x2x2", "1-5"}) {
    EXPECT_THROW(static_cast<void>(parse_survey_sizes(text)), InputError) << text;
  }
  for (const char* text : {"1..1000000001", "1..1e18x1..1e18", "2e18"}) {
    EXPECT_THROW(static_cast<void>(parse_survey_sizes(text)), LimitError) << text;
  }
  EXPECT_THROW(static_cast<void>(survey({.rule = Graph{}})), InputError);
  EXPECT_THROW(static_cast<void>(survey({.shard = 1})), InputError);
}

}  // namespace
}  // namespace xorboard
