#pragma once

#include <cstdint>
#include <vector>

#include "lights/chase/planner.hpp"

namespace xorboard::lights {

inline constexpr std::uint32_t kNone = ~std::uint32_t{0};

/// A light forces a button. With no light the button is an unknown; with no button the light is a
/// check.
struct Decision {
  std::uint32_t light = kNone;
  std::uint32_t button = kNone;
};

/// Each light and button of a problem with a SparseWiring, once, with every light after its other
/// buttons.
std::vector<Decision> order_chase(const Problem& problem, LightOrder order, Job& job);

}  // namespace xorboard::lights
