// From pixels to a draft of the board: its grid, its cells, and the order of its colours.
#include "io/screenshots/pixels.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/characters.hpp"
#include "io/screenshots/choice.hpp"
#include "io/screenshots/lit.hpp"
#include "io/screenshots/review.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::io {
namespace {

/// The percentage of a cell that must show its state. More is asked where no grid was seen, since a
/// wrong size or crop shows only as cells of two colours.
constexpr int kFirmOnAGrid = 62;
constexpr int kFirmWithoutOne = 80;

void check_colors(const PictureOptions& how) {
  if (how.states < 2 || how.states > 256) {
    throw InputError(about("states") + "the number of states goes from 2 to 256");
  }
  if (!how.colors.empty() && how.colors.size() != how.states) {
    throw InputError(about("colors") + mention("colors") +
                     fmt::format(" names {}, but ", counted(how.colors.size(), "colour")) +
                     mention("states") + fmt::format(" is {}", how.states));
  }
  if (how.lit && (how.states != 2 || !how.colors.empty())) {
    throw InputError(about("lit") + mention("lit") + " chooses between two colours; with " +
                     mention("colors") + " or more states, leave it out");
  }
  for (const Color color : how.colors) {
    if (color > 0xFFFFFF) {
      throw InputError(about("colors") + color_name(color) + " is not a colour of six digits");
    }
    if (std::ranges::count(how.colors, color) > 1) {
      throw InputError(about("colors") + mention("colors") + " names " + color_name(color) +
                       " twice");
    }
  }
}

Crop checked_crop(const Pixels& pixels, const PictureOptions& how) {
  const Crop crop = how.crop.value_or(Crop{.width = pixels.width, .height = pixels.height});
  check_crop(crop, pixels);
  if (crop.width < how.size.cols || crop.height < how.size.rows) {
    throw InputError(mention("size", size_text(how.size)) +
                     fmt::format(" leaves less than a pixel for each cell of a rectangle {} wide "
                                 "and {} high",
                                 crop.width, crop.height));
  }
  return crop;
}

/// The colour just outside the board; or where the picture ends there, that between its cells,
/// if a grid was seen.
std::optional<Color> background_of(const Pixels& pixels, const Grid& grid) {
  std::vector<Color> around;
  std::vector<Color> between;
  for (int side = 0; side < 4; ++side) {
    const int axis = side / 2;
    const int outwards = side % 2 == 1 ? 1 : -1;
    for (const Pair site : grid.line(axis, outwards > 0, 0)) {
      Pair at = grid.middle(site);
      at[1 - axis] += grid.pitch[1 - axis] / 2;
      at[axis] -= outwards * grid.pitch[axis] / 2;
      between.push_back(color_at(pixels, at));
      at[axis] += outwards * grid.pitch[axis];
      // At several depths, so that a thin frame does not pass for the background.
      for (int depth = 0; depth < 3; ++depth) {
        at[axis] += outwards * grid.pitch[axis] / 10;
        if (box_of(pixels).holds(at)) around.push_back(color_at(pixels, at));
      }
    }
  }
  if (around.empty() && grid.corners.empty()) return std::nullopt;
  return median_color(around.empty() ? between : around);
}

/// Which end of `colors` is 0, if the cues agree on every step from one to the next.
std::optional<Lit> order_by_cues(const Sorting& sorting, std::span<const Color> colors,
                                 std::optional<Color> background) {
  if (sorting.labelled) return std::nullopt;
  int least_weight = 2;
  if (sorting.spots != kGroundSpots) {
    // Icons lie on their ground. One that some cells simply lack may be the mark of a solution.
    background = patch_color(sorting.looks[0], kGroundSpots);
    least_weight = 3;
    for (const Color color : colors) {
      if (color_distance(color, *background) < kSameGround) return std::nullopt;
    }
  }
  if (colors.size() == 2) return lit_by_cues(colors[0], colors[1], background, least_weight);
  for (std::size_t state = 1; state < colors.size(); ++state) {
    if (lit_by_cues(colors[state - 1], colors[state], background, least_weight) != Lit::kLight)
      return std::nullopt;
  }
  return Lit::kLight;
}

}  // namespace

void check_crop(const Crop& crop, const Pixels& pixels) {
  const std::string whole = fmt::format("{} pixels wide and {} high", pixels.width, pixels.height);
  if (pixels.rgba.size() % 4 != 0 ||
      pixels.rgba.size() / 4 != std::uint64_t{pixels.width} * pixels.height) {
    throw InputError(fmt::format("a picture {} takes four bytes a pixel, but has {}", whole,
                                 counted(pixels.rgba.size(), "byte")));
  }
  if (crop.x > pixels.width || crop.width > pixels.width - crop.x || crop.y > pixels.height ||
      crop.height > pixels.height - crop.y) {
    throw InputError(mention("crop", crop_text(crop)) + " reaches outside the picture, which is " +
                     whole);
  }
}

Draft draft_of(const Pixels& pixels, const PictureOptions& how, Job& job) {
  check_colors(how);
  Draft draft{.states = how.states};
  PictureBoard& seen = draft.seen;
  const Crop area = checked_crop(pixels, how);
  const Grid grid = chosen_grid(pixels, area, how, draft, job);
  const Size size = grid.size();
  seen.crop = crop_of(grid.bounds(), pixels);
  // Beside its patch, a cell has a site and its places in a few lists.
  const auto held =
      job.reserve((sizeof(Patch) + 64.0) * size.rows * size.cols, "the picture's cells");
  const std::vector<Pair> sites = grid.cells.sites();
  std::vector<Patch> cells(sites.size());
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    job.poll();
    cells[cell] = patch_at(pixels, grid, sites[cell]);
  }
  Sorting sorting =
      sort_cells(cells, size.cols, how, grid.corners.empty() ? kFirmWithoutOne : kFirmOnAGrid, job);
  for (const Patch& look : sorting.looks) seen.colors.push_back(patch_color(look, sorting.spots));

  const std::optional<Color> background = background_of(pixels, grid);
  if (background && !grid.corners.empty()) {
    review_cells(grid, cells, *background, sorting, job);
    const auto contrast = [&](Color color) { return color_distance(color, *background); };
    if (!draft.grid_doubt)
      draft.grid_doubt =
          doubt_of_preview(grid, std::ranges::max(seen.colors, {}, contrast), pixels, area);
  }
  // A size alone is laid over the whole picture, where one odd cell may hold the whole board.
  if (const auto lone = lone_cell(sorting);
      lone && grid.corners.empty() && !how.crop && relief_of(cells[*lone]) > kColorNoise)
    draft.grid_doubt = doubt_of_no_grid();
  if (!draft.grid_doubt && !how.crop && how.size != size)
    draft.grid_doubt = doubt_of_last_line(grid, sorting.values, pixels);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (sorting.doubts[cell] != Doubt::kNone || !box_of(pixels).holds(grid.middle(sites[cell])))
      draft.doubtful.push_back(cell);
  }
  std::optional<Lit> lit = how.colors.empty() ? how.lit : Lit::kLight;
  if (seen.colors.size() < how.states) {
    lit.reset();
  } else if (!lit && !grid.open) {
    // Where the board's edge is in any doubt, the user sees the board before it is answered.
    lit = order_by_cues(sorting, seen.colors, background);
  }
  if (lit == Lit::kDark) {
    std::swap(seen.colors[0], seen.colors[1]);
    for (std::int16_t& value : sorting.values) value ^= 1;
  }
  draft.order_known = lit.has_value();
  draft.more_groups = sorting.more;
  seen.board = Board(size.rows, size.cols);
  seen.board.write(0, cells.size(), sorting.values.data());
  return draft;
}

}  // namespace xorboard::io

xorboard::PictureBoard xorboard::read_picture(const Pixels& pixels, const PictureOptions& how,
                                              const Options& options) {
  Job job(options);
  return io::accepted(io::draft_of(pixels, how, job));
}
