#include "base/forecast.hpp"

#include <gtest/gtest.h>

#include <xorboard/support/messages.hpp>

namespace xorboard {
namespace {

/// The seconds left, or -1 if they are not known.
double left_at(Forecast& forecast, double now, std::string_view phase, double fraction) {
  return forecast.complete({phase, fraction}, now).value_or(Progress{}).seconds_left.value_or(-1);
}

TEST(Forecast, FollowsThePaceOfEachPhase) {
  Forecast forecast;
  EXPECT_EQ(left_at(forecast, 100, "one", 0.25), -1);
  EXPECT_DOUBLE_EQ(left_at(forecast, 110, "one", 0.5), 20);
  EXPECT_DOUBLE_EQ(left_at(forecast, 115, "one", 0.5), 15);
  EXPECT_EQ(left_at(forecast, 116, "two", 0.5), -1);
  EXPECT_DOUBLE_EQ(left_at(forecast, 117, "two", 0.75), 1);
  EXPECT_EQ(left_at(forecast, 118, "two", 0), -1) << "it has started again";
}

TEST(Forecast, HasTheEstimateUntilThePaceSaysMore) {
  Forecast forecast;
  forecast.expect(100, 0);
  const Progress unnamed = forecast.complete({}, 10).value_or(Progress{});
  EXPECT_EQ(unnamed.phase, "working");
  EXPECT_DOUBLE_EQ(unnamed.fraction, 0.1);
  EXPECT_DOUBLE_EQ(left_at(forecast, 10, "one", 0), 90);
  EXPECT_DOUBLE_EQ(left_at(forecast, 20, "one", 0.25), 80);
  EXPECT_DOUBLE_EQ(left_at(forecast, 210, "one", 0.5), 200);
}

TEST(Forecast, NeverPassesATimeLimit) {
  Forecast forecast;
  forecast.expect_at_most(5000, 0);
  EXPECT_DOUBLE_EQ(left_at(forecast, 0, "one", 0), 5000);
  EXPECT_EQ(forecast.sure_seconds(0), 0) << "a limit is no estimate";
  EXPECT_DOUBLE_EQ(left_at(forecast, 10, "one", 1e-9), 4990);
  EXPECT_DOUBLE_EQ(forecast.sure_seconds(10), 4990);
}

TEST(Forecast, ShowsUnnamedWorkButNotAWait) {
  Forecast waiting;
  for (int second = 0; second < 10; ++second) EXPECT_FALSE(waiting.complete({}, second));
  Forecast busy;
  int shown = 0;
  for (int tenth = 0; tenth < 10; ++tenth) shown += busy.complete({}, tenth / 10.0) ? 1 : 0;
  EXPECT_GT(shown, 5);
}

TEST(Forecast, IsToldInRoundFigures) {
  EXPECT_EQ(describe_seconds(0.1), "1 second");
  EXPECT_EQ(describe_seconds(119), "119 seconds");
  EXPECT_EQ(describe_seconds(3 * 3600 + 100), "3 hours");
  EXPECT_EQ(describe_seconds(2e20), "6e+12 years");
}

}  // namespace
}  // namespace xorboard
