#pragma once

#include <optional>
#include <string_view>

#include "xorboard/options.hpp"

namespace xorboard {

/// How long a call has still to run. It knows what was estimated for the whole work, and measures
/// the pace of the present phase. Times are seconds on any one clock.
class Forecast {
 public:
  /// The work that starts now should take so long.
  void expect(double seconds, double now);
  /// The work that starts now ends within so long, if not sooner.
  void expect_at_most(double seconds, double now);

  /// The work that starts now will be followed by so many like it.
  void start_lap(std::size_t laps_after, double now) {
    lap_ = {now, static_cast<double>(laps_after)};
  }

  /// Takes the latest report, whose phase may be empty, and completes it. Gives nothing for work
  /// of which nothing is known, until that has gone on for a moment.
  [[nodiscard]] std::optional<Progress> complete(Progress reported, double now);

  /// The seconds left, as far as the estimate or a long measurement vouches for them.
  [[nodiscard]] double sure_seconds(double now) const;

 private:
  struct Mark {
    double time = 0;
    double fraction = 0;
  };

  struct Lap {
    double start = 0;
    double after = 0;
  };

  /// What is left of the phase and of the laps after it, if its pace has been measured for
  /// `least_seconds`.
  [[nodiscard]] std::optional<double> by_pace(double least_seconds, double now) const;

  double start_ = 0;
  double expected_end_ = 0;
  double latest_end_ = 0;
  Lap lap_;
  std::string_view phase_;
  Mark first_, last_;  // of the phase's different fractions
  double busy_since_ = 0;
  std::optional<double> seen_;
};

}  // namespace xorboard
