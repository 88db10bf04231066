// A board with its presses. Values differ in lightness and presses in shape, so that nothing rests
// on hue.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/job.hpp"
#include "io/answers/cell_writer.hpp"
#include "io/pictures/scene.hpp"
#include "xorboard/answers.hpp"
#include "xorboard/error.hpp"

namespace xorboard {
namespace {

using io::Canvas;
using io::Ink;
using io::Scene;
using io::Spot;
using io::Tiling;

// In pixels.
constexpr int kMarkedFrom = 8;
constexpr int kNumberedFrom = 32;
constexpr int kSmallestSlanted = 3;  // a smaller cell shows no shape, and is drawn as a square
constexpr int kBandHeight = 64;

void draw_number(Canvas& canvas, Spot middle, Cell value, int scale, Ink ink) {
  const std::string digits = std::to_string(value);
  canvas.text(static_cast<int>(std::floor(middle.x - Canvas::text_width(digits, scale) / 2.0)),
              static_cast<int>(std::floor(middle.y - io::kGlyphHeight * scale / 2.0)), digits,
              scale, ink);
}

/// For a cell of the loaded row, on a band of the picture that starts at `top`.
void draw_cell(Canvas& band, double top, const Scene& scene, std::uint64_t row, std::size_t col) {
  const Tiling& tiling = scene.tiling;
  const auto side = static_cast<int>(tiling.unit);
  const Cell value = scene.values[col];
  const Cell presses = scene.presses[col];
  const auto on_band = [&](Spot spot) { return Spot{spot.x, spot.y - top}; };
  const int gap = side < kMarkedFrom ? 0 : std::max(1, side / 24);
  std::vector<Spot> corners = tiling.corners(row, col, gap);
  std::ranges::transform(corners, corners.begin(), on_band);
  band.polygon(corners, side < kMarkedFrom ? scene.small_ink(col) : scene.ink(value));
  const bool numbered = scene.states > 2 && side >= kNumberedFrom;
  if (numbered && value >= 0)
    draw_number(band, on_band(tiling.beside_disc(row, col)), value, 1, scene.pen_on(value));
  if (presses <= 0 || side < kMarkedFrom) return;
  const Spot middle = on_band(tiling.middle(row, col));
  const int diameter = side * 3 / 5 + 1;
  band.disc(middle, diameter, Scene::kPen);
  band.disc(middle, diameter - 2 * gap, Scene::kPaper);
  if (numbered) draw_number(band, middle, presses, presses < 10 ? 2 : 1, Scene::kPen);
}

/// Squares that are too small for a mark are just blocks of pixels.
void write_plain_png(Scene& scene, int side, const Sink& sink, Job& job) {
  const Tiling& tiling = scene.tiling;
  std::vector<Ink> inks(tiling.cols * side);
  const auto line = [&](std::uint32_t y) -> const Ink* {
    if (y % side != 0) return inks.data();
    job.report("drawing", y / tiling.height());
    scene.load(y / side);
    for (std::size_t col = 0; col < tiling.cols; ++col) {
      for (int x = 0; x < side; ++x) inks[col * side + x] = scene.small_ink(col);
    }
    return inks.data();
  };
  io::write_png(inks.size(), tiling.rows * side, scene.palette, line, sink);
}

void write_scene_png(Scene& scene, const Sink& sink, Job& job) {
  Tiling& tiling = scene.tiling;
  if (tiling.cell_side() < kSmallestSlanted) tiling.tile = Tile::kSquare;
  const int side = tiling.cell_side();
  tiling.unit = side;
  const auto width = static_cast<int>(std::ceil(tiling.width()));
  const auto height = static_cast<int>(std::ceil(tiling.height()));
  const bool plain = tiling.tile == Tile::kSquare && side < kMarkedFrom;
  const auto held = job.reserve((12.0 + (plain ? 0 : kBandHeight)) * width, "the picture");
  if (plain) return write_plain_png(scene, side, sink, job);
  Canvas band(width, kBandHeight, Scene::kPaper);
  const auto line = [&](std::uint32_t y) {
    if (y % kBandHeight != 0) return band.line(static_cast<int>(y % kBandHeight));
    job.report("drawing", y / tiling.height());
    band.fill(0, 0, width, kBandHeight, Scene::kPaper);
    const double pitch = tiling.row_pitch();
    auto row = static_cast<std::uint64_t>(std::max(0.0, y - tiling.row_height()) / pitch);
    for (; row < tiling.rows && static_cast<double>(row) * pitch < y + kBandHeight; ++row) {
      scene.load(row);
      for (std::size_t col = 0; col < tiling.cols; ++col) {
        if (scene.values[col] != kHole) draw_cell(band, y, scene, row, col);
      }
    }
    return band.line(0);
  };
  io::write_png(width, height, scene.palette, line, sink);
}

/// To a tenth, and without a needless ".0".
double tenths(double length) { return std::round(10 * length) / 10; }

void add_svg_cell(std::string& svg, const Scene& scene, std::uint64_t row, std::size_t col) {
  const Tiling& tiling = scene.tiling;
  const Cell value = scene.values[col];
  const std::vector<Spot> corners = tiling.corners(row, col, 2);
  if (tiling.tile == Tile::kSquare) {
    svg += fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{})", corners[0].x, corners[0].y,
                       corners[2].x - corners[0].x, corners[2].y - corners[0].y);
  } else {
    svg += R"(<polygon points=")";
    for (const Spot corner : corners)
      svg += fmt::format("{},{} ", tenths(corner.x), tenths(corner.y));
    svg.pop_back();
  }
  svg += fmt::format(R"(" fill="#{:06x}"/>)", scene.palette[scene.ink(value)]);
  const auto add_number = [&](Spot middle, Cell number, int size, Ink ink) {
    if (scene.states == 2) return;
    svg += fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="#{:06x}">{}</text>)",
                       tenths(middle.x), tenths(middle.y + size / 3.0), size, scene.palette[ink],
                       number);
  };
  if (value >= 0) add_number(tiling.beside_disc(row, col), value, 9, scene.pen_on(value));
  if (scene.presses[col] > 0) {
    const Spot middle = tiling.middle(row, col);
    svg += fmt::format(
        R"(<circle cx="{}" cy="{}" r="11" fill="#fff" stroke="#000" stroke-width="2"/>)",
        tenths(middle.x), tenths(middle.y));
    add_number(middle, scene.presses[col], 12, Scene::kPen);
  }
  svg += '\n';
}

void write_scene_svg(Scene& scene, const std::string& title, const Sink& sink, Job& job) {
  constexpr double kUnits = 40;  // a cell's side in the drawing's own coordinates
  Tiling& tiling = scene.tiling;
  const double scale = tiling.cell_side() / kUnits;
  tiling.unit = kUnits;
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {} {}" )"
      R"(font-family="sans-serif" text-anchor="middle" role="img">)"
      "<title>{}; a disc marks a press</title>\n",
      std::round(tiling.width() * scale), std::round(tiling.height() * scale),
      tenths(tiling.width()), tenths(tiling.height()), title);
  for (std::uint64_t row = 0; row < tiling.rows; ++row) {
    job.report("drawing", static_cast<double>(row) / static_cast<double>(tiling.rows));
    scene.load(row);
    for (std::size_t col = 0; col < tiling.cols; ++col) {
      if (scene.values[col] != kHole) add_svg_cell(svg, scene, row, col);
      io::pass_on_if_large(svg, sink);
    }
  }
  sink(svg + "</svg>\n");
}

std::string title_of(const Puzzle& puzzle) {
  const std::string size = fmt::format("{}x{}", layer_rows(puzzle), puzzle.board.cols());
  if (!puzzle.layers) return "A " + size + " board";
  return fmt::format("A {}x{} solid, with its layers in reading order", *puzzle.layers, size);
}

}  // namespace

void write_picture(const Puzzle& puzzle, const Board& presses, Format format, const Sink& sink,
                   const Options& options) {
  if (format != Format::kPng && format != Format::kSvg) throw InputError("a picture is PNG or SVG");
  Scene scene(puzzle, presses);
  check_writable(puzzle.board.rows(), puzzle.board.cols(), format);
  // The gaps between layers are not drawn, and so count only towards a picture's sides.
  if (format == Format::kPng || !puzzle.layers)
    check_writable(scene.tiling.rows, scene.tiling.cols, format);
  Job job(options);
  if (format == Format::kPng) return write_scene_png(scene, sink, job);
  write_scene_svg(scene, title_of(puzzle), sink, job);
}

}  // namespace xorboard
