// Linear relations among sequences, over the rationals and over XOR.
#pragma once

#include "laws/formula.hpp"

namespace xorboard::laws {

/// Each writes the points' values in the first few `terms`, as far as a sample shows.
std::optional<Formula> linear_relation(std::span<const Point> points,
                                       const std::vector<Formula>& terms, const Earlier& earlier);
/// A term may be doubled, once or twice.
std::optional<Formula> xor_relation(std::span<const Point> points,
                                    const std::vector<Formula>& terms, const Earlier& earlier);

}  // namespace xorboard::laws
