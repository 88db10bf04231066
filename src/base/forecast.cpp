#include "base/forecast.hpp"

#include <algorithm>

namespace xorboard {
namespace {

/// A pace is shown after the first, and trusted for a note after the second.
constexpr double kSecondsToShow = 0.2;
constexpr double kSecondsToTrust = 3;
/// A longer silence is taken for a wait, as for a person's next line.
constexpr double kLongestPause = 0.5;

}  // namespace

void Forecast::expect(double seconds, double now) {
  start_ = now;
  expected_end_ = now + seconds;
}

void Forecast::expect_at_most(double seconds, double now) {
  expect(0, now);
  latest_end_ = now + seconds;
}

std::optional<double> Forecast::by_pace(double least_seconds, double now) const {
  const double measured = last_.time - first_.time;
  if (measured < least_seconds) return std::nullopt;
  const double pace = measured / (last_.fraction - first_.fraction);
  const double left = std::max(0.0, pace * (1 - last_.fraction) - (now - last_.time));
  return left + lap_.after * (now - lap_.start + left);
}

std::optional<Progress> Forecast::complete(Progress reported, double now) {
  if (!seen_ || now - *seen_ > kLongestPause) busy_since_ = now;
  seen_ = now;
  if (reported.phase != phase_ || reported.fraction < last_.fraction) {
    phase_ = reported.phase;
    first_ = last_ = {now, reported.fraction};
  } else if (reported.fraction > last_.fraction) {
    last_ = {now, reported.fraction};
  }

  // The pace knows nothing of later phases, and the estimate nothing of this machine.
  std::optional<double> left = by_pace(kSecondsToShow, now);
  if (expected_end_ > now) left = std::max(left.value_or(0), expected_end_ - now);
  if (latest_end_ > now) left = std::min(left.value_or(latest_end_ - now), latest_end_ - now);
  if (!phase_.empty()) return Progress{phase_, reported.fraction, left};
  if (left) return Progress{"working", (now - start_) / (now - start_ + *left), left};
  if (now - busy_since_ > kSecondsToShow) return Progress{"working"};
  return std::nullopt;
}

double Forecast::sure_seconds(double now) const {
  const double left = std::max(by_pace(kSecondsToTrust, now).value_or(0), expected_end_ - now);
  return latest_end_ > now ? std::min(left, latest_end_ - now) : left;
}

}  // namespace xorboard
