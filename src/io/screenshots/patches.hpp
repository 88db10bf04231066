// Where the cells of a grid lie in a picture, and what each looks like.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "io/screenshots/colors.hpp"

namespace xorboard::io {

/// The unit of lengths is a small fraction of a pixel, since a pitch is seldom a whole number.
inline constexpr std::int64_t kPixel = 1 << 20;

/// Across, and then down.
using Pair = std::array<std::int64_t, 2>;

/// A rectangle, with `high` just past its end.
struct Box {
  Pair low{};
  Pair high{};

  [[nodiscard]] std::int64_t side(int axis) const { return high[axis] - low[axis]; }
  [[nodiscard]] Pair middle() const { return {low[0] + side(0) / 2, low[1] + side(1) / 2}; }
  [[nodiscard]] bool holds(Pair at) const {
    return low[0] <= at[0] && at[0] < high[0] && low[1] <= at[1] && at[1] < high[1];
  }
  /// Every pair in it, in reading order. This is for a box of sites.
  [[nodiscard]] std::vector<Pair> sites() const;
};

Box box_of(const Crop& crop);
Box box_of(const Pixels& pixels);
/// The part of `box` that is in the picture, to the nearest pixels.
Crop crop_of(const Box& box, const Pixels& pixels);

/// A lattice has a site for each pair of whole numbers, and its cells are a box of those.
struct Lattice {
  Pair origin{};  ///< the middle of site (0, 0)
  Pair pitch{};
  Pair body{};  ///< the sides of a tile or a lamp, without the gap around it
  Box cells;

  [[nodiscard]] Pair middle(Pair site) const {
    return {origin[0] + site[0] * pitch[0], origin[1] + site[1] * pitch[1]};
  }
  [[nodiscard]] Box bounds() const;
  [[nodiscard]] Size size() const;
  /// The outermost line of cells at one end of `axis`, moved so many `steps` outwards.
  [[nodiscard]] std::vector<Pair> line(int axis, bool high_end, int steps) const;
};

/// Outside the picture, that of the nearest pixel.
Color color_at(const Pixels& pixels, Pair at);

inline constexpr int kPatchSide = 8;
/// A cell's body in a few spots, row by row.
using Patch = std::array<Color, kPatchSide * kPatchSide>;
/// A bit for each spot of a patch.
using Spots = std::uint64_t;
inline constexpr Spots kAllSpots = ~Spots{0};
/// Marks and icons lie in the middle, and the rest shows a cell's ground.
inline constexpr Spots kMiddleSpots = 0x00003C3C3C3C0000;
inline constexpr Spots kGroundSpots = ~kMiddleSpots;

Patch patch_at(const Pixels& pixels, const Lattice& lattice, Pair site);

/// The distance that `percent` of the spots stay within. Spot is held against spot, so a bevel or a
/// gradient that both have counts for nothing.
int patch_distance(const Patch& a, const Patch& b, Spots spots, int percent = 50);

/// The first of `looks` that is nearest to `patch`.
std::size_t nearest_look(std::span<const Patch> looks, const Patch& patch, Spots spots);

/// Whether `patch` is more than `percent` as far from its own look as from another. `firmness` is
/// the percentage of its spots that are held to its own.
bool lies_between(const Patch& patch, std::span<const Patch> looks, std::size_t own, Spots spots,
                  int firmness, int percent);

Color patch_color(const Patch& patch, Spots spots);

/// How far a part of the patch stands out from the rest.
int relief_of(const Patch& patch);

}  // namespace xorboard::io
