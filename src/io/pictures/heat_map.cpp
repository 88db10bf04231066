#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/bits.hpp"
#include "base/job.hpp"
#include "io/pictures/canvas.hpp"
#include "xorboard/error.hpp"
#include "xorboard/support/heat_map.hpp"
#include "xorboard/write.hpp"

namespace xorboard {
namespace {

using io::Canvas;

constexpr io::Ink kMapPaper = 0;
constexpr io::Ink kMapPen = 1;
constexpr io::Ink kFirstMapShade = 2;
constexpr int kShades = 254;

// In pixels.
constexpr int kLongestSide = 1024;
constexpr int kLargestMapCell = 40;
constexpr int kScale = 2;
constexpr int kTextHeight = io::kGlyphHeight * kScale;
constexpr int kGap = 12;
constexpr int kTick = 5;
constexpr int kKeyWidth = 20;
constexpr int kKeyHeight = 256;
constexpr std::size_t kLongestTitle = 100;

constexpr double kBlank = -std::numeric_limits<double>::infinity();

int width_of(std::string_view words) { return Canvas::text_width(words, kScale); }

/// One side of the table. A bin is a cell, or as many as must share a pixel.
struct Axis {
  Axis(std::uint64_t cell_count, std::uint64_t first_label)
      : cells(cell_count),
        first(first_label),
        cells_per_bin(ceil_div(cells, kLongestSide)),
        bins(static_cast<int>(ceil_div(cells, cells_per_bin))),
        bin_pixels(std::min(kLongestSide / bins, kLargestMapCell)) {}

  [[nodiscard]] int pixels() const { return bins * bin_pixels; }
  [[nodiscard]] int label_width() const { return width_of(std::to_string(first + cells - 1)); }

  /// Calls `mark(pixel, label)` for the first cell, and for round labels `room` pixels apart.
  template <class Mark>
  void for_each_tick(int room, Mark mark) const {
    const std::uint64_t least = ceil_div(room, bin_pixels) * cells_per_bin;
    std::uint64_t step = 1;
    for (int i = 0; step < least; ++i) step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    for (std::uint64_t cell = 0; cell < cells; cell += step - (first + cell) % step) {
      if (cell > 0 && cell < least) continue;
      mark(static_cast<int>(cell / cells_per_bin) * bin_pixels + bin_pixels / 2,
           std::to_string(first + cell));
    }
  }

  std::uint64_t cells;
  std::uint64_t first;
  std::uint64_t cells_per_bin;
  int bins;
  int bin_pixels;
};

/// Places values between 0 and 1.
struct Scale {
  [[nodiscard]] double spread(double value) const {
    return logarithmic ? std::log1p(std::max(value, 0.0)) : value;
  }
  [[nodiscard]] double position(double value) const {
    const double range = spread(most) - spread(least);
    return range > 0 ? (spread(value) - spread(least)) / range : 0;
  }
  /// A value to label near `fraction`: a whole one, unless the range is too narrow for that.
  [[nodiscard]] double label_near(double fraction) const {
    const double along = std::lerp(spread(least), spread(most), fraction);
    const double value = logarithmic ? std::expm1(along) : along;
    if (fraction == 0 || fraction == 1) return fraction == 0 ? least : most;
    return most - least >= 1 ? std::clamp(std::round(value), least, most) : value;
  }

  bool logarithmic = false;
  double least = -kBlank;
  double most = kBlank;
};

io::Ink shade(double position) { return kFirstMapShade + std::lround(position * (kShades - 1)); }

std::vector<double> gather(const HeatMap& map, const Axis& down, const Axis& across, Job& job) {
  std::vector<double> bins(static_cast<std::size_t>(down.bins) * across.bins, kBlank);
  for (std::uint64_t row = 0; row < map.rows; ++row) {
    for (std::uint64_t col = 0; col < map.cols; ++col) {
      if (col % 4096 == 0) job.report("drawing", static_cast<double>(row) / map.rows);
      const double value = map.value(row, col).value_or(kBlank);
      double& bin = bins[row / down.cells_per_bin * across.bins + col / across.cells_per_bin];
      if (std::isfinite(value)) bin = std::max(bin, value);
    }
  }
  return bins;
}

void draw_key(Canvas& canvas, int left, int top, const Scale& scale) {
  if (scale.least > scale.most) return;
  for (int y = 0; y < kKeyHeight; ++y) {
    const double position = scale.least < scale.most ? 1 - y / (kKeyHeight - 1.0) : 0;
    canvas.fill(left, top + y, kKeyWidth, 1, shade(position));
  }
  std::vector<int> taken;
  for (const double fraction : {0.0, 1.0, 0.5, 0.25, 0.75}) {
    const double value = scale.label_near(fraction);
    const int y = top + static_cast<int>((1 - scale.position(value)) * (kKeyHeight - 1));
    const auto near = [y](int other) { return std::abs(other - y) <= kTextHeight; };
    if (std::any_of(taken.begin(), taken.end(), near)) continue;
    taken.push_back(y);
    canvas.fill(left + kKeyWidth, y, kTick, 1, kMapPen);
    canvas.text(left + kKeyWidth + kGap, y - kTextHeight / 2, fmt::format("{:.7g}", value), kScale,
                kMapPen);
  }
}

}  // namespace

void write_heat_map(const HeatMap& map, const Sink& sink, const Options& options) {
  if (map.rows == 0 || map.cols == 0 || !map.value) throw InputError("there is no table to draw");
  if (std::max(map.rows, map.cols) > kMaxSide) {
    throw LimitError("a side is past the limit of 10^18");
  }
  Job job(options);
  const Axis down(map.rows, map.first_row);
  const Axis across(map.cols, map.first_col);
  const auto cut = [](const std::string& words) { return words.substr(0, kLongestTitle); };
  const int left = 2 * kGap + std::max(down.label_width(), across.label_width() / 2);
  const int top = 4 * kGap + 2 * kTextHeight;
  const int bottom = top + down.pixels();
  const int key_left =
      std::max({left + across.pixels() + across.label_width() / 2,
                left + width_of(cut(map.col_title)), kGap + width_of(cut(map.row_title))}) +
      2 * kGap;
  const int key_width = std::max(width_of(cut(map.key_title)), width_of("... 1.234567e+100"));
  const int width = std::max(key_left + key_width, kGap + width_of(cut(map.title))) + kGap;
  const int height = std::max(bottom + 3 * kGap + 2 * kTextHeight, top + kKeyHeight + 2 * kGap);
  const auto held =
      job.reserve(8.0 * down.bins * across.bins + 1.0 * width * height, "the picture");

  const std::vector<double> bins = gather(map, down, across, job);
  Scale scale{.logarithmic = map.logarithmic};
  for (const double value : bins) {
    if (value != kBlank) scale.least = std::min(scale.least, value);
    scale.most = std::max(scale.most, value);
  }

  Canvas canvas(width, height, kMapPaper);
  canvas.fill(left - 1, top - 1, across.pixels() + 2, down.pixels() + 2, kMapPen);
  for (int i = 0; i < down.bins * across.bins; ++i) {
    canvas.fill(left + i % across.bins * across.bin_pixels, top + i / across.bins * down.bin_pixels,
                across.bin_pixels, down.bin_pixels,
                bins[i] == kBlank ? kMapPaper : shade(scale.position(bins[i])));
  }
  down.for_each_tick(2 * kTextHeight, [&](int y, const std::string& label) {
    canvas.fill(left - kTick, top + y, kTick, 1, kMapPen);
    canvas.text(left - kGap - width_of(label), top + y - kTextHeight / 2, label, kScale, kMapPen);
  });
  across.for_each_tick(across.label_width() + kGap, [&](int x, const std::string& label) {
    canvas.fill(left + x, bottom, 1, kTick, kMapPen);
    canvas.text(left + x - width_of(label) / 2, bottom + kGap, label, kScale, kMapPen);
  });
  const int headings = top - kGap - kTextHeight;
  canvas.text(kGap, kGap, cut(map.title), kScale, kMapPen);
  canvas.text(kGap, headings, cut(map.row_title), kScale, kMapPen);
  canvas.text(key_left, headings, cut(map.key_title), kScale, kMapPen);
  canvas.text(left + std::max(0, across.pixels() - width_of(cut(map.col_title))) / 2,
              bottom + 2 * kGap + kTextHeight, cut(map.col_title), kScale, kMapPen);
  draw_key(canvas, key_left, top, scale);

  std::vector<io::Colour> palette = {0xFFFFFF, 0x202020};
  for (int i = 0; i < kShades; ++i) palette.push_back(io::ramp(i / (kShades - 1.0)));
  canvas.write(palette, sink);
}

}  // namespace xorboard
