// Sorting the cells into states, by their grounds or else by their icons.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/job.hpp"
#include "io/screenshots/patches.hpp"

namespace xorboard::io {

/// Farther colours are never one state in two lights, unless others lie between them.
inline constexpr int kWellApart = 48;

enum class Doubt : std::uint8_t {
  kNone,
  kOfColor,    ///< the cell is like no state
  kOfMeaning,  ///< its colour is plain, but may stand for something else
};

struct Sorting {
  /// The spots that tell the states apart.
  Spots spots = kGroundSpots;
  /// What each state looks like. With named colours there is one for each, and otherwise one for
  /// each state that shows, from the darkest.
  std::vector<Patch> looks;
  /// The likeliest of `looks` for each cell.
  std::vector<std::int16_t> values;
  std::vector<Doubt> doubts;
  /// How many of `looks` show, and how many more groups of several cells there are.
  std::size_t shown = 0;
  std::size_t more = 0;
  /// Whether most cells have marks of their own, as a calculator's keys do. The review sets it.
  bool labelled = false;
};

/// The cell that is alone in its state, on a board of two.
std::optional<std::size_t> lone_cell(const Sorting& sorting);

/// `cells` are in reading order. `firmness` is the percentage of a cell that must show its state.
Sorting sort_cells(std::span<const Patch> cells, std::size_t cols, const PictureOptions& how,
                   int firmness, Job& job);

}  // namespace xorboard::io
