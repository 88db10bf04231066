#include "lights/shapes/tiles.hpp"

#include <fmt/format.h>

#include <string_view>

#include "xorboard/support/messages.hpp"

namespace xorboard {
namespace {

bool has_weights(const Stencil& stencil, std::string_view digits) {
  const Board& weights = stencil.weights;
  if (stencil.alternates || weights.rows() != 3 || weights.cols() != 3) return false;
  for (unsigned i = 0; i < digits.size(); ++i) {
    if (weights.get(i / 3, i % 3) != digits[i] - '0') return false;
  }
  return true;
}

}  // namespace

std::optional<lights::Neighbourhood> lights::neighbourhood_of(const Stencil& stencil) {
  if (has_weights(stencil, "010111010")) return Neighbourhood::kPlus;
  if (has_weights(stencil, "010101010")) return Neighbourhood::kNeighbors;
  if (has_weights(stencil, "111111111")) return Neighbourhood::kKing;
  return std::nullopt;
}

Tile tile_of(const Puzzle& puzzle) {
  const auto* stencil = std::get_if<Stencil>(&puzzle.rule);
  if (stencil == nullptr) return Tile::kSquare;
  if (stencil->alternates) return Tile::kTriangle;
  return has_weights(*stencil, "110111011") ? Tile::kHexagon : Tile::kSquare;
}

std::uint64_t layer_rows(const Puzzle& puzzle) {
  const std::uint64_t layers = puzzle.layers.value_or(1);
  const std::uint64_t rows = puzzle.board.rows();
  if (layers > 0 && rows % layers == 0) return rows / layers;
  throw InputError(mention("layers", std::to_string(layers)) +
                   fmt::format(" does not divide the board's {} row{}; a solid has its layers one "
                               "below another",
                               rows, rows == 1 ? "" : "s"));
}

}  // namespace xorboard
