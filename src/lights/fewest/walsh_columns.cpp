#include "lights/fewest/walsh_columns.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#include "lights/fewest/enumerate.hpp"

namespace xorboard::lights {
namespace {

/// Sorts the columns for a plan, and joins those with one mask.
void arrange(std::vector<WalshColumn>& columns, unsigned table_bits, Job& job) {
  sort_polling(columns, job, [&](const WalshColumn& c) { return std::rotr(c.mask, table_bits); });
  for (std::size_t i = 1; i < columns.size(); ++i) {
    if (columns[i].mask != columns[i - 1].mask) continue;
    columns[i].weight += std::exchange(columns[i - 1].weight, 0);
  }
  std::erase_if(columns, [](const WalshColumn& c) { return c.weight == 0 || c.mask == 0; });
}

}  // namespace

std::vector<WalshColumn> columns_of(std::span<const Generator> generators, const ValueGrid& start,
                                    const PressCosts& costs, Job& job) {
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
      const auto cost = static_cast<std::int32_t>(costs.of(first + i));
      const WalshColumn column{block[i], start.get(first + i) == 0 ? cost : -cost};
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

std::vector<std::int32_t> whole_transform(const std::vector<WalshColumn>& columns, unsigned bits) {
  std::vector<std::int32_t> table(std::size_t{1} << bits);
  for (const WalshColumn& column : columns) table[column.mask] += column.weight;
  for (std::size_t half = 1; half < table.size(); half *= 2) {
    for (std::size_t base = 0; base < table.size(); base += 2 * half) {
      for (std::size_t i = base; i < base + half; ++i) {
        table[i] += std::exchange(table[i + half], table[i] - table[i + half]);
      }
    }
  }
  return table;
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

}  // namespace xorboard::lights
