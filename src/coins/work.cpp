#include "coins/work.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "xorboard/error.hpp"

namespace xorboard::coins {
namespace {

struct Stretch {
  std::uint64_t last = 0;
  double coins = 0;
};

/// Cuts a side into at most `parts` stretches, each with about as many coins.
std::vector<Stretch> stretches(Side side, std::uint64_t parts) {
  const std::uint64_t each = ceil_div(length(side), parts);
  std::vector<Stretch> cut;
  std::uint64_t room = 0;
  for (Range range : side) {
    while (range.first <= range.last) {
      if (room == 0) {
        cut.emplace_back();
        room = each;
      }
      const std::uint64_t taken = std::min(room, length(range));
      range.first += taken;
      room -= taken;
      cut.back() = {range.first - 1, cut.back().coins + static_cast<double>(taken)};
    }
  }
  return cut;
}

double cost_from(const Rules& rules, const std::vector<std::vector<Stretch>>& sides,
                 std::size_t axis, Coin& coin, Job& job) {
  if (axis == sides.size()) return std::max(1.0, rules.most_moves({coin, job}));
  double cost = 0;
  for (const Stretch& stretch : sides[axis]) {
    coin[axis] = stretch.last;
    cost += stretch.coins * cost_from(rules, sides, axis + 1, coin, job);
  }
  return cost;
}

std::string describe_size(const Coin& sides) {
  return describe_sides(sides) + (sides.size() == 1 && sides[0] == 1 ? " coin" : " coins");
}

double cost_of_box(const Coin& sides, const Cost& cost) {
  const std::vector<Range> box = box_with_sides(sides);
  return cost(block_of_box(box));
}

}  // namespace

double listing_cost(const Rules& rules, Block block, Job& job) {
  // Each stretch is charged at the rate of its last coin. With 2^10 in all, a row whose moves grow
  // in proportion is overcharged by a thousandth.
  const std::uint64_t parts = std::uint64_t{1} << (10 / block.size());
  std::vector<std::vector<Stretch>> sides;
  for (const Side side : block) sides.push_back(stretches(side, parts));
  Coin coin(block.size());
  return cost_from(rules, sides, 0, coin, job);
}

void refuse(const std::string& what, double work, std::size_t dimensions, const Cost& cost) {
  const std::uint64_t reach = impartial::reach_of(
      [&](std::uint64_t side) { return cost_of_box(Coin(dimensions, side), cost); });
  throw LimitError(
      fmt::format("no law answers here, and {} could take {} listed moves, but the limit is 10^11; "
                  "it can go up "
                  "to {}",
                  what, std::isfinite(work) ? fmt::format("{:.2g}", work) : "over 1e+308",
                  describe_size(Coin(dimensions, reach))));
}

double require_values_in_reach(const Coin& extent, const Cost& cost) {
  const double work = cost_of_box(extent, cost);
  if (work > kMostWork) refuse("valuing " + describe_size(extent), work, extent.size(), cost);
  return work;
}

double choices_up_to(std::uint64_t n, std::uint64_t k) {
  double total = 1;
  double term = 1;
  for (std::uint64_t i = 0; i < std::min(n, k) && std::isfinite(total); ++i) {
    term *= static_cast<double>(n - i) / static_cast<double>(i + 1);
    total += term;
  }
  return total;
}

}  // namespace xorboard::coins
