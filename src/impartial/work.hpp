// Work that has no law to shorten it is bounded beforehand, and refused if it would never end.
#pragma once

#include <bit>
#include <cstdint>

#include "xorboard/board.hpp"

namespace xorboard::impartial {

/// In listed moves, or steps that take about as long.
inline constexpr double kMostWork = 1e11;

/// The largest size whose `cost`, which never falls, is within kMostWork.
template <class Cost>
std::uint64_t reach_of(const Cost& cost) {
  std::uint64_t reach = 0;
  for (std::uint64_t step = std::bit_floor(kMaxSide); step > 0; step /= 2) {
    if (reach + step <= kMaxSide && cost(reach + step) <= kMostWork) reach += step;
  }
  return reach;
}

}  // namespace xorboard::impartial
