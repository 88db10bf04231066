#include <algorithm>
#include <limits>

#include "lights/fewest/enumerate.hpp"
#include "lights/fewest/walsh_columns.hpp"
#include "lights/fewest/waves.hpp"

namespace xorboard::lights {

bool enumerate_blocks(std::span<const Generator> generators, const ValueGrid& start,
                      const BlockFilter& filter, Incumbent& best, const Deadline& deadline,
                      Job& job) {
  if (best.costs().of_all(start.cells()) > std::numeric_limits<std::int32_t>::max()) return false;
  const unsigned bits = generators.size();
  const auto offer = [&](std::uint64_t y) {
    ValueGrid presses = start;
    for_each_bit(y, [&](unsigned bit) { presses.add(generators[bits - 1 - bit].presses); });
    best.offer(presses);
  };
  auto memory = job.reserve(static_cast<double>(start.cells()) * sizeof(WalshColumn), "the search");
  std::vector<WalshColumn> columns = columns_of(generators, start, best.costs(), job);
  const std::uint64_t solutions = Word{1} << bits;
  if (solutions < kernels::WalshPlan().piece()) {
    const std::vector<std::int32_t> table = whole_transform(columns, bits);
    offer(std::ranges::max_element(table) - table.begin());
    return true;
  }

  const kernels::WalshPlan plan = plan_for(columns, std::min(bits, filter.bits), job);
  const std::uint64_t task_size = std::min(solutions, std::max(kTaskSolutions, plan.piece()));
  const std::uint64_t step = std::min(task_size, Word{1} << filter.bits);
  const unsigned threads = task_size == solutions ? 1 : job.threads();
  memory.add(1.0 * threads * plan.table_blocks() * sizeof(kernels::Block), "the search");
  std::vector<Buffer<kernels::Block>> tables(threads);
  // A thread's tasks rise, so it keeps the first of its peaks.
  std::vector<WalshPeak> peaks(threads, {std::numeric_limits<std::int32_t>::min(), 0});
  const auto transform = [&](std::uint64_t task, unsigned worker) {
    if (tables[worker].empty()) tables[worker] = Buffer<kernels::Block>(plan.table_blocks());
    for (std::uint64_t y = task * task_size; y < (task + 1) * task_size; y += step) {
      if (filter.wanted && !filter.wanted(y >> filter.bits)) continue;
      peaks[worker] = kernels::walsh_peak(plan, y, y + step, peaks[worker], tables[worker].data());
    }
  };
  return run_in_waves(solutions / task_size, deadline, job, transform, [&] {
    offer(std::ranges::max(peaks, {}, [](WalshPeak peak) {
            return std::pair(peak.value, ~peak.at);
          }).at);
  });
}

bool enumerate_binary(std::span<const Generator> generators, Incumbent& best,
                      const Deadline& deadline, Job& job) {
  ValueGrid start = best.presses();
  for (const Generator& generator : generators) {
    const std::uint64_t pivot = generator.presses.next_nonzero(0);
    if (pivot < start.cells() && start.get(pivot) != 0) start.add(generator.presses);
  }
  return enumerate_blocks(generators, start, {}, best, deadline, job);
}

}  // namespace xorboard::lights
