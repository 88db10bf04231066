#include "io/screenshots/patches.hpp"

namespace xorboard::io {

std::vector<Pair> Box::sites() const {
  std::vector<Pair> all;
  for (std::int64_t y = low[1]; y < high[1]; ++y) {
    for (std::int64_t x = low[0]; x < high[0]; ++x) all.push_back({x, y});
  }
  return all;
}

Box box_of(const Crop& crop) {
  const auto fine = [](std::uint64_t pixels) { return static_cast<std::int64_t>(pixels) * kPixel; };
  return {{fine(crop.x), fine(crop.y)}, {fine(crop.x + crop.width), fine(crop.y + crop.height)}};
}

Box box_of(const Pixels& pixels) { return box_of({0, 0, pixels.width, pixels.height}); }

Crop crop_of(const Box& box, const Pixels& pixels) {
  const auto whole = [](std::int64_t fine, std::int64_t most) -> std::uint64_t {
    return std::clamp<std::int64_t>((fine + kPixel / 2) / kPixel, 0, most);
  };
  const std::uint64_t x = whole(box.low[0], pixels.width);
  const std::uint64_t y = whole(box.low[1], pixels.height);
  return {x, y, whole(box.high[0], pixels.width) - x, whole(box.high[1], pixels.height) - y};
}

Box Lattice::bounds() const {
  Box box{middle(cells.low), middle(cells.high)};
  for (const int axis : {0, 1}) {
    box.low[axis] -= pitch[axis] / 2;
    box.high[axis] -= pitch[axis] / 2;
  }
  return box;
}

Size Lattice::size() const {
  return {static_cast<std::uint64_t>(cells.side(1)), static_cast<std::uint64_t>(cells.side(0))};
}

std::vector<Pair> Lattice::line(int axis, bool high_end, int steps) const {
  Box box = cells;
  box.low[axis] = high_end ? cells.high[axis] - 1 + steps : cells.low[axis] - steps;
  box.high[axis] = box.low[axis] + 1;
  return box.sites();
}

Color color_at(const Pixels& pixels, Pair at) {
  const auto x = std::clamp<std::int64_t>(at[0] / kPixel, 0, pixels.width - 1);
  const auto y = std::clamp<std::int64_t>(at[1] / kPixel, 0, pixels.height - 1);
  Channels levels{};
  add_pixel(&pixels.rgba[4 * (y * pixels.width + x)], levels);
  return color_of(levels);
}

Patch patch_at(const Pixels& pixels, const Lattice& lattice, Pair site) {
  // In a large cell each spot is a mean of nine pixels, which evens out noise and dithering.
  const int fine = lattice.body[0] >= 2 * kPatchSide * kPixel ? 3 : 1;
  const int steps = kPatchSide * fine;
  const Pair middle = lattice.middle(site);
  // The patch covers seven eighths of the body, since a border blurs inwards.
  const auto along = [&](int axis, int step) {
    return middle[axis] + lattice.body[axis] * 7 * (2 * step + 1 - steps) / (16 * steps);
  };
  std::array<Channels, kPatchSide * kPatchSide> sums{};
  for (int y = 0; y < steps; ++y) {
    for (int x = 0; x < steps; ++x) {
      add_color(color_at(pixels, {along(0, x), along(1, y)}),
                sums[y / fine * kPatchSide + x / fine]);
    }
  }
  Patch patch;
  for (std::size_t spot = 0; spot < patch.size(); ++spot)
    patch[spot] = color_of(sums[spot], fine * fine);
  return patch;
}

int patch_distance(const Patch& a, const Patch& b, Spots spots, int percent) {
  if (a == b) return 0;
  std::array<int, kPatchSide * kPatchSide> distances;
  std::size_t count = 0;
  for (std::size_t spot = 0; spot < a.size(); ++spot) {
    if (spots >> spot & 1) distances[count++] = color_distance(a[spot], b[spot]);
  }
  return percentile(std::span(distances).first(count), percent);
}

std::size_t nearest_look(std::span<const Patch> looks, const Patch& patch, Spots spots) {
  const auto distance = [&](const Patch& look) { return patch_distance(look, patch, spots); };
  return std::ranges::min_element(looks, {}, distance) - looks.begin();
}

bool lies_between(const Patch& patch, std::span<const Patch> looks, std::size_t own, Spots spots,
                  int firmness, int percent) {
  const int distance = patch_distance(patch, looks[own], spots, firmness);
  for (std::size_t other = 0; distance > 0 && other < looks.size(); ++other) {
    if (other != own && 100 * distance > percent * patch_distance(patch, looks[other], spots))
      return true;
  }
  return false;
}

Color patch_color(const Patch& patch, Spots spots) {
  std::vector<Color> colors;
  for (std::size_t spot = 0; spot < patch.size(); ++spot) {
    if (spots >> spot & 1) colors.push_back(patch[spot]);
  }
  return median_color(colors);
}

int relief_of(const Patch& patch) {
  Patch even;
  even.fill(patch_color(patch, kAllSpots));
  return patch_distance(patch, even, kAllSpots, 90);
}

}  // namespace xorboard::io
