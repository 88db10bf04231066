#include "io/pictures/scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/bits.hpp"
#include "xorboard/error.hpp"

namespace xorboard::io {
namespace {

/// More layers than this are put in several rows, so that the picture stays near a square.
constexpr std::uint64_t kLayersInOneRow = 6;
/// The inks before the first shade. A drawing is known by them when it is read back.
constexpr std::array<Colour, 5> kFixedInks = {0xFFFFFF, 0x000000, 0xB8B8B8, 0x56B4E9, 0xC84E00};

}  // namespace

Scene::Scene(const Puzzle& puzzle, const Board& pressed)
    : states(std::clamp(puzzle.states, 2U, 256U)),
      palette(kFixedInks.begin(), kFixedInks.end()),
      board_(puzzle.board),
      presses_(pressed),
      layers_(puzzle.layers.value_or(1)),
      layer_rows_(layer_rows(puzzle)),
      abreast_(layers_ <= kLayersInOneRow
                   ? layers_
                   : static_cast<std::uint64_t>(std::ceil(std::sqrt(layers_)))),
      ink_of_{kAnyValue, kPaper} {
  if (board_.rows() == 0 || board_.cols() == 0) throw InputError("the board has no cells to draw");
  const auto* buttons = std::get_if<Buttons>(&puzzle.rule);
  apart_ = pressed.rows() == 1 && buttons != nullptr && !buttons->on_cells;
  if (!apart_ && pressed.rows() > 0 &&
      (pressed.rows() != board_.rows() || pressed.cols() != board_.cols())) {
    throw InputError(fmt::format("the presses are {}x{}, but the board is {}x{}", pressed.rows(),
                                 pressed.cols(), board_.rows(), board_.cols()));
  }
  tiling = {.tile = tile_of(puzzle),
            .rows = ceil_div(layers_, abreast_) * (layer_rows_ + 1) - 1 + (apart_ ? 2 : 0),
            .cols = std::max(abreast_ * (board_.cols() + 1) - 1, pressed.cols()),
            .face = puzzle.wrap == Wrap::kCube ? board_.cols() / 4 : 0};
  const unsigned shades = std::min(states, 256U - kFirstShade);
  for (unsigned i = 0; i < shades; ++i) palette.push_back(ramp(i / (shades - 1.0)));
  for (unsigned value = 0; value < 256; ++value) {
    ink_of_.push_back(kFirstShade + std::min(value, states - 1) * (shades - 1) / (states - 1));
  }
}

std::span<const Colour> Scene::shades_in(std::span<const Colour> palette) {
  const bool ours =
      palette.size() > kFirstShade && std::ranges::equal(palette.first(kFirstShade), kFixedInks);
  return ours ? palette.subspan(kFirstShade) : palette.first(0);
}

void Scene::load(std::uint64_t row) {
  values.assign(tiling.cols, kHole);
  presses.assign(tiling.cols, 0);
  if (apart_ && row + 1 == tiling.rows) {
    std::fill_n(values.begin(), presses_.cols(), kAny);
    return presses_.read(0, presses_.cols(), presses.data());
  }
  const std::uint64_t within = row % (layer_rows_ + 1);
  const std::uint64_t first = row / (layer_rows_ + 1) * abreast_;
  const std::uint64_t cols = board_.cols();
  for (std::uint64_t i = 0; within < layer_rows_ && i < abreast_ && first + i < layers_; ++i) {
    const std::uint64_t start = ((first + i) * layer_rows_ + within) * cols;
    board_.read(start, cols, &values[i * (cols + 1)]);
    if (!apart_ && presses_.rows() > 0) presses_.read(start, cols, &presses[i * (cols + 1)]);
  }
}

}  // namespace xorboard::io
