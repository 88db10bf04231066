// A board with its presses. Values differ in lightness and presses in shape, so that nothing rests
// on hue.
#include <fmt/format.h>

#include <algorithm>

#include "base/job.hpp"
#include "io/boards/cell_writer.hpp"
#include "io/pictures/canvas.hpp"
#include "xorboard/answers.hpp"
#include "xorboard/error.hpp"

namespace xorboard {
namespace {

using io::Canvas;
using io::Colour;
using io::Ink;

constexpr Ink kPaper = 0;
constexpr Ink kPen = 1;
constexpr Ink kAnyValue = 2;
// A cell too small for a mark shows its press by these.
constexpr Ink kPressedOff = 3;
constexpr Ink kPressedLit = 4;
constexpr Ink kFirstShade = 5;

// In pixels.
constexpr std::uint64_t kPictureSide = 1024;
constexpr int kLargestCell = 48;
constexpr int kMarkedFrom = 8;
constexpr int kNumberedFrom = 32;

/// The cells to draw. Buttons that lie on no cell get a row of their own, below the board.
class Scene {
 public:
  Scene(const Puzzle& puzzle, const Board& pressed) : board_(puzzle.board), presses_(pressed) {
    const auto* buttons = std::get_if<Buttons>(&puzzle.rule);
    apart_ = pressed.rows() == 1 && buttons != nullptr && !buttons->on_cells;
    if (!apart_ && pressed.rows() > 0 &&
        (pressed.rows() != board_.rows() || pressed.cols() != board_.cols())) {
      throw InputError(fmt::format("the presses are {}x{}, but the board is {}x{}", pressed.rows(),
                                   pressed.cols(), board_.rows(), board_.cols()));
    }
    rows = board_.rows() + (apart_ ? 2 : 0);
    cols = std::max(board_.cols(), pressed.cols());
    states = std::clamp(puzzle.states, 2U, 256U);
    palette = {0xFFFFFF, 0x000000, 0xB8B8B8, 0x56B4E9, 0xC84E00};
    const unsigned shades = std::min(states, 256U - kFirstShade);
    for (unsigned i = 0; i < shades; ++i) palette.push_back(io::ramp(i / (shades - 1.0)));
    ink_of_.assign({kAnyValue, kPaper});
    for (unsigned value = 0; value < 256; ++value) {
      ink_of_.push_back(kFirstShade + std::min(value, states - 1) * (shades - 1) / (states - 1));
    }
  }

  /// Fills `values` and `presses`.
  void load(std::uint64_t row) {
    values.assign(cols, kHole);
    presses.assign(cols, 0);
    if (row < board_.rows()) board_.read(row * board_.cols(), board_.cols(), values.data());
    if (apart_ && row + 1 == rows) {
      std::fill_n(values.begin(), presses_.cols(), kAny);
      presses_.read(0, presses_.cols(), presses.data());
    } else if (!apart_ && presses_.rows() > 0) {
      presses_.read(row * cols, cols, presses.data());
    }
  }

  [[nodiscard]] Ink ink(Cell value) const { return ink_of_[value - kAny]; }
  [[nodiscard]] Ink pen_on(Cell value) const { return 2U * value + 1 < states ? kPaper : kPen; }

  std::uint64_t rows = 0;
  std::uint64_t cols = 0;
  unsigned states = 2;
  std::vector<Colour> palette;
  std::vector<std::int16_t> values;
  std::vector<std::int16_t> presses;

 private:
  const Board& board_;
  const Board& presses_;
  bool apart_ = false;
  std::vector<Ink> ink_of_;
};

void draw_disc(Canvas& canvas, int left, int side, int diameter, Ink ink) {
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const int dx = 2 * x + 1 - side;
      const int dy = 2 * y + 1 - side;
      if (dx * dx + dy * dy <= diameter * diameter) canvas.fill(left + x, y, 1, 1, ink);
    }
  }
}

void draw_cell(Canvas& canvas, const Scene& scene, std::size_t col, int side) {
  const int left = static_cast<int>(col) * side;
  const Cell value = scene.values[col];
  const Cell presses = scene.presses[col];
  const int gap = std::max(1, side / 24);
  canvas.fill(left + gap / 2, gap / 2, side - gap, side - gap, scene.ink(value));
  const bool numbered = scene.states > 2 && side >= kNumberedFrom;
  if (numbered && value >= 0) {
    canvas.text(left + 3, 3, std::to_string(value), 1, scene.pen_on(value));
  }
  if (presses <= 0) return;
  draw_disc(canvas, left, side, side * 3 / 5 + 1, kPen);
  draw_disc(canvas, left, side, side * 3 / 5 + 1 - 2 * gap, kPaper);
  if (!numbered) return;
  const std::string number = std::to_string(presses);
  const int scale = number.size() == 1 ? 2 : 1;
  canvas.text(left + (side - Canvas::text_width(number, scale)) / 2,
              (side - io::kGlyphHeight * scale) / 2, number, scale, kPen);
}

void write_scene_png(Scene& scene, const Sink& sink, Job& job) {
  const int side =
      std::clamp<int>(kPictureSide / std::max(scene.rows, scene.cols), 1, kLargestCell);
  const int width = static_cast<int>(scene.cols) * side;
  const auto held = job.reserve(12.0 * width * side, "the picture");
  Canvas band(width, side, kPaper);
  std::vector<Ink> plain(width);
  const auto line = [&](std::uint32_t y) -> const Ink* {
    if (y % side == 0) {
      job.report("drawing", y / static_cast<double>(scene.rows * side));
      scene.load(y / side);
      if (side >= kMarkedFrom) band.fill(0, 0, width, side, kPaper);
      for (std::size_t col = 0; col < scene.cols; ++col) {
        const Cell value = scene.values[col];
        const Ink ink = scene.presses[col] <= 0 ? scene.ink(value)
                        : value > 0             ? kPressedLit
                                                : kPressedOff;
        if (side >= kMarkedFrom) draw_cell(band, scene, col, side);
        for (int x = 0; x < side; ++x) plain[col * side + x] = ink;
      }
    }
    return side >= kMarkedFrom ? band.line(static_cast<int>(y) % side) : plain.data();
  };
  io::write_png(width, scene.rows * side, scene.palette, line, sink);
}

void write_scene_svg(Scene& scene, const Sink& sink, Job& job) {
  constexpr std::uint64_t kUnits = 40;  // a cell's side in the drawing's own coordinates
  const std::uint64_t side =
      std::clamp<std::uint64_t>(kPictureSide / std::max(scene.rows, scene.cols), 1, kLargestCell);
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {} {}" )"
      R"(font-family="sans-serif" role="img"><title>A {}x{} board; a disc marks a press</title>)"
      "\n",
      scene.cols * side, scene.rows * side, scene.cols * kUnits, scene.rows * kUnits, scene.rows,
      scene.cols);
  for (std::uint64_t row = 0; row < scene.rows; ++row) {
    job.report("drawing", static_cast<double>(row) / static_cast<double>(scene.rows));
    scene.load(row);
    for (std::size_t col = 0; col < scene.cols; ++col) {
      const Cell value = scene.values[col];
      const std::uint64_t x = col * kUnits;
      const std::uint64_t y = row * kUnits;
      if (value == kHole) continue;
      svg += fmt::format(R"(<rect x="{}" y="{}" width="38" height="38" fill="#{:06x}"/>)", x + 1,
                         y + 1, scene.palette[scene.ink(value)]);
      if (scene.states > 2 && value >= 0) {
        svg += fmt::format(R"(<text x="{}" y="{}" font-size="9" fill="#{:06x}">{}</text>)", x + 3,
                           y + 10, scene.palette[scene.pen_on(value)], value);
      }
      if (scene.presses[col] > 0) {
        svg += fmt::format(
            R"(<circle cx="{}" cy="{}" r="11" fill="#fff" stroke="#000" stroke-width="2"/>)",
            x + 20, y + 20);
      }
      if (scene.presses[col] > 0 && scene.states > 2) {
        svg += fmt::format(R"(<text x="{}" y="{}" font-size="12" text-anchor="middle">{}</text>)",
                           x + 20, y + 24, scene.presses[col]);
      }
      svg += '\n';
      io::pass_on_if_large(svg, sink);
    }
  }
  sink(svg + "</svg>\n");
}

}  // namespace

void write_picture(const Puzzle& puzzle, const Board& presses, Format format, const Sink& sink,
                   const Options& options) {
  if (format != Format::kPng && format != Format::kSvg) throw InputError("a picture is PNG or SVG");
  Scene scene(puzzle, presses);
  if (scene.rows == 0 || scene.cols == 0) throw InputError("the board has no cells to draw");
  check_writable(scene.rows, scene.cols, format);
  Job job(options);
  (format == Format::kPng ? write_scene_png : write_scene_svg)(scene, sink, job);
}

}  // namespace xorboard
