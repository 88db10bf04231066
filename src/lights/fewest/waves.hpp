#pragma once

#include <algorithm>
#include <cstdint>

#include "base/deadline.hpp"
#include "base/job.hpp"

namespace xorboard::lights {

/// Runs `task(index, worker)` for each index below `count`, in waves, with `after_wave()` between
/// them. Gives up, returning false, at the deadline or once their pace shows that it would pass.
template <class Task, class AfterWave>
bool run_in_waves(std::uint64_t count, const Deadline& deadline, Job& job, Task task,
                  AfterWave after_wave) {
  // A pace measured for less time, or missed by less, may be a passing load on the machine.
  constexpr double kLeastSeconds = 0.3;
  constexpr double kMargin = 2;
  // What a wave has found is lost if it is stopped.
  constexpr double kWaveSeconds = 0.05;
  const double start = Deadline::now();
  Job::Phase phase(job, "enumerating");
  std::uint64_t wave = job.threads();
  for (std::uint64_t first = 0; first < count;) {
    wave = std::min(wave, count - first);
    job.parallel_for(wave, [&](std::size_t i, unsigned worker) { task(first + i, worker); });
    after_wave();
    first += wave;
    if (first == count) break;
    phase.report(static_cast<double>(first) / count);
    const double spent = Deadline::now() - start;
    const double needed = spent < kLeastSeconds ? 0 : spent / first * (count - first);
    if (deadline.leaves_less_than(needed / kMargin)) return false;
    const double each = std::clamp(kWaveSeconds * first / spent / job.threads(), 1.0, 64.0);
    wave = static_cast<std::uint64_t>(each) * job.threads();
  }
  return true;
}

}  // namespace xorboard::lights
