#include "io/screenshots/states.hpp"

#include <numeric>

namespace xorboard::io {
namespace {

/// A lone cell that differs by less may only be under the pointer.
constexpr int kMoreThanHover = 100;
/// Past this many kinds of cell, the rest join the nearest. There are at most 256 states.
constexpr std::size_t kMostLeaders = 300;
/// So many cells stand for a large group.
constexpr std::size_t kMostSampled = 255;

using CellList = std::vector<std::size_t>;

CellList sample_of(const CellList& group) {
  CellList sample(std::min(group.size(), kMostSampled));
  for (std::size_t i = 0; i < sample.size(); ++i)
    sample[i] = group[i * group.size() / sample.size()];
  return sample;
}

class Sorter {
 public:
  Sorter(std::span<const Patch> cells, const PictureOptions& how, int firmness, Job& job)
      : cells_(cells), states_(how.states), firmness_(firmness), job_(job), all_(cells.size()) {
    std::iota(all_.begin(), all_.end(), 0);
    usual_ = look_of(all_);
    for (const Color color : how.colors) {
      for (const Patch& name : names_)
        noise_ = std::min(noise_, color_distance(name[0], color) / 2);
      names_.emplace_back().fill(color);
    }
  }

  /// The spots in which the cells differ at least half as much as in any.
  [[nodiscard]] Spots telling_spots() const {
    std::array<int, kPatchSide * kPatchSide> spreads{};
    for (const std::size_t cell : sample_of(all_)) {
      for (std::size_t spot = 0; spot < spreads.size(); ++spot) {
        const int distance = color_distance(cells_[cell][spot], usual_[spot]);
        spreads[spot] += distance * distance;
      }
    }
    const int most = std::ranges::max(spreads);
    Spots spots = 0;
    for (std::size_t spot = 0; spot < spreads.size(); ++spot)
      spots |= Spots{4 * spreads[spot] >= most} << spot;
    return spots;
  }

  /// The largest groups are the states. Every other cell is close to one of them, or is doubtful.
  [[nodiscard]] Sorting sort_by(Spots spots) const {
    Sorting sorting{spots, names_, std::vector<std::int16_t>(cells_.size()),
                    std::vector<Doubt>(cells_.size())};
    std::vector<bool> seen(states_);
    for (const CellList& group : groups_by(spots)) {
      const Patch look = look_of(group);
      const std::size_t state = names_.empty() ? sorting.shown : nearest_look(names_, look, spots);
      const bool fits =
          names_.empty() ? state < states_ : !lies_between(look, names_, state, spots, 50, 67);
      if (fits && !seen[state]) {
        (names_.empty() ? sorting.looks.emplace_back() : sorting.looks[state]) = look;
        seen[state] = true;
        ++sorting.shown;
      } else if (group.size() > 1 || (!fits && !names_.empty())) {
        ++sorting.more;
        for (const std::size_t cell : group) sorting.doubts[cell] = Doubt::kOfColor;
      }
    }
    if (names_.empty()) {
      std::ranges::sort(sorting.looks, {}, [&](const Patch& look) {
        const Color color = patch_color(look, spots);
        return std::pair(lightness(color), look);
      });
    }
    for (const std::size_t cell : all_) {
      job_.poll();
      const std::size_t state = nearest_look(sorting.looks, cells_[cell], spots);
      sorting.values[cell] = static_cast<std::int16_t>(state);
      if (lies_between(cells_[cell], sorting.looks, state, spots, firmness_, 33))
        sorting.doubts[cell] = Doubt::kOfColor;
    }
    return sorting;
  }

 private:
  [[nodiscard]] Patch look_of(const CellList& group) const {
    const CellList sample = sample_of(group);
    std::vector<Color> colors(sample.size());
    Patch look;
    for (std::size_t spot = 0; spot < look.size(); ++spot) {
      for (std::size_t i = 0; i < sample.size(); ++i) colors[i] = cells_[sample[i]][spot];
      look[spot] = median_color(colors);
    }
    return look;
  }

  /// A sixth of the step between states. That is judged without the oddest eighth of the cells,
  /// which may lie under a menu.
  [[nodiscard]] int longest_link(Spots spots) const {
    std::vector<int> distances;
    for (const std::size_t cell : sample_of(all_))
      distances.push_back(patch_distance(cells_[cell], usual_, spots));
    const int step = percentile(distances, 87) / static_cast<int>(states_ - 1);
    return noise_ < kColorNoise ? noise_ : std::clamp(step / 6, kColorNoise, kWellApart);
  }

  /// Cells that a chain of short links joins, as a glow or a shading of the whole board makes. The
  /// largest group comes first. Each cell follows a leader, and only leaders are compared in pairs.
  [[nodiscard]] std::vector<CellList> groups_by(Spots spots) const {
    const int link = longest_link(spots);
    std::vector<Patch> leaders;
    std::vector<CellList> followers;
    for (const std::size_t cell : all_) {
      job_.poll();
      std::size_t leader = nearest_look(leaders, cells_[cell], spots);
      if (leaders.empty() || (leaders.size() < kMostLeaders &&
                              4 * patch_distance(leaders[leader], cells_[cell], spots) > link)) {
        leader = leaders.size();
        leaders.push_back(cells_[cell]);
        followers.emplace_back();
      }
      followers[leader].push_back(cell);
    }
    std::vector<CellList> groups;
    std::vector<bool> joined(leaders.size());
    for (std::size_t first = 0; first < leaders.size(); ++first) {
      if (joined[first]) continue;
      joined[first] = true;
      CellList group;
      for (CellList waiting = {first}; !waiting.empty();) {
        const std::size_t from = waiting.back();
        waiting.pop_back();
        group.insert(group.end(), followers[from].begin(), followers[from].end());
        for (std::size_t to = first; to < leaders.size(); ++to) {
          if (joined[to] || patch_distance(leaders[from], leaders[to], spots) > link) continue;
          joined[to] = true;
          waiting.push_back(to);
        }
      }
      const auto is_smaller = [&](const CellList& other) { return other.size() < group.size(); };
      groups.insert(std::ranges::find_if(groups, is_smaller), group);
    }
    return groups;
  }

  std::span<const Patch> cells_;
  std::size_t states_;
  int firmness_;
  Job& job_;
  CellList all_;
  Patch usual_{};
  std::vector<Patch> names_;
  int noise_ = kColorNoise;
};

bool is_clean(const Sorting& sorting) {
  return sorting.shown > 1 && std::ranges::max(sorting.doubts) == Doubt::kNone;
}

int contrast_of(const Sorting& sorting) {
  return patch_distance(sorting.looks.front(), sorting.looks.back(), sorting.spots);
}

bool is_chequered(const Sorting& sorting, std::size_t cols) {
  for (std::size_t cell = 0; cell < sorting.values.size(); ++cell) {
    if ((sorting.values[cell] != sorting.values[0]) != (cell / cols + cell % cols) % 2)
      return false;
  }
  return true;
}

/// The grounds tell the states, and icons are then marks of a solution. But grounds that are faint,
/// chequered or differ in one cell may be decoration, and then icons that say otherwise are a
/// doubt.
Sorting by_grounds_or_icons(const Sorter& sorter, std::size_t cols) {
  Sorting grounds = sorter.sort_by(kGroundSpots);
  const bool faint = grounds.shown < 2 || contrast_of(grounds) < kWellApart;
  if (!faint && !lone_cell(grounds) && !is_chequered(grounds, cols)) return grounds;
  Sorting icons = sorter.sort_by(sorter.telling_spots());
  if (icons.shown < 2) return grounds;
  if (faint && !(is_clean(grounds) && is_clean(icons))) return icons;
  if (!is_clean(icons)) return grounds;
  // A faint ground may be only a lamp's glow, whose tint does not tell which lamp is the lighter.
  Sorting& plainer = faint && contrast_of(icons) > 2 * contrast_of(grounds) ? icons : grounds;
  for (std::size_t cell = 0; cell < icons.values.size(); ++cell) {
    if ((icons.values[cell] == icons.values[0]) != (grounds.values[cell] == grounds.values[0]))
      plainer.doubts[cell] = Doubt::kOfMeaning;
  }
  return plainer;
}

}  // namespace

std::optional<std::size_t> lone_cell(const Sorting& sorting) {
  for (const int value : {0, 1}) {
    if (sorting.looks.size() == 2 && sorting.values.size() > 4 &&
        std::ranges::count(sorting.values, value) == 1)
      return std::ranges::find(sorting.values, value) - sorting.values.begin();
  }
  return std::nullopt;
}

Sorting sort_cells(std::span<const Patch> cells, std::size_t cols, const PictureOptions& how,
                   int firmness, Job& job) {
  Sorting sorting = by_grounds_or_icons(Sorter(cells, how, firmness, job), cols);
  if (const auto lone = lone_cell(sorting);
      lone && how.colors.empty() && contrast_of(sorting) < kMoreThanHover)
    sorting.doubts[*lone] = Doubt::kOfMeaning;
  // Among icons, a mark cannot be told from a state.
  for (std::size_t cell = 0; cell < cells.size() && sorting.spots != kGroundSpots; ++cell) {
    job.poll();
    const Patch& look = sorting.looks[sorting.values[cell]];
    if (2 * patch_distance(cells[cell], look, kAllSpots, 90) > contrast_of(sorting))
      sorting.doubts[cell] = Doubt::kOfMeaning;
  }
  return sorting;
}

}  // namespace xorboard::io
