#include "coins/positions/region.hpp"

#include <algorithm>

#include "algebra/natural_math.hpp"

namespace xorboard::coins {
namespace {

struct Entry {
  const Range* box = nullptr;
  bool other = false;
};

/// Cuts the entries along one axis after another.
class Slicer {
 public:
  Slicer(std::size_t dimensions, Job& job) : dimensions_(dimensions), job_(job), memory_(job) {}

  std::vector<Entry> entries(std::span<const Range> boxes, std::span<const Range> others) {
    // At each depth an entry is held three times, and gives two cuts.
    memory_.add(64.0 * static_cast<double>(boxes.size() + others.size()), "the list of coins");
    std::vector<Entry> all;
    for (std::size_t i = 0; i < boxes.size(); i += dimensions_) all.push_back({&boxes[i], false});
    for (std::size_t i = 0; i < others.size(); i += dimensions_) all.push_back({&others[i], true});
    std::sort(all.begin(), all.end(), starts_before(0));
    return all;
  }

  /// Calls `visit(slab, entries)` for each slab along `axis` over which the same entries lie.
  /// Entries come sorted along `axis`, and go to `visit` sorted along the next.
  template <class Visit>
  bool for_each_slab(const std::vector<Entry>& entries, std::size_t axis, const Visit& visit) {
    std::vector<Entry> open;
    std::vector<Entry> merged;
    auto next = entries.begin();
    for (std::uint64_t at = 0; next != entries.end() || !open.empty();) {
      if (open.empty()) at = next->box[axis].first;
      const auto kept = static_cast<std::ptrdiff_t>(open.size());
      for (; next != entries.end() && next->box[axis].first == at; ++next) open.push_back(*next);
      std::sort(open.begin() + kept, open.end(), starts_before(axis + 1));
      merged.resize(open.size());
      std::merge(open.begin(), open.begin() + kept, open.begin() + kept, open.end(), merged.begin(),
                 starts_before(axis + 1));
      open.swap(merged);
      std::uint64_t last = next == entries.end() ? kMaxSide : next->box[axis].first - 1;
      for (const Entry& entry : open) last = std::min(last, entry.box[axis].last);
      if (!visit(Range{at, last}, open)) return false;
      steps_ += open.size();
      if (steps_ >= kStepsBetweenPolls) {
        steps_ = 0;
        job_.poll();
      }
      std::erase_if(open, [&](const Entry& entry) { return entry.box[axis].last == last; });
      at = last + 1;
    }
    return true;
  }

  /// Along the last axis: what just one of the two lists covers.
  [[nodiscard]] std::vector<Range> line(const std::vector<Entry>& entries) const {
    std::vector<std::uint64_t> edges[2];  // where each list's cover starts and stops
    for (const Entry& entry : entries) {
      const Range range = entry.box[dimensions_ - 1];
      auto& cover = edges[entry.other ? 1 : 0];
      if (!cover.empty() && range.first <= cover.back()) {
        cover.back() = std::max(cover.back(), range.last + 1);
      } else {
        cover.insert(cover.end(), {range.first, range.last + 1});
      }
    }
    std::vector<std::uint64_t> changes;
    std::set_symmetric_difference(edges[0].begin(), edges[0].end(), edges[1].begin(),
                                  edges[1].end(), std::back_inserter(changes));
    std::vector<Range> ranges(changes.size() / 2);
    for (std::size_t i = 0; i < ranges.size(); ++i) {
      ranges[i] = {changes[2 * i], changes[2 * i + 1] - 1};
    }
    return ranges;
  }

  bool blocks(const std::vector<Entry>& entries, std::size_t axis, std::vector<Side>& block,
              const BlockVisitor& visit) {
    if (axis + 1 == dimensions_) {
      const std::vector<Range> ranges = line(entries);
      block[axis] = ranges;
      return visit(block);
    }
    return for_each_slab(entries, axis, [&](const Range& slab, const std::vector<Entry>& open) {
      block[axis] = {&slab, 1};
      return blocks(open, axis + 1, block, visit);
    });
  }

  std::vector<Range> boxes(const std::vector<Entry>& entries, std::size_t axis) {
    if (axis + 1 == dimensions_) return line(entries);
    const std::size_t rest = dimensions_ - axis - 1;
    std::vector<Range> result;
    std::vector<Range> section;
    Range thickness;
    const auto close_slab = [&] {
      if (axis == 0) memory_.add(64.0 * static_cast<double>(section.size()), "the set of coins");
      for (const Range* box = section.data(); box != section.data() + section.size(); box += rest) {
        result.push_back(thickness);
        result.insert(result.end(), box, box + rest);
      }
    };
    for_each_slab(entries, axis, [&](const Range& slab, const std::vector<Entry>& open) {
      std::vector<Range> cut = boxes(open, axis + 1);
      if (cut != section || thickness.last + 1 != slab.first) {
        close_slab();
        section = std::move(cut);
        thickness.first = slab.first;
      }
      thickness.last = slab.last;
      return true;
    });
    close_slab();
    return result;
  }

 private:
  static constexpr std::size_t kStepsBetweenPolls = 4096;

  struct StartsBefore {
    std::size_t axis;
    bool operator()(const Entry& a, const Entry& b) const {
      return a.box[axis].first < b.box[axis].first;
    }
  };
  static StartsBefore starts_before(std::size_t axis) { return {axis}; }

  std::size_t dimensions_;
  Job& job_;
  Job::Reservation memory_;
  std::size_t steps_ = 0;
};

bool walk(Block block, std::size_t axis, Coin& coin, const PlaceVisitor& visit) {
  if (axis == block.size()) return visit(coin);
  for (const Range range : block[axis]) {
    for (coin[axis] = range.first; coin[axis] <= range.last; ++coin[axis]) {
      if (!walk(block, axis + 1, coin, visit)) return false;
    }
  }
  return true;
}

}  // namespace

std::uint64_t length(Side side) {
  std::uint64_t coins = 0;
  for (const Range range : side) coins += length(range);
  return coins;
}

double coins_in(Block block) {
  double coins = 1;
  for (const Side side : block) coins *= static_cast<double>(length(side));
  return coins;
}

Coin corner(Block block) {
  Coin coin;
  for (const Side side : block) coin.push_back(side.back().last);
  return coin;
}

Coin corner(Boxes boxes, std::size_t dimensions) {
  Coin coin(dimensions);
  for (std::size_t box = 0; box < boxes.size(); box += dimensions) {
    for (std::size_t i = 0; i < dimensions; ++i) coin[i] = std::max(coin[i], boxes[box + i].last);
  }
  return coin;
}

std::vector<Side> block_of(const Move::Product& product) {
  return {product.begin(), product.end()};
}

std::vector<Side> block_of_box(std::span<const Range> box) {
  std::vector<Side> block;
  for (const Range& range : box) block.emplace_back(&range, 1);
  return block;
}

Runs runs_of(Boxes boxes, std::size_t dimensions) {
  if (dimensions == 1) {
    std::vector<Range> runs(boxes.begin(), boxes.end());
    merge(runs);
    return {{runs}};
  }
  Runs runs(boxes.size() / dimensions);
  for (std::size_t i = 0; i < boxes.size(); ++i) runs[i / dimensions].push_back({boxes[i]});
  return runs;
}

std::vector<Range> box_with_sides(Place sides) {
  std::vector<Range> box;
  for (const std::uint64_t side : sides) box.push_back({0, side - 1});
  return box;
}

std::vector<Range> runs_of_ones(const Natural& number, Range bits, std::uint64_t shift,
                                Job::Reservation& memory) {
  const std::uint64_t end = std::min(bits.last + 1, number.bit_width());
  // Calls `visit` with each word's edges: the bits that differ from the one below.
  const auto for_each_word = [&](const auto& visit) {
    Word carry = 0;
    for (std::uint64_t at = bits.first; at <= end; at += 64) {
      const auto count = static_cast<unsigned>(std::min<std::uint64_t>(64, end - at));
      const Word word = count == 0 ? 0 : get_bits(number.words().data(), at, count);
      visit(at, word ^ (word << 1 | carry));
      carry = word >> 63;
    }
  };
  std::uint64_t edges = 0;
  for_each_word([&](std::uint64_t, Word word) { edges += std::popcount(word); });
  memory.add(static_cast<double>(edges) * sizeof(Range), "the winning move");
  std::vector<Range> runs;
  runs.reserve(edges / 2 + 2);
  bool inside = false;
  for_each_word([&](std::uint64_t at, Word word) {
    for_each_bit(word, [&](unsigned bit) {
      if (inside) runs.back().last = at + bit - 1 + shift;
      if (!inside) runs.push_back({at + bit + shift, 0});
      inside = !inside;
    });
  });
  return runs;
}

bool for_each_coin(Block block, const PlaceVisitor& visit) {
  Coin coin(block.size());
  return walk(block, 0, coin, visit);
}

bool for_each_block(const CoinList& list, Job& job, const BlockVisitor& visit) {
  if (list.size() == 0) return true;
  Slicer slicer(list.dimensions(), job);
  std::vector<Side> block(list.dimensions());
  return slicer.blocks(slicer.entries(ranges_of(list), {}), 0, block, visit);
}

std::vector<Range> canonical(std::span<const Range> boxes, std::size_t dimensions, Job& job,
                             std::span<const Range> others) {
  Slicer slicer(dimensions, job);
  return slicer.boxes(slicer.entries(boxes, others), 0);
}

CoinList list_of(Boxes boxes, std::size_t dimensions) {
  CoinList list;
  list.reserve(boxes.size() / dimensions, dimensions);
  for (std::size_t i = 0; i < boxes.size(); i += dimensions)
    list.add_box(boxes.subspan(i, dimensions));
  return list;
}

std::span<const Range> ranges_of(const CoinList& list) {
  if (list.size() == 0) return {};
  return {list[0].data(), list.size() * list.dimensions()};
}

std::string describe(Place coin) {
  std::string text;
  for (const std::uint64_t at : coin) text += (text.empty() ? "" : ", ") + std::to_string(at + 1);
  return coin.size() == 1 ? text : "(" + text + ")";
}

std::string describe_sides(Place sides) {
  std::string text;
  for (const std::uint64_t side : sides) text += (text.empty() ? "" : "x") + std::to_string(side);
  return text;
}

}  // namespace xorboard::coins
