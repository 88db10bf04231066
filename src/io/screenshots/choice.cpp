#include "io/screenshots/choice.hpp"

#include <iterator>

#include "io/screenshots/states.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::io {
namespace {

/// Two rows of like things are more often buttons than a board.
constexpr int kLeastSide = 3;
/// A second grid with this percentage of the first one's area may as well be the board.
constexpr int kRivalShare = 40;
/// Flip's window has a fortieth of a desktop. A preview beside a board has far less.
constexpr int kSureShare = 60;
constexpr int kSureShareIfOutshone = 10;

Frame frame_of(const Grid& grid, const Pixels& pixels) {
  return {grid.size(), crop_of(grid.bounds(), pixels)};
}

Message flags_for(const Frame& frame) {
  return mention("size", size_text(frame.size)) + " " + mention("crop", crop_text(frame.crop));
}

Message both_flags() {
  return mention("size", "ROWSxCOLUMNS") + " and " + mention("crop", "X,Y,WIDTH,HEIGHT");
}

Grid divided_evenly(const Crop& crop, Size size) {
  const Box box = box_of(crop);
  Grid grid;
  grid.cells.high = {static_cast<std::int64_t>(size.cols), static_cast<std::int64_t>(size.rows)};
  for (const int axis : {0, 1}) {
    grid.pitch[axis] = box.side(axis) / grid.cells.high[axis];
    grid.origin[axis] = box.low[axis] + grid.pitch[axis] / 2;
    grid.body[axis] = grid.pitch[axis] * 4 / 5;
  }
  return grid;
}

/// If a line of blank cells were missed, the rest would hardly be a well filled square, of five or
/// more cells a side and a fifth of the picture's.
bool is_likely_whole(const Grid& grid, const Crop& crop) {
  const std::int64_t side = grid.cells.side(0);
  return grid.bordered && side == grid.cells.side(1) && side >= 5 &&
         5 * count_outlined(grid) >= 2 * side * side &&
         5 * grid.bounds().side(0) >= std::min(box_of(crop).side(0), box_of(crop).side(1));
}

/// The colours at `depth` past the outer cells on one side, as far as the picture reaches.
std::vector<Color> colors_past(const Grid& grid, int axis, bool high_end, std::int64_t depth,
                               const Pixels& pixels) {
  std::vector<Color> colors;
  for (const Pair site : grid.line(axis, high_end, 0)) {
    Pair at = grid.middle(site);
    at[axis] += (high_end ? 1 : -1) * (grid.body[axis] / 2 + depth);
    if (box_of(pixels).holds(at)) colors.push_back(color_at(pixels, at));
  }
  return colors;
}

/// The one colour that lies where the next line of cells would, but for some words, if one does.
std::optional<Color> band_past(const Grid& grid, int axis, bool high_end, const Pixels& pixels) {
  std::vector<Color> colors;
  for (const int eighths : {1, 3, 5, 7}) {
    const std::int64_t depth = grid.pitch[axis] - grid.body[axis] * eighths / 8;
    std::ranges::copy(colors_past(grid, axis, high_end, depth, pixels), std::back_inserter(colors));
  }
  if (colors.empty()) return std::nullopt;
  const Color most = median_color(colors);
  const auto is_like = [&](Color color) { return color_distance(color, most) <= kColorNoise; };
  if (5 * std::ranges::count_if(colors, is_like) < 4 * std::ssize(colors)) return std::nullopt;
  return most;
}

/// Whether the lines that an oblong lacks to be a square may be out of sight. Along one long side
/// the picture ends, or there lies a banner, in a colour that is not along the short sides.
bool may_be_cut_short(const Grid& grid, const Pixels& pixels) {
  if (grid.cells.side(0) == grid.cells.side(1)) return false;
  const int axis = grid.cells.side(0) < grid.cells.side(1) ? 0 : 1;
  const std::int64_t gap = grid.pitch[axis] - grid.body[axis];
  std::vector<Color> margin;
  // A banner may differ from the board's own panel alone, or from the page alone.
  for (const std::int64_t depth :
       {gap + 2 * kPixel, grid.pitch[axis] / 4, grid.pitch[axis] * 3 / 4}) {
    std::vector<Color> flanks = colors_past(grid, 1 - axis, false, depth, pixels);
    std::ranges::copy(colors_past(grid, 1 - axis, true, depth, pixels), std::back_inserter(flanks));
    if (!flanks.empty()) margin = flanks;
    const auto is_foreign = [&](Color color, int least) {
      return std::ranges::all_of(margin,
                                 [&](Color usual) { return color_distance(color, usual) > least; });
    };
    const auto is_blocked = [&](bool high_end) {
      const std::vector<Color> colors = colors_past(grid, axis, high_end, depth, pixels);
      if (colors.empty()) return true;
      // A shadow is thin, so only a broad band counts when it is faint.
      const std::optional<Color> band = band_past(grid, axis, high_end, pixels);
      if (band && color_distance(*band, median_color(colors)) <= kColorNoise)
        return is_foreign(*band, kColorNoise);
      return std::ranges::all_of(colors,
                                 [&](Color color) { return is_foreign(color, kWellApart); });
    };
    if (!margin.empty() && is_blocked(false) != is_blocked(true)) return true;
  }
  return false;
}

bool is_rival(const Grid& other, const Grid& best) {
  // Some of a board's tiles also make a poorer lattice, with buttons or the blocks of a JPEG.
  if (is_full(best) && 4 * other.tiles < 3 * best.tiles && other.cover < best.cover / 2 &&
      best.bounds().holds(other.bounds().middle()))
    return false;
  const auto area = [](const Grid& grid) {
    return grid.bounds().side(0) / kPixel * (grid.bounds().side(1) / kPixel);
  };
  return 100 * other.cover >= kRivalShare * best.cover ||
         (is_full(other) && 100 * area(other) >= kRivalShare * area(best));
}

/// A size and a crop together overrule the search, unless a plain grid fills the crop.
void doubt_size(const Grid& grid, const Pixels& pixels, const PictureOptions& how, Draft& draft) {
  const Frame found = frame_of(grid, pixels);
  const bool plain = is_full(grid) && std::min(found.size.rows, found.size.cols) >= kLeastSide;
  if (how.crop && (!plain || 10 * found.crop.width * found.crop.height <
                                 9 * how.crop->width * how.crop->height))
    return;
  draft.rivals = {found};
  draft.grid_doubt = coded("other_size") + about("size") + "the grid in this picture is not " +
                     size_text(how.size) + ", but has " + flags_for(found);
  if (!how.crop)
    draft.grid_doubt =
        *draft.grid_doubt + "; if the board is elsewhere, set its " + mention("crop");
}

void weigh_rivals(const std::vector<Grid>& grids, const Pixels& pixels, Draft& draft) {
  const Grid& best = grids[0];
  std::vector<Note>& notes = draft.seen.notes;
  for (const Grid& other : std::span(grids).subspan(1)) {
    if (is_rival(other, best)) {
      draft.rivals.push_back(frame_of(other, pixels));
    } else if (!best.bounds().holds(other.middle(other.cells.low)) && notes.empty()) {
      notes.push_back({Note::Kind::kSkipped, "passed over a smaller grid, which has " +
                                                 flags_for(frame_of(other, pixels))});
    }
  }
  if (draft.rivals.empty()) return;
  Message words = coded("several_grids") + about("crop") +
                  "this picture has several grids; choose one of these:\n  " +
                  flags_for(frame_of(best, pixels));
  for (const Frame& rival : draft.rivals) words = words + "\n  " + flags_for(rival);
  draft.grid_doubt = words;
}

}  // namespace

Message doubt_of_no_grid() {
  return coded("no_grid") + "found no grid in this picture; if it has one, set " + both_flags();
}

Grid chosen_grid(const Pixels& pixels, const Crop& crop, const PictureOptions& how, Draft& draft,
                 Job& job) {
  const bool sized = how.size.rows != 0 && how.size.cols != 0;
  const auto least_side = std::min<std::uint64_t>(
      kLeastSide, sized ? std::min(how.size.rows, how.size.cols) : kLeastSide);
  std::vector<Grid> grids = find_grids(pixels, crop, least_side, job);
  if (sized && !grids.empty()) {
    // A lesser grid of that size within the best is only some of its tiles or icons.
    const Grid best = grids[0];
    std::erase_if(grids, [&](const Grid& grid) {
      return grid.size() != how.size || (best.size() != how.size && is_full(best) &&
                                         best.bounds().holds(grid.bounds().middle()));
    });
    if (grids.empty()) doubt_size(best, pixels, how, draft);
  }
  if (sized && grids.empty()) return divided_evenly(crop, how.size);
  if (grids.empty()) throw InputError(doubt_of_no_grid());
  Grid& best = grids[0];
  // Boards are seldom oblong, so an oblong that shows few tiles has likely lost a line.
  const auto [rows, cols] = best.size();
  best.open |= rows != cols && 2 * best.tiles < std::ssize(best.corners);
  best.open &= !sized;
  weigh_rivals(grids, pixels, draft);
  const bool partial = !sized && (best.partial || (!how.crop && may_be_cut_short(best, pixels)));
  if (!draft.grid_doubt && (partial || (best.open && !is_likely_whole(best, crop)))) {
    draft.grid_doubt = coded("unsure_grid") + "the board's edge does not show clearly; set " +
                       both_flags() + ". The part that shows has " +
                       flags_for(frame_of(best, pixels));
  }
  return best;
}

std::optional<Message> doubt_of_preview(const Grid& grid, Color lit, const Pixels& pixels,
                                        const Crop& crop) {
  constexpr std::uint64_t kSide = 64;
  const Grid samples = divided_evenly(crop, {kSide, kSide});
  std::uint64_t inside = 0;
  std::uint64_t lit_outside = 0;
  for (const Pair site : samples.cells.sites()) {
    const Pair at = samples.middle(site);
    if (grid.bounds().holds(at)) {
      ++inside;
    } else if (color_distance(color_at(pixels, at), lit) <= 2 * kSameGround) {
      ++lit_outside;
    }
  }
  // Where a third of the picture has that colour, it is the page's. Bars and buttons are grey.
  const bool outshone =
      chroma(lit) >= kTinted && 2 * lit_outside > inside && 3 * lit_outside < kSide * kSide;
  if (inside * (outshone ? kSureShareIfOutshone : kSureShare) >= kSide * kSide) return std::nullopt;
  return coded("unsure_grid") + "found only a small grid; if that is the board, set " +
         flags_for(frame_of(grid, pixels));
}

std::optional<Message> doubt_of_last_line(const Grid& grid, std::span<const std::int16_t> values,
                                          const Pixels& pixels) {
  const Size size = grid.size();
  const bool tall = size.rows == size.cols + 1;
  if (!tall && size.cols != size.rows + 1) return std::nullopt;
  const std::uint64_t side = std::min(size.rows, size.cols);
  const auto is_even = [&](std::uint64_t first) {
    for (std::uint64_t i = 1; i < side; ++i) {
      if (values[first + i * (tall ? 1 : size.cols)] != values[first]) return false;
    }
    return true;
  };
  if (!is_even(0) && !is_even(tall ? side * size.cols : side)) return std::nullopt;
  return coded("unsure_grid") + "an outer " + (tall ? "row" : "column") +
         " could be buttons or labels; if it is, leave it out with " + both_flags() +
         ". With it, the grid has " + flags_for(frame_of(grid, pixels));
}

}  // namespace xorboard::io
