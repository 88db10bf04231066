// A line too few or too many is the likeliest way to a wrong board. So the lattice's own box is
// only a start: lines that are mostly empty go, and then lines join while a cell shows in them.
#include "io/screenshots/grids.hpp"

#include <cstdlib>

#include "io/screenshots/lattices.hpp"

namespace xorboard::io {
namespace {

/// Sharper edges count for no more than this.
constexpr int kPlainEdge = 24;
/// So many cells stand for a large grid.
constexpr std::size_t kMostModels = 64;
/// The regions of a grid cover at least this part of the searched area. A small window on a large
/// desktop has about four times as much.
constexpr int kSmallestShare = 500;
/// A second search has a grain so many times as wide.
constexpr int kCoarser = 4;

bool is_among(const Patch& patch, const std::vector<Patch>& models, int percent) {
  return std::ranges::any_of(models, [&](const Patch& model) {
    return patch_distance(patch, model, kGroundSpots, percent) <= kSameGround;
  });
}

class Extent {
 public:
  Extent(const Pixels& pixels, const Tiles& tiles, std::int64_t grain)
      : pixels_(pixels), tiles_(tiles), grain_(grain), grid_{tiles.lattice} {
    std::vector<int> edges;
    for (const auto& [site, region] : tiles.at) {
      if (edges.size() < kMostModels) edges.push_back(std::max(flanks(site, 0), flanks(site, 1)));
    }
    least_edge_ = std::max(percentile(edges, 10) / 2, 2);
  }

  Grid settle(const Box& within, Job& job) {
    while (move_a_side(0, [&](int axis, bool end) { return is_sparse(axis, end); })) job.poll();
    do {
      job.poll();
      take_models();
    } while (move_a_side(1, [&](int axis, bool end) { return goes_on(axis, end, within); }));
    std::vector<Patch> blanks;
    for (const Pair site : grid_.cells.sites()) {
      job.poll();
      const bool is_tile = tiles_.at.contains(site);
      const bool outlined = grid_.corners.emplace_back(corners_of(site)) == kAllCorners;
      grid_.tiles += is_tile;
      // An outline alone is weaker evidence than a region.
      grid_.cover += (outlined + is_tile) * grid_.body[0] / kPixel * grid_.body[1] / kPixel / 2;
      // A blank cell amid tiles has their edges for its outline.
      if ((!outlined || (!is_tile && is_amid_tiles(site))) && blanks.size() < kMostModels)
        blanks.push_back(patch_at(pixels_, grid_, site));
    }
    for (int side = 0; side < 4; ++side) {
      grid_.open |= may_go_on(side / 2, side % 2, within, blanks);
      grid_.partial |= has_lamps_past(side / 2, side % 2, within);
      grid_.bordered &= tiles_in(grid_.line(side / 2, side % 2, 0)) > 0;
    }
    grid_.partial |= skips_cells();
    return grid_;
  }

 private:
  /// Moves the first side for which `wanted` holds by a line, outwards or else inwards.
  template <class Wanted>
  bool move_a_side(bool outwards, const Wanted& wanted) {
    for (int side = 0; side < 4; ++side) {
      const int axis = side / 2;
      const bool high_end = side % 2 == 1;
      if (!wanted(axis, high_end)) continue;
      (high_end ? grid_.cells.high : grid_.cells.low)[axis] += high_end == outwards ? 1 : -1;
      return true;
    }
    return false;
  }

  [[nodiscard]] std::size_t tiles_in(const std::vector<Pair>& line) const {
    return std::ranges::count_if(line, [&](Pair site) { return tiles_.at.contains(site); });
  }

  [[nodiscard]] bool is_mostly_tiles(const std::vector<Pair>& line) const {
    return 2 * tiles_in(line) > line.size();
  }

  [[nodiscard]] bool is_amid_tiles(Pair site) const {
    const auto [x, y] = site;
    return tiles_in({{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}}) == 4;
  }

  [[nodiscard]] bool is_sparse(int axis, bool high_end) const {
    return grid_.cells.side(axis) > 1 && !is_mostly_tiles(grid_.line(axis, high_end, 0));
  }

  [[nodiscard]] bool goes_on(int axis, bool high_end, const Box& within) const {
    const std::vector<Pair> line = grid_.line(axis, high_end, 1);
    // A line that the picture's edge cuts off counts from an eighth of it, and is then doubted.
    Pair probe = grid_.middle(line[0]);
    const Box picture = box_of(pixels_);
    const std::int64_t middle = probe[axis];
    probe[axis] = std::clamp(middle, picture.low[axis], picture.high[axis] - 1);
    probe[1 - axis] = within.low[1 - axis];
    if (!within.holds(probe) || std::abs(probe[axis] - middle) > grid_.body[axis] * 3 / 8)
      return false;
    if (is_mostly_tiles(line)) return true;
    std::size_t flanked = 0;
    bool has_cell = false;
    for (const Pair site : line) {
      if (!tiles_.at.contains(site) && flanks(site, 1 - axis) < least_edge_) continue;
      ++flanked;
      has_cell = has_cell || resembles(site, models_, 80);
    }
    // Beside a whole square, a few cells are buttons, unless they are also of its tiles' size.
    // Elsewhere the others are blank or hidden.
    const bool square = grid_.cells.side(0) == grid_.cells.side(1) && line.size() > 3;
    return has_cell &&
           (2 * flanked > line.size() || tiles_in(line) > 0 || !square || !all_outlined_);
  }

  /// Whether most of the next line looks like cells with no outline: like the `blanks` within the
  /// grid, or like any cell but not like the line after it.
  [[nodiscard]] bool may_go_on(int axis, bool high_end, const Box& within,
                               const std::vector<Patch>& blanks) const {
    const std::vector<Pair> next = grid_.line(axis, high_end, 1);
    const std::vector<Pair> after = grid_.line(axis, high_end, 2);
    std::size_t count = 0;
    for (std::size_t i = 0; i < next.size(); ++i) {
      count += within.holds(grid_.middle(next[i])) &&
               (resembles(next[i], blanks, 50) ||
                (resembles(next[i], models_, 50) &&
                 !resembles(next[i], {patch_at(pixels_, grid_, after[i])}, 25)));
    }
    return 2 * count > next.size();
  }

  /// Whether most of the next line repeats the grid's own pattern of lamp and gap. Soft or slanted
  /// lamps have no flanks to show it.
  [[nodiscard]] bool has_lamps_past(int axis, bool high_end, const Box& within) const {
    Lattice whole = grid_;
    whole.body = whole.pitch;
    const std::vector<Pair> sites = grid_.cells.sites();
    const std::vector<Pair> next = grid_.line(axis, high_end, 1);
    std::vector<Patch> unlike;
    unlike.reserve(next.size());
    for (const Pair site : next) unlike.push_back(patch_at(pixels_, whole, site));
    const std::size_t count = std::min(sites.size(), kMostModels);
    for (std::size_t i = 0; i < count; ++i) {
      const Patch model = patch_at(pixels_, whole, sites[i * sites.size() / count]);
      const int relief = relief_of(model);
      std::erase_if(unlike, [&](const Patch& patch) {
        return relief > kSameGround && 3 * patch_distance(patch, model, kAllSpots, 90) < relief &&
               2 * relief_of(patch) > relief;
      });
    }
    return 2 * unlike.size() < next.size() && within.holds(grid_.middle(next[0]));
  }

  /// Whether cells of several looks lie halfway between these, though they were not found as tiles.
  [[nodiscard]] bool skips_cells() const {
    if (5 * grid_.body[0] > 3 * grid_.pitch[0]) return false;
    Lattice between = grid_;
    between.origin[0] += grid_.pitch[0] / 2;
    --between.cells.high[0];
    const std::vector<Pair> sites = between.cells.sites();
    std::vector<Patch> looks;
    for (std::size_t i = 0; i < std::min(sites.size(), kMostModels); ++i) {
      const Patch patch = patch_at(pixels_, between, sites[i]);
      if (!is_among(patch, models_, 50)) return false;
      if (!is_among(patch, looks, 50)) looks.push_back(patch);
    }
    return looks.size() > 1;
  }

  void take_models() {
    const std::vector<Pair> sites = grid_.cells.sites();
    const std::size_t count = std::min(sites.size(), kMostModels);
    models_.clear();
    all_outlined_ = true;
    for (std::size_t i = 0; i < count; ++i) {
      const Pair site = sites[i * sites.size() / count];
      const Corners corners = corners_of(site);
      all_outlined_ &= corners == kAllCorners;
      if (corners != 0) models_.push_back(patch_at(pixels_, grid_, site));
    }
  }

  [[nodiscard]] bool resembles(Pair site, const std::vector<Patch>& models, int percent) const {
    return is_among(patch_at(pixels_, grid_, site), models, percent);
  }

  /// The sharpness of a cell's edge along `axis`, on the way to a corner.
  [[nodiscard]] int edge(Pair site, int axis, int corner) const {
    Pair at = grid_.middle(site);
    for (const int way : {0, 1})
      at[way] += (corner >> way & 1 ? 1 : -1) * grid_.body[way] * (way == axis ? 31 : 11) / 64;
    return sharpness(at, axis);
  }

  /// The faintest of both edges along `axis`, each in two places, which text seldom passes.
  [[nodiscard]] int flanks(Pair site, int axis) const {
    int least = kPlainEdge;
    for (int corner = 0; corner < 4 && least > 0; ++corner)
      least = std::min(least, edge(site, axis, corner));
    return least;
  }

  [[nodiscard]] Corners corners_of(Pair site) const {
    if (tiles_.at.contains(site)) return kAllCorners;
    Corners corners = 0;
    for (int corner = 0; corner < 4; ++corner)
      corners |= (std::min(edge(site, 0, corner), edge(site, 1, corner)) >= least_edge_) << corner;
    return corners;
  }

  /// The largest second difference along `axis` near `spot`. That is 0 in an even glow.
  [[nodiscard]] int sharpness(Pair spot, int axis) const {
    constexpr int kAbreast = 4;  // pixels along the edge, whose mean has less noise
    const std::int64_t reach = 3 * grain_ + grid_.body[axis] / 14;
    // A board that fills the picture has no outer edge.
    if (spot[axis] < reach || spot[axis] + reach > box_of(pixels_).high[axis]) return kPlainEdge;
    std::vector<Channels> profile(2 * reach / grain_ + 1);
    int most = 0;
    for (std::size_t i = 0; i < profile.size(); ++i) {
      for (int j = 0; j < kAbreast; ++j) {
        // They are staggered across a grain, so that a thin line is not missed.
        Pair at = spot;
        at[axis] +=
            static_cast<std::int64_t>(i) * grain_ - reach + j * (grain_ - kPixel) / (kAbreast - 1);
        at[1 - axis] += grid_.body[1 - axis] * (2 * j + 1 - kAbreast) / 64;
        add_color(color_at(pixels_, at), profile[i]);
      }
      for (int c = 0; c < 3 && i >= 4; ++c)
        most = std::max(most, std::abs(profile[i][c] - 2 * profile[i - 2][c] + profile[i - 4][c]));
    }
    return most / kAbreast;
  }

  const Pixels& pixels_;
  const Tiles& tiles_;
  std::int64_t grain_;
  Grid grid_;
  int least_edge_ = 0;
  std::vector<Patch> models_;
  bool all_outlined_ = false;
};

/// Noise in like cells makes lattices too, but of small specks and with many gaps.
bool is_credible(const Grid& grid) {
  const std::int64_t cells = std::ssize(grid.corners);
  const bool specks = 5 * grid.body[0] < 3 * grid.pitch[0] || 5 * grid.body[1] < 3 * grid.pitch[1];
  return specks ? is_full(grid) : 3 * count_outlined(grid) >= cells;
}

bool lies_within(const Lattice& part, const Lattice& whole) {
  const Pair last = {part.cells.high[0] - 1, part.cells.high[1] - 1};
  return whole.bounds().holds(part.middle(part.cells.low)) &&
         whole.bounds().holds(part.middle(last));
}

/// Whether `part` has no cell beyond `whole`, and about its pitch.
bool is_part_of(const Lattice& part, const Lattice& whole) {
  for (const int axis : {0, 1}) {
    if (whole.cells.side(axis) > 1 &&
        std::abs(part.pitch[axis] - whole.pitch[axis]) > whole.pitch[axis] / 8)
      return false;
  }
  return lies_within(part, whole);
}

/// Whether a lattice is only the tiles or the icons of a plain grid, found again. Settling each of
/// those would take most of the search's time.
bool is_known(const Lattice& lattice, std::int64_t cover, const std::vector<Grid>& grids) {
  return std::ranges::any_of(grids, [&](const Grid& grid) {
    return is_full(grid) && !grid.open &&
           (10 * cover < grid.cover ? lies_within(lattice, grid) : is_part_of(lattice, grid));
  });
}

/// Whether `other` could be more lines of `grid`. One line beside a square is rather buttons.
bool continues(const Tiles& other, const Grid& grid) {
  constexpr int kWidestGap = 3;  // in cells
  const Lattice& rest = other.lattice;
  const Box own = grid.bounds();
  const Box beyond = rest.bounds();
  for (const int axis : {0, 1}) {
    if (std::abs(rest.body[axis] - grid.body[axis]) > grid.body[axis] / 8) return false;
  }
  return std::ranges::any_of(std::array{0, 1}, [&](int axis) {
    const int along = 1 - axis;
    const std::int64_t slack = grid.pitch[along] / 8;
    const std::int64_t gap =
        std::max(beyond.low[axis] - own.high[axis], own.low[axis] - beyond.high[axis]);
    return gap > -slack && gap < kWidestGap * grid.pitch[axis] &&
           beyond.low[along] > own.low[along] - slack &&
           beyond.high[along] < own.high[along] + slack &&
           std::abs(rest.pitch[along] - grid.pitch[along]) < slack &&
           2 * std::ssize(other.at) > grid.cells.side(along) &&
           (rest.cells.side(axis) > 1 || grid.cells.side(axis) < grid.cells.side(along));
  });
}

/// A board shows as several lattices: of its tiles, of their icons, and of one state alone. Of
/// those with the same cells the first stays, which has the largest bodies, unless it shows much
/// less.
void add_grid(std::vector<Grid>& grids, const Grid& grid) {
  for (Grid& known : grids) {
    if (known.size() != grid.size() || !is_part_of(grid, known)) continue;
    if (grid.open != known.open ? known.open : 3 * count_outlined(grid) > 4 * count_outlined(known))
      known = grid;
    return;
  }
  grids.push_back(grid);
}

}  // namespace

std::int64_t count_outlined(const Grid& grid) {
  return std::ranges::count(grid.corners, kAllCorners);
}

bool is_full(const Grid& grid) { return 5 * grid.tiles >= 4 * std::ssize(grid.corners); }

std::vector<Grid> find_grids(const Pixels& pixels, const Crop& crop, std::int64_t least_side,
                             Job& job) {
  // A crop may cut into the outer cells, so their regions are sought a little beyond it.
  const Box within = box_of(crop);
  Box around = within;
  for (const int axis : {0, 1}) {
    around.low[axis] -= within.side(axis) / 8;
    around.high[axis] += within.side(axis) / 8;
  }
  const Crop area = crop_of(around, pixels);
  std::vector<Grid> grids;
  const auto search = [&](int grain) {
    const auto least_cover = static_cast<std::int64_t>(crop.width * crop.height / kSmallestShare);
    Job::Reservation held(job);
    const std::vector<Tiles> lattices =
        find_lattices(find_regions(pixels, area, grain, held), within, grain * kPixel, job);
    for (const Tiles& tiles : lattices) {
      const Pair& body = tiles.lattice.body;
      const std::int64_t cover = std::ssize(tiles.at) * body[0] / kPixel * body[1] / kPixel;
      if (cover < least_cover || is_known(tiles.lattice, cover, grids)) continue;
      const Grid grid = Extent(pixels, tiles, grain * kPixel).settle(within, job);
      if (std::min(grid.cells.side(0), grid.cells.side(1)) >= least_side && is_credible(grid))
        add_grid(grids, grid);
    }
    for (Grid& grid : grids) {
      job.poll();
      grid.partial |=
          std::ranges::any_of(lattices, [&](const Tiles& other) { return continues(other, grid); });
    }
  };
  search(grain_of(area));
  // From further off, a texture is even, and a soft lamp has an edge.
  if (grids.empty()) search(kCoarser * grain_of(area));
  std::vector<Grid> ranked;
  while (!grids.empty()) {
    const Grid best = ranked.emplace_back(*std::ranges::max_element(grids, {}, &Grid::cover));
    std::erase_if(grids, [&](const Grid& grid) { return is_part_of(grid, best); });
  }
  return ranked;
}

}  // namespace xorboard::io
