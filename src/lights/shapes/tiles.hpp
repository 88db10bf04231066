#pragma once

#include <cstdint>
#include <optional>

#include "xorboard/support/tiles.hpp"

namespace xorboard::lights {

/// The cells that a stencil presses, where they have a meaning on more than a flat board.
enum class Neighbourhood : std::uint8_t { kPlus, kNeighbors, kKing };

std::optional<Neighbourhood> neighbourhood_of(const Stencil& stencil);

}  // namespace xorboard::lights
