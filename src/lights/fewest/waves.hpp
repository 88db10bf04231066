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
  const double start = Deadline::now();
  Job::Phase phase(job, "enumerating");
  for (std::uint64_t first = 0; first < count;) {
    const std::uint64_t wave = std::min<std::uint64_t>(count - first, 64 * job.threads());
    job.parallel_for(wave, [&](std::size_t i, unsigned worker) { task(first + i, worker); });
    after_wave();
    first += wave;
    if (first == count) break;
    phase.report(static_cast<double>(first) / count);
    const double spent = Deadline::now() - start;
    const double needed = spent < kLeastSeconds ? 0 : spent / first * (count - first);
    if (deadline.leaves_less_than(needed / kMargin)) return false;
  }
  return true;
}

}  // namespace xorboard::lights
