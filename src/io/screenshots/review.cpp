#include "io/screenshots/review.hpp"

#include <bit>

namespace xorboard::io {
namespace {

/// The outermost spots of each quarter, which even a large mark leaves free.
constexpr std::array<Spots, 4> kCornerSpots = {0x010107, 0x8080E0, 0x0701010000000000,
                                               0xE080800000000000};

/// As near as the noise of a JPEG leaves a colour.
constexpr int kCloseMatch = 20;

/// How near its state a cell's corner must be. In a clean picture, a near colour is another one.
int close_match(std::span<const Patch> cells, const Sorting& sorting, Job& job) {
  constexpr int kExactMatch = 8;
  std::vector<int> scatter;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    job.poll();
    scatter.push_back(
        patch_distance(cells[cell], sorting.looks[sorting.values[cell]], kGroundSpots, 75));
  }
  return std::min(kCloseMatch, kExactMatch + 2 * percentile(scatter, 75));
}

/// The state that a cell shows in its corners that are in view: roughly in three of all four, or
/// closely in two. A lone corner may be a menu's own.
std::optional<std::size_t> state_in_corners(const Patch& cell, Corners corners,
                                            const Sorting& sorting, int match) {
  std::optional<std::size_t> found;
  int rough = 0;
  int close = 0;
  for (int corner = 0; corner < 4; ++corner) {
    if ((corners >> corner & 1) == 0) continue;
    const Spots spots = kCornerSpots[corner];
    const std::size_t state = nearest_look(sorting.looks, cell, spots);
    const auto is_alike = [&](const Patch& look) {
      return patch_distance(look, sorting.looks[state], spots) <= kCloseMatch;
    };
    // The corners of round lamps are the same in every state.
    if (std::ranges::count_if(sorting.looks, is_alike) > 1 ||
        lies_between(cell, sorting.looks, state, spots, 50, 20))
      continue;
    if (found && found != state) return std::nullopt;
    found = state;
    ++rough;
    close += patch_distance(cell, sorting.looks[state], spots) <= match;
  }
  return close >= 2 || (rough >= 3 && corners == kAllCorners) ? found : std::nullopt;
}

/// Whether a neighbour's glow explains a cell's colour: it is less in the middle, which is plainly
/// of the state that the rest leans to.
bool is_in_a_glow(const Patch& cell, std::size_t state, const Sorting& sorting) {
  return !lies_between(cell, sorting.looks, state, kMiddleSpots, 50, 20) &&
         !lies_between(cell, sorting.looks, state, kGroundSpots, 50, 75);
}

/// Whether a cell is much more like the background than like its state.
bool is_hole(const Patch& cell, const Patch& look, Color background) {
  constexpr int kLeastStep = 5;
  Patch blank;
  blank.fill(background);
  const auto is_blank = [&](Spots spots) {
    return patch_distance(cell, look, spots) >=
           kLeastStep + 3 * patch_distance(cell, blank, spots, 80);
  };
  // The glow of its neighbours may tint all but the middle of a hole.
  return is_blank(kGroundSpots) ||
         (is_blank(kMiddleSpots) && patch_distance(cell, look, kGroundSpots, 25) >= kLeastStep);
}

/// How far the oddest spot in a cell's middle stands out, beyond any shading of the whole cell.
int mark_strength(const Patch& cell, const Patch& look) {
  return patch_distance(cell, look, kMiddleSpots, 100) -
         patch_distance(cell, look, kMiddleSpots, 25);
}

/// An outer line of one state, with marks that most inner cells lack, may be buttons or labels.
/// Those are often thin and faint, and the corner between two lines of labels has none.
void doubt_marked_lines(const Grid& grid, std::span<const Patch> cells, Sorting& sorting,
                        Job& job) {
  constexpr int kFaintestMark = 6;
  const auto index = [&](Pair site) {
    return (site[1] - grid.cells.low[1]) * grid.cells.side(0) + site[0] - grid.cells.low[0];
  };
  const auto state = [&](Pair site) { return sorting.values[index(site)]; };
  const auto [low, high] = grid.cells;
  const auto inside = Box{{low[0] + 1, low[1] + 1}, {high[0] - 1, high[1] - 1}}.sites();
  // Where most cells of a state are labels, its look has their marks. An inner cell has not.
  std::vector<Patch> plain = sorting.looks;
  for (const Pair site : inside) plain[state(site)] = cells[index(site)];
  const auto strength = [&](Pair site) {
    return std::min(mark_strength(cells[index(site)], sorting.looks[state(site)]),
                    mark_strength(cells[index(site)], plain[state(site)]));
  };
  std::vector<int> inner;
  for (const Pair site : inside) {
    job.poll();
    inner.push_back(strength(site));
  }
  if (inner.empty()) return;
  const int least = kFaintestMark + 2 * percentile(inner, 60);
  const auto is_marked = [&](Pair site) { return strength(site) > least; };
  for (int side = 0; side < 4; ++side) {
    const std::vector<Pair> line = grid.line(side / 2, side % 2 == 1, 0);
    const auto is_alike = [&](Pair site) { return state(site) == state(line[0]); };
    if (!std::ranges::all_of(line, is_alike) ||
        std::ranges::count_if(line, is_marked) + 1 < std::ssize(line))
      continue;
    for (const Pair site : line) sorting.doubts[index(site)] = Doubt::kOfMeaning;
  }
}

/// Where the cells of one ground differ in their icons, those may be the states. Another ground is
/// then a menu if it never has an outline, and a hole if it is the background.
void doubt_bare_cells(const Grid& grid, std::span<const Patch> cells, Color background,
                      std::span<const std::size_t> outlined, Sorting& sorting, Job& job) {
  std::vector<std::size_t> bare;
  std::size_t odd = 0;
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    job.poll();
    const Patch& look = sorting.looks[sorting.values[cell]];
    if (outlined[sorting.values[cell]] > 0 &&
        color_distance(patch_color(look, kGroundSpots), background) > kSameGround / 2) {
      odd += patch_distance(cells[cell], look, kAllSpots, 95) > kWellApart;
    } else if (grid.corners[cell] != kAllCorners) {
      bare.push_back(cell);
    }
  }
  if (sorting.spots != kGroundSpots || odd < 2 || 2 * bare.size() > cells.size()) return;
  for (const std::size_t cell : bare) sorting.doubts[cell] = Doubt::kOfMeaning;
}

}  // namespace

void review_cells(const Grid& grid, std::span<const Patch> cells, Color background,
                  Sorting& sorting, Job& job) {
  std::vector<std::size_t> counts(sorting.looks.size());
  std::vector<std::size_t> outlined(sorting.looks.size());
  std::vector<std::size_t> cornered(sorting.looks.size());
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    ++counts[sorting.values[cell]];
    outlined[sorting.values[cell]] += grid.corners[cell] == kAllCorners;
    cornered[sorting.values[cell]] += grid.corners[cell] != 0;
  }
  // Like cells that touch have no outline between them.
  const bool touching = grid.pitch[0] - grid.body[0] < kPixel / 2;
  const int match = close_match(cells, sorting, job);
  std::vector<bool> marked(cells.size());
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    job.poll();
    const Corners corners = grid.corners[cell];
    std::int16_t& value = sorting.values[cell];
    Doubt& doubt = sorting.doubts[cell];
    // A cell with less outline than most of its like may lie under a menu of that colour.
    const std::size_t plainer = corners == 0 ? cornered[value] : outlined[value];
    const bool covered = !touching && corners != kAllCorners && 2 * plainer > counts[value];
    // A rare state with no outline, unlike the background, may be that menu itself.
    if (outlined[value] == 0 && std::popcount(corners) < 2 && 4 * counts[value] <= cells.size() &&
        !touching &&
        color_distance(patch_color(cells[cell], kGroundSpots), background) > kWellApart)
      doubt = Doubt::kOfMeaning;
    if (sorting.spots != kGroundSpots) {
      if (covered && std::popcount(corners) < 3) doubt = Doubt::kOfMeaning;
    } else if (doubt == Doubt::kOfColor && !covered && is_in_a_glow(cells[cell], value, sorting)) {
      doubt = Doubt::kNone;
    } else if (doubt == Doubt::kOfColor || (covered && doubt == Doubt::kNone)) {
      const auto state = state_in_corners(cells[cell], corners, sorting, match);
      value = static_cast<std::int16_t>(state.value_or(value));
      doubt = state ? Doubt::kNone : Doubt::kOfColor;
    }
    marked[cell] = patch_distance(cells[cell], sorting.looks[value], kMiddleSpots, 85) > kWellApart;
    // With no outline, a mark is as likely the text of a menu.
    if ((marked[cell] && corners == 0 && !touching) ||
        is_hole(cells[cell], sorting.looks[value], background))
      doubt = Doubt::kOfMeaning;
  }
  doubt_marked_lines(grid, cells, sorting, job);
  doubt_bare_cells(grid, cells, background, outlined, sorting, job);
  const std::int64_t marks = std::ranges::count(marked, true);
  // One odd ground may be a pointer or a menu, on a board whose states are those marks.
  if (const auto lone = lone_cell(sorting); lone && marks > marked[*lone])
    sorting.doubts[*lone] = Doubt::kOfMeaning;
  sorting.labelled = 3 * marks > 2 * std::ssize(marked);
}

}  // namespace xorboard::io
