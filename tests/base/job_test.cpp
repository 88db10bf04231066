#include "base/job.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <thread>
#include <vector>
#include <xorboard/xorboard.hpp>

namespace xorboard {
namespace {

TEST(Job, RunsEachTaskOnce) {
  for (const unsigned threads : {1, 2, 7}) {
    const Options options{.threads = threads};
    Job job(options);
    std::vector<int> runs(100);
    for (int round = 0; round < 50; ++round) {
      job.parallel_for(runs.size(), [&](std::size_t i, unsigned) { ++runs[i]; });
    }
    EXPECT_EQ(runs, std::vector<int>(100, 50));
  }
}

TEST(Job, StopsEveryThreadWhenCancelled) {
  const Options options{.threads = 3, .cancelled = [] { return true; }};
  Job job(options);
  const auto endless = [&](std::size_t, unsigned) {
    for (;;) job.poll();
  };
  EXPECT_THROW(job.parallel_for(3, endless), Cancelled);
}

TEST(Job, AnAlarmStopsEveryThreadOnlyWhileItLives) {
  const Options options{.threads = 3};
  Job job(options);
  const auto endless = [&](std::size_t, unsigned) {
    for (;;) job.poll();
  };
  const Deadline deadline(0.01);
  {
    const Job::Alarm alarm(job, deadline);
    const Job::Alarm never(job, Deadline());
    EXPECT_THROW(job.parallel_for(3, endless), OutOfTime);
  }
  EXPECT_TRUE(deadline.has_cut_work());
  EXPECT_NO_THROW(job.poll());
}

TEST(Job, PassesOnATasksException) {
  const Options options{.threads = 3};
  Job job(options);
  const auto task = [](std::size_t i, unsigned) {
    if (i == 5) throw LimitError("five");
  };
  EXPECT_THROW(job.parallel_for(10, task), LimitError);
}

TEST(Job, CountsReservationsWhileTheyLive) {
  const Options options{.memory_limit = 1000};
  Job job(options);
  {
    const auto held = job.reserve(600, "this");
    EXPECT_THROW(static_cast<void>(job.reserve(600, "that")), LimitError);
  }
  EXPECT_NO_THROW(static_cast<void>(job.reserve(1000, "that")));
}

TEST(Job, NeverGrantsTheSameBytesToTwoThreads) {
  const Options options{.memory_limit = 1000};
  Job job(options);
  constexpr int kRounds = 3000;
  std::atomic<int> arrivals = 0;
  std::atomic<int> granted = 0;
  // Both ask at the same moment, and hold what they get until the other has its answer.
  const auto compete = [&] {
    int meetings = 0;
    const auto meet = [&] {
      ++arrivals;
      ++meetings;
      for (int spins = 0; arrivals < 2 * meetings; ++spins) {
        if (spins > 10'000) std::this_thread::yield();
      }
    };
    for (int round = 0; round < kRounds; ++round) {
      meet();
      Job::Reservation memory(job);
      try {
        memory.add(600, "this");
        ++granted;
        meet();
      } catch (const LimitError&) {
        meet();
      }
    }
  };
  std::thread other(compete);
  compete();
  other.join();
  EXPECT_EQ(granted, kRounds);
}

}  // namespace
}  // namespace xorboard
