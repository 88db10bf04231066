#include "io/screenshots/regions.hpp"

#include "base/memory.hpp"

namespace xorboard::io {
namespace {

/// A larger picture is shrunk. A laptop's screen stays whole, and a phone's is halved.
constexpr std::uint64_t kMostGrains = 2'100'000;
/// Steps of one channel between neighbours, from a dark tile on a darker ground up to a bevel.
constexpr std::array kEdgeStrengths = {2, 3, 5, 9, 16, 28, 50, 90};
/// In grains. Smaller regions are mostly the insides of letters.
constexpr int kSmallestSide = 5;
/// In percent. The two halves of a glossy tile have 200.
constexpr int kMostOblong = 175;
/// In percent of the box. A disc has 78, and the star between four discs has 21.
constexpr int kLeastFill = 62;

/// For each grain, the largest step of a channel to the grain on its right or below it.
struct Edges {
  int width = 0;
  int height = 0;
  Buffer<std::uint8_t> steps;
};

/// One line of `area` in grains, with the channels one after another.
void shrink_line(const Pixels& pixels, const Crop& area, int grain, std::size_t line,
                 std::vector<std::uint8_t>& levels) {
  const std::size_t width = levels.size() / 3;
  const std::size_t stride = std::size_t{4} * pixels.width;
  const std::uint8_t* corner = &pixels.rgba[(area.y + line * grain) * stride + 4 * area.x];
  const std::int64_t share = (1 << 24) / (grain * grain) + 1;  // to multiply by, and not divide
  for (std::size_t i = 0; i < width; ++i, corner += 4 * grain) {
    Channels sums{};
    for (int y = 0; y < grain; ++y) {
      for (int x = 0; x < grain; ++x) add_pixel(corner + y * stride + 4 * x, sums);
    }
    for (int channel = 0; channel < 3; ++channel)
      levels[channel * width + i] = sums[channel] * share >> 24;
  }
}

Edges edges_of(const Pixels& pixels, const Crop& area, int grain, Job& job) {
  const std::size_t wide = area.width / grain;
  const std::size_t high = area.height / grain;
  Edges edges{static_cast<int>(wide - 1), static_cast<int>(high - 1),
              Buffer<std::uint8_t>((wide - 1) * (high - 1))};
  std::vector<std::uint8_t> line(3 * wide);
  std::vector<std::uint8_t> below(3 * wide);
  shrink_line(pixels, area, grain, 0, below);
  const auto step = [](std::uint8_t a, std::uint8_t b) -> std::uint8_t {
    return std::max(a, b) - std::min(a, b);
  };
  for (std::size_t y = 0; y + 1 < high; ++y) {
    job.poll();
    line.swap(below);
    shrink_line(pixels, area, grain, y + 1, below);
    std::uint8_t* steps = &edges.steps[y * (wide - 1)];
    for (int channel = 0; channel < 3; ++channel) {
      const std::uint8_t* here = &line[channel * wide];
      const std::uint8_t* under = &below[channel * wide];
      for (std::size_t x = 0; x + 1 < wide; ++x)
        steps[x] = std::max({steps[x], step(here[x], here[x + 1]), step(here[x], under[x])});
    }
  }
  return edges;
}

/// A stretch of one line without an edge. Runs that touch are joined in a tree, whose root is the
/// first of them and gathers the region's measures.
struct Run {
  int y = 0;
  int left = 0;
  int right = 0;
  int parent = 0;
  int bottom = 0;
  int reach = 0;  // where the region's last run ended
  int area = 0;   // with its holes, and the bays that open upwards or downwards
};

int root_of(std::vector<Run>& runs, int run) {
  while (runs[run].parent != run) run = runs[run].parent = runs[runs[run].parent].parent;
  return run;
}

void join_runs(const Edges& edges, int strength, std::vector<Run>& runs, Job& job) {
  runs.clear();
  for (int y = 0, above = 0; y < edges.height; ++y) {
    job.poll();
    const std::uint8_t* steps = &edges.steps[static_cast<std::size_t>(y) * edges.width];
    const auto first = static_cast<int>(runs.size());
    for (int x = 0; x < edges.width; ++x) {
      if (steps[x] >= strength) continue;
      const int left = x;
      while (x < edges.width && steps[x] < strength) ++x;
      const auto run = static_cast<int>(runs.size());
      runs.push_back({y, left, x, run});
      while (above < first && runs[above].right <= left) ++above;
      for (int other = above; other < first && runs[other].left < x; ++other) {
        const int a = root_of(runs, other);
        const int b = root_of(runs, run);
        runs[std::max(a, b)].parent = std::min(a, b);
      }
    }
    above = first;
  }
}

void measure_regions(std::vector<Run>& runs) {
  for (Run& run : runs) {
    run.parent = runs[run.parent].parent;  // a parent comes first, and so points to its root by now
    Run& root = runs[run.parent];
    root.area += run.right - (root.bottom > run.y ? root.reach : run.left);
    root.reach = run.right;
    root.bottom = run.y + 1;
    root.left = std::min(root.left, run.left);
    root.right = std::max(root.right, run.right);
  }
}

}  // namespace

int grain_of(const Crop& area) {
  std::uint64_t grain = 1;
  while (area.width * area.height > kMostGrains * grain * grain) ++grain;
  return static_cast<int>(grain);
}

std::vector<Region> find_regions(const Pixels& pixels, const Crop& area, int grain,
                                 Job::Reservation& held) {
  if (std::min(area.width, area.height) / grain <= kSmallestSide) return {};
  const std::size_t grains = area.width / grain * (area.height / grain);
  // At worst every other grain starts a run. Only the pages that are used are touched.
  const auto work = held.job().reserve((1 + sizeof(Run) / 2.0) * grains, "searching the picture");
  const Edges edges = edges_of(pixels, area, grain, held.job());
  const Pair corner = box_of(area).low;
  const std::int64_t unit = grain * kPixel;
  std::vector<Region> regions;
  std::vector<Run> runs;
  runs.reserve(grains / 2);
  for (const int strength : kEdgeStrengths) {
    join_runs(edges, strength, runs, held.job());
    measure_regions(runs);
    for (const Run& run : runs) {
      const std::int64_t width = run.right - run.left;
      const std::int64_t height = run.bottom - run.y;
      if (std::min(width, height) < kSmallestSide || run.area * 100 < kLeastFill * width * height ||
          100 * std::max(width, height) > kMostOblong * std::min(width, height))
        continue;
      // A tile's last line and column have a step to the next grain, and so are not in the region.
      const Pair size = {(width + 1) * unit, (height + 1) * unit};
      held.add(4 * sizeof(Region), "searching the picture");
      regions.push_back(
          {{corner[0] + run.left * unit + size[0] / 2, corner[1] + run.y * unit + size[1] / 2},
           size});
    }
  }
  return regions;
}

}  // namespace xorboard::io
