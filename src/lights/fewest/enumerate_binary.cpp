// Give each button the bits that it has in the generators, as a mask, and +1 or -1 as one solution
// leaves or presses it. The Walsh–Hadamard transform of that, at y, is the number of buttons less
// twice the presses of the solution that adds the generators in y.
#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#include "kernels/walsh.hpp"
#include "lights/fewest/enumerate.hpp"
#include "lights/fewest/waves.hpp"

namespace xorboard::lights {
namespace {

using kernels::WalshColumn;
using kernels::WalshPeak;

/// Solutions in a task: under a millisecond.
constexpr std::uint64_t kTaskSolutions = 1 << 23;

/// The first generator has the highest bit, so that y counts the solutions in reading order.
std::vector<WalshColumn> columns_of(std::span<const Generator> generators, const ValueGrid& start,
                                    Job& job) {
  std::vector<WalshColumn> columns;
  columns.reserve(start.cells());
  // A large board's quiet patterns are often tilings, with few different masks. So a mask is joined
  // to the last one that had its hash, if they are the same.
  constexpr unsigned kHashBits = 16;
  std::vector<std::uint32_t> recent(start.cells() >> kHashBits == 0 ? 0 : 1 << kHashBits);
  for (std::size_t first = 0; first < start.cells(); first += 64) {
    job.poll_at(first + 63);
    const unsigned count = std::min<std::size_t>(64, start.cells() - first);
    std::array<Word, 64> block{};
    for (std::size_t i = 0; i < generators.size(); ++i) {
      block[generators.size() - 1 - i] = generators[i].presses.bits().get(first, count);
    }
    transpose_block(block.data());
    for (unsigned i = 0; i < count; ++i) {
      const WalshColumn column{block[i], start.get(first + i) == 0 ? 1 : -1};
      if (!recent.empty()) {
        std::uint32_t& last = recent[column.mask * 0x9e37'79b9'7f4a'7c15 >> (64 - kHashBits)];
        if (last < columns.size() && columns[last].mask == column.mask) {
          columns[last].weight += column.weight;
          continue;
        }
        last = columns.size();
      }
      columns.push_back(column);
    }
  }
  return columns;
}

WalshPeak whole_transform_peak(const std::vector<WalshColumn>& columns, unsigned bits) {
  std::vector<std::int32_t> table(std::size_t{1} << bits);
  for (const WalshColumn& column : columns) table[column.mask] += column.weight;
  for (std::size_t half = 1; half < table.size(); half *= 2) {
    for (std::size_t base = 0; base < table.size(); base += 2 * half) {
      for (std::size_t i = base; i < base + half; ++i) {
        table[i] += std::exchange(table[i + half], table[i] - table[i + half]);
      }
    }
  }
  const auto peak = std::ranges::max_element(table);
  return {*peak, static_cast<std::uint64_t>(peak - table.begin())};
}

/// Sorts the columns for a plan, and joins those with one mask.
void arrange(std::vector<WalshColumn>& columns, unsigned table_bits, Job& job) {
  sort_polling(columns, job, [&](const WalshColumn& c) { return std::rotr(c.mask, table_bits); });
  for (std::size_t i = 1; i < columns.size(); ++i) {
    if (columns[i].mask != columns[i - 1].mask) continue;
    columns[i].weight += std::exchange(columns[i - 1].weight, 0);
  }
  std::erase_if(columns, [](const WalshColumn& c) { return c.weight == 0 || c.mask == 0; });
}

kernels::WalshPlan plan_for(std::vector<WalshColumn>& columns, unsigned bits, Job& job) {
  kernels::WalshPlan plan;
  arrange(columns, plan.table_bits(), job);
  // Each piece adds up all the columns anew, so many columns call for larger pieces.
  const auto grows = [&] {
    return columns.size() >> plan.table_bits() >= 3 && plan.passes < 5 &&
           plan.piece() * 16 <= Word{1} << bits &&
           job.has_room(16.0 * plan.table_blocks() * sizeof(kernels::Block) * job.threads());
  };
  while (grows()) {
    ++plan.passes;
    arrange(columns, plan.table_bits(), job);
  }
  std::int64_t most = 0;
  for (const WalshColumn& column : columns) most += std::abs(column.weight);
  plan.wide = most > std::numeric_limits<std::int16_t>::max();
  plan.columns = columns;
  return plan;
}

}  // namespace

bool enumerate_blocks(std::span<const Generator> generators, const ValueGrid& start,
                      const BlockFilter& filter, Incumbent& best, const Deadline& deadline,
                      Job& job) {
  if (start.cells() > std::numeric_limits<std::int32_t>::max()) return false;
  const unsigned bits = generators.size();
  const auto offer = [&](std::uint64_t y) {
    ValueGrid presses = start;
    for_each_bit(y, [&](unsigned bit) { presses.add(generators[bits - 1 - bit].presses); });
    best.offer(presses);
  };
  auto memory = job.reserve(static_cast<double>(start.cells()) * sizeof(WalshColumn), "the search");
  std::vector<WalshColumn> columns = columns_of(generators, start, job);
  const std::uint64_t solutions = Word{1} << bits;
  if (solutions < kernels::WalshPlan().piece()) {
    offer(whole_transform_peak(columns, bits).at);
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
