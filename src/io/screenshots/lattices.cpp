#include "io/screenshots/lattices.hpp"

#include <cstdlib>
#include <limits>
#include <tuple>

namespace xorboard::io {
namespace {

/// The height of the bands in which regions are kept in order, for looking them up.
constexpr std::int64_t kBand = 32 * kPixel;
/// A lamp is at least a third as wide as its cell.
constexpr int kWidestPitch = 3;

class RegionIndex {
 public:
  RegionIndex(std::vector<Region> regions, std::int64_t grain)
      : regions_(std::move(regions)), grain_(grain) {
    const auto order = [](const Region& region) {
      return std::tuple(key(region), region.middle[1], region.size);
    };
    std::ranges::sort(regions_, {}, order);
    regions_.erase(std::unique(regions_.begin(), regions_.end()), regions_.end());
  }

  [[nodiscard]] std::size_t size() const { return regions_.size(); }
  const Region& operator[](std::size_t i) const { return regions_[i]; }

  /// How far a region may lie from its place: a twelfth of its side, and a grain for rounding.
  [[nodiscard]] Pair slack(const Region& model) const {
    return {grain_ + model.size[0] / 12, grain_ + model.size[1] / 12};
  }

  /// The region of about the model's size that is nearest to `at`, within `reach` each way.
  /// Those that would overlap the model are left out.
  [[nodiscard]] std::optional<std::size_t> like(const Region& model, Pair at, Pair reach) const {
    std::optional<std::size_t> best;
    std::int64_t least = 0;
    for (auto band = (at[1] - reach[1]) / kBand; band <= (at[1] + reach[1]) / kBand; ++band) {
      auto region = std::ranges::lower_bound(regions_, Pair{band, at[0] - reach[0]}, {}, key);
      for (; region != regions_.end() && key(*region) <= Pair{band, at[0] + reach[0]}; ++region) {
        bool fits = true;
        bool apart = false;
        std::int64_t error = 0;
        for (const int axis : {0, 1}) {
          const std::int64_t off = std::abs(region->middle[axis] - at[axis]);
          const std::int64_t unlike = std::abs(region->size[axis] - model.size[axis]);
          fits &= off <= reach[axis] && unlike <= 2 * slack(model)[axis];
          apart |= std::abs(region->middle[axis] - model.middle[axis]) >= model.size[axis] * 7 / 8;
          error += 2 * off + unlike;
        }
        if (!fits || !apart || (best && error >= least)) continue;
        best = region - regions_.begin();
        least = error;
      }
    }
    return best;
  }

 private:
  static Pair key(const Region& region) { return {region.middle[1] / kBand, region.middle[0]}; }

  std::vector<Region> regions_;
  std::int64_t grain_;
};

/// From the seed's nearest like neighbour each way. Gaps are about as wide across as down, so
/// where one is wider by a cell, or has no end, the other serves for both.
std::optional<Pair> pitch_from(const RegionIndex& regions, const Region& seed) {
  constexpr std::int64_t kEndless = std::numeric_limits<std::int64_t>::max() / 2;
  Pair gaps = {kEndless, kEndless};
  for (const int axis : {0, 1}) {
    Pair reach = regions.slack(seed);
    reach[axis] = kWidestPitch * seed.size[axis];
    if (const auto next = regions.like(seed, seed.middle, reach))
      gaps[axis] = std::abs(regions[*next].middle[axis] - seed.middle[axis]) - seed.size[axis];
  }
  if (std::min(gaps[0], gaps[1]) == kEndless) return std::nullopt;
  Pair pitch{};
  for (const int axis : {0, 1}) {
    const bool borrowed = gaps[axis] - gaps[1 - axis] > seed.size[axis] * 7 / 8;
    pitch[axis] = seed.size[axis] + gaps[borrowed ? 1 - axis : axis];
  }
  return pitch;
}

/// Steps from tile to tile, so that an error in the pitch does not add up.
Tiles grow_from(const RegionIndex& regions, std::size_t seed, Pair pitch, Job& job) {
  const Region& model = regions[seed];
  Tiles tiles{{model.middle, pitch, model.size, {{0, 0}, {1, 1}}}, {{Pair{0, 0}, seed}}};
  const std::vector<Pair> steps = Box{{-1, -1}, {2, 2}}.sites();
  for (std::vector<Pair> waiting = {{0, 0}};
       !waiting.empty() && tiles.at.size() < regions.size();) {
    job.poll();
    const Pair from = waiting.back();
    waiting.pop_back();
    const Lattice around{regions[tiles.at[from]].middle, pitch};
    for (const Pair step : steps) {
      const Pair site = {from[0] + step[0], from[1] + step[1]};
      if (tiles.at.contains(site)) continue;
      if (const auto found = regions.like(model, around.middle(step), regions.slack(model))) {
        tiles.at[site] = *found;
        waiting.push_back(site);
      }
    }
  }
  return tiles;
}

/// Sets the cells, and takes the pitch from the tiles in the first and the last line.
void fit(const RegionIndex& regions, Tiles& tiles) {
  Lattice& lattice = tiles.lattice;
  for (const int axis : {0, 1}) {
    std::map<std::int64_t, Pair> lines;  // the sum of the tiles' middles, and their number
    std::int64_t bodies = 0;
    for (const auto& [site, region] : tiles.at) {
      lines[site[axis]][0] += regions[region].middle[axis];
      ++lines[site[axis]][1];
      bodies += regions[region].size[axis];
    }
    const auto& [low, first] = *lines.begin();
    const auto& [high, last] = *lines.rbegin();
    if (high > low) lattice.pitch[axis] = (last[0] / last[1] - first[0] / first[1]) / (high - low);
    lattice.origin[axis] = first[0] / first[1] - low * lattice.pitch[axis];
    lattice.body[axis] = std::min(bodies / std::ssize(tiles.at), lattice.pitch[axis]);
    lattice.cells.low[axis] = low;
    lattice.cells.high[axis] = high + 1;
  }
}

/// Whether like regions lie halfway between the tiles, as among hexagons or if the pitch is double.
bool skips_tiles(const RegionIndex& regions, const Tiles& tiles) {
  const Lattice& lattice = tiles.lattice;
  for (const auto& [site, region] : tiles.at) {
    const Region& tile = regions[region];
    const Lattice halves{tile.middle, {lattice.pitch[0] / 2, lattice.pitch[1] / 2}};
    for (const Pair step : {Pair{1, 0}, Pair{0, 1}, Pair{1, 1}, Pair{-1, 1}}) {
      if (lattice.cells.holds({site[0] + step[0], site[1] + step[1]}) &&
          regions.like(tile, halves.middle(step), regions.slack(tile)))
        return true;
    }
  }
  return false;
}

}  // namespace

std::vector<Tiles> find_lattices(std::vector<Region> found, const Box& within, std::int64_t grain,
                                 Job& job) {
  std::erase_if(found, [&](const Region& region) { return !within.holds(region.middle); });
  const RegionIndex regions(std::move(found), grain);
  std::vector<Pair> seeds(regions.size());
  for (std::size_t i = 0; i < regions.size(); ++i)
    seeds[i] = {-regions[i].size[0] - regions[i].size[1], static_cast<std::int64_t>(i)};
  std::ranges::sort(seeds);
  std::vector<Tiles> lattices;
  // One seed may have a wrong pitch, so a region is a seed until a few lattices have taken it.
  constexpr int kMostUses = 2;
  std::vector<int> uses(regions.size());
  for (const auto& [size, seed] : seeds) {
    job.poll();
    if (uses[seed] >= kMostUses) continue;
    const std::optional<Pair> pitch = pitch_from(regions, regions[seed]);
    if (!pitch) continue;
    Tiles tiles = grow_from(regions, seed, *pitch, job);
    for (const auto& [site, region] : tiles.at) ++uses[region];
    fit(regions, tiles);
    if (tiles.at.size() > 1 && !skips_tiles(regions, tiles)) lattices.push_back(std::move(tiles));
  }
  return lattices;
}

}  // namespace xorboard::io
