#include <gtest/gtest.h>

#include <algorithm>
#include <xorboard/error.hpp>
#include <xorboard/support/judges.hpp>

#include "support/random.hpp"

namespace xorboard::test {
namespace {

/// Ten lights and 25 buttons, which take minutes.
std::string slow_machine() {
  Random random(1);
  std::string line = "[..........]";
  std::vector<std::uint64_t> counters(10);
  for (std::size_t button = 0; button < 25; ++button) {
    const std::uint64_t presses = random.between(10, 30);
    std::string lights;
    for (std::size_t light = 0; light < counters.size(); ++light) {
      if (light != button % 10 && random.percent(50)) continue;
      lights += "," + std::to_string(light);
      counters[light] += presses;
    }
    line += " (" + lights.substr(1) + ")";
  }
  std::string values;
  for (const std::uint64_t counter : counters) values += "," + std::to_string(counter);
  return line + " {" + values.substr(1) + "}\n";
}

TEST(FactoryJudge, ProgressRisesWithinAMachineAndHasAnEstimate) {
  std::vector<Progress> heard;
  const Options options{.progress = [&](const Progress& now) { heard.push_back(now); },
                        .cancelled = [&] { return !heard.empty() && heard.back().seconds_left; }};
  EXPECT_THROW(
      static_cast<void>(judge_aoc_2025_10(Source::text("[#] (0) {1}\n" + slow_machine()), options)),
      Cancelled);
  EXPECT_TRUE(std::ranges::is_sorted(heard, {}, &Progress::fraction));
  // The lowest of the eight digits has one carry, and so is next to none of the work.
  EXPECT_GT(heard.back().fraction, 0);
  EXPECT_LT(heard.back().fraction, 0.1);
}

TEST(FactoryJudge, HoldsOneMachineAtATime) {
  constexpr unsigned kMachines = 20'000;
  std::string text;
  for (unsigned i = 0; i < kMachines; ++i) text += "[#.] (0) (0,1) {3,1}\n";
  const FactoryPresses total = judge_aoc_2025_10(Source::text(text), {.memory_limit = 1 << 22});
  EXPECT_EQ(total.lights, kMachines);
  EXPECT_EQ(total.counters, 3 * kMachines);
}

}  // namespace
}  // namespace xorboard::test
