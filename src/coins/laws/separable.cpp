#include "coins/laws/separable.hpp"

#include <algorithm>

namespace xorboard::coins {
namespace {

/// A segment tree over strips of columns, which knows the weight of those covered at least once.
class Cover {
 public:
  explicit Cover(std::vector<Natural> strips)
      : leaves_(std::bit_ceil(strips.size())), nodes_(2 * leaves_) {
    for (std::size_t i = 0; i < strips.size(); ++i) nodes_[leaves_ + i].all = std::move(strips[i]);
    for (std::size_t i = leaves_; i-- > 1;)
      nodes_[i].all = nodes_[2 * i].all ^ nodes_[2 * i + 1].all;
  }

  [[nodiscard]] const Natural& weight() const { return nodes_[1].covered; }

  /// Lays (+1) or lifts (-1) a cover over the strips from `first` up to `end`.
  void change(std::size_t first, std::size_t end, int by) {
    for (std::size_t low = leaves_ + first, high = leaves_ + end; low < high; low /= 2, high /= 2) {
      if (low % 2 != 0) update(low++, by);
      if (high % 2 != 0) update(--high, by);
    }
    for (std::size_t low = leaves_ + first, high = leaves_ + end - 1; low > 1;) {
      update(low /= 2, 0);
      update(high /= 2, 0);
    }
  }

 private:
  struct Node {
    Natural all;
    Natural covered;
    std::int64_t covers = 0;
  };

  void update(std::size_t i, int by) {
    Node& node = nodes_[i];
    node.covers += by;
    if (node.covers > 0) {
      node.covered = node.all;
    } else {
      node.covered = i >= leaves_ ? 0 : nodes_[2 * i].covered ^ nodes_[2 * i + 1].covered;
    }
  }

  std::size_t leaves_;
  std::vector<Node> nodes_;
};

bool needs_sweep(const LiveCoins& live) {
  return live.dimensions() == 2 && live.overlapping() != nullptr;
}

}  // namespace

void Separable::sweep(const LiveCoins& live,
                      const std::function<bool(Range, const Natural&)>& visit) {
  struct Edge {
    std::uint64_t row;
    std::size_t entry;
    int by;
  };
  const CoinList& list = *live.overlapping();
  auto memory = job_.reserve(2.0 * (sizeof(Edge) + 8) * list.size(), "sweeping the rectangles");
  std::vector<Edge> edges;
  std::vector<std::uint64_t> cuts;
  edges.reserve(2 * list.size());
  cuts.reserve(2 * list.size());
  for (std::size_t i = 0; i < list.size(); ++i) {
    edges.insert(edges.end(), {{list[i][0].first, i, 1}, {list[i][0].last + 1, i, -1}});
    cuts.insert(cuts.end(), {list[i][1].first, list[i][1].last + 1});
  }
  std::sort(edges.begin(), edges.end(), [](const Edge& a, const Edge& b) { return a.row < b.row; });
  job_.poll();
  std::sort(cuts.begin(), cuts.end());
  cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());

  const std::uint64_t bits = width(corner(ranges_of(list), 2));
  const double weight_bytes = sizeof(Natural) + 4 + (bits > 64 ? static_cast<double>(bits) / 8 : 0);
  memory.add(5 * weight_bytes * std::bit_ceil(cuts.size()), "sweeping the rectangles");
  std::vector<Natural> strips(cuts.size() - 1);
  for (std::size_t i = 0; i < strips.size(); ++i) {
    const Range strip{cuts[i], cuts[i + 1] - 1};
    strips[i] = weight(1, {&strip, 1});
  }
  Cover cover(std::move(strips));
  const auto strip_at = [&](std::uint64_t col) -> std::size_t {
    return std::lower_bound(cuts.begin(), cuts.end(), col) - cuts.begin();
  };
  for (std::size_t i = 0; i + 1 < edges.size(); ++i) {
    if (i % 256 == 0) job_.report("sweeping", static_cast<double>(i) / edges.size());
    const Range cols = list[edges[i].entry][1];
    cover.change(strip_at(cols.first), strip_at(cols.last + 1), edges[i].by);
    if (edges[i + 1].row == edges[i].row || cover.weight() == 0) continue;
    const Range band{edges[i].row, edges[i + 1].row - 1};
    if (!visit(band, cross(weight(0, {&band, 1}), cover.weight()))) return;
  }
}

Natural Separable::total(const LiveCoins& live) {
  if (!needs_sweep(live)) return Analysis::total(live);
  Natural result;
  sweep(live, [&](Range, const Natural& part) {
    result ^= part;
    return true;
  });
  return result;
}

Coin Separable::find(const LiveCoins& live, std::uint64_t bit) {
  if (!needs_sweep(live)) return Analysis::find(live, bit);
  Move::Product found(2);
  sweep(live, [&](Range band, const Natural& part) {
    if (has_bit(part, bit)) found[0] = {band};
    return found[0].empty();
  });
  if (found[0].empty()) missing_move();
  const CoinList& list = *live.overlapping();
  const std::uint64_t row = found[0][0].first;
  for (std::size_t i = 0; i < list.size(); ++i) {
    if (list[i][0].first <= row && row <= list[i][0].last) found[1].push_back(list[i][1]);
  }
  merge(found[1]);
  return narrow(block_of(found), bit);
}

}  // namespace xorboard::coins
