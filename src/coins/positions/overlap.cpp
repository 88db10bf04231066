#include "coins/positions/overlap.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "algebra/natural_math.hpp"

namespace xorboard::coins {
namespace {

/// Takes the boxes from the top. A column is then under at most one box that has not ended.
bool overlap_in_sweep(const CoinList& list, Job& job) {
  constexpr double kBytesForABox = 80;
  const auto memory =
      job.reserve(kBytesForABox * static_cast<double>(list.size()), "the list of coins");
  std::vector<std::size_t> order(list.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t i) { return list[i].front().first; });
  std::map<std::uint64_t, std::size_t> by_last_column;  // boxes that share no column
  for (const std::size_t i : order) {
    if (i % 4096 == 0) job.poll();
    const Range cols = list[i].back();
    for (auto above = by_last_column.lower_bound(cols.first);
         above != by_last_column.end() && list[above->second].back().first <= cols.last;
         above = by_last_column.erase(above)) {
      if (list[above->second].front().last >= list[i].front().first) return true;
    }
    by_last_column.emplace(cols.last, i);
  }
  return false;
}

Natural exact_coins_in(Block block) {
  Natural coins = 1;
  for (const Side side : block) coins = coins * length(side);
  return coins;
}

}  // namespace

bool entries_overlap(const CoinList& list, Job& job) {
  if (list.dimensions() <= 2) return overlap_in_sweep(list, job);
  Natural listed;
  for (std::size_t i = 0; i < list.size(); ++i) listed += exact_coins_in(block_of_box(list[i]));
  Natural distinct;
  for_each_block(list, job, [&](Block block) {
    distinct += exact_coins_in(block);
    return true;
  });
  return listed != distinct;
}

}  // namespace xorboard::coins
